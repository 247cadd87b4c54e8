//! Nothing that the fog hides reaches a page.

use std::time::Instant;

use bevy::prelude::{App, Entity, MinimalPlugins, default};
use fastrand::Rng;
use serde_json::{Value, json};

use super::{
    action::GuestAction,
    host_state::HostState,
    record,
    snapshot::{IllegalMoveReply, Snapshot},
    view::PageView,
};
use crate::{
    features::share::{GamePicture, Style},
    game::{self, Cue, Table, View},
    platform,
    record::{Scoresheet, Setup},
    rules::{Color, Move, Position, Variant, Viewer, fog_fixture::games_that_look_alike},
    storage::BoardTheme,
};

fn host_state(template: &Table, moves: &[Move]) -> HostState {
    let mut game = template
        .with_sheet(Scoresheet::new(Setup::from_board(Variant::FogOfWar.start()), default()));
    moves.iter().for_each(|&made| game.sheet.play(made));
    HostState {
        cue: Some(Cue::of_move(game.sheet.history())),
        table: Entity::PLACEHOLDER,
        game: game.into(),
        has_game: true,
        is_watched: true,
        copied_at: Instant::now(),
        offers: 0,
        edits: 0,
        declined: None,
        score: None,
        theme: BoardTheme::Wood,
        explains: true,
        people: default(),
        evening: None,
    }
}

/// The answer to all that a page can ask about the game.
fn answers(view: &PageView, side: Option<Color>) -> Value {
    let (sheet, style) = (&view.game.sheet, Style { theme: view.theme, below: Color::White });
    let mut attempts = Vec::new();
    for from in Position::all() {
        attempts.push(json!(IllegalMoveReply::of(view, from, None)));
        for to in Position::all().filter(|to| (to.index() + from.index()) % 3 == 0) {
            let attempt = GuestAction::Move(format!("{from}{to}"));
            let is_taken = attempt.action(sheet.board().turn, view, default()).is_some();
            attempts.push(json!([is_taken, IllegalMoveReply::of(view, from, Some(to))]));
        }
    }
    json!({
        "snapshot": Snapshot::of(view, side, None),
        "plies": record::plies(view),
        "pgn": record::pgn(view),
        "picture": GamePicture::new(sheet.clone(), sheet.last, style).still.svg(),
        "attempts": attempts,
    })
}

#[test]
fn games_that_differ_only_in_what_is_hidden_send_the_same_bytes() {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, platform::plugin, game::plugin));
    let (template, mut rng) = (app.world().resource::<View>(), Rng::with_seed(1));
    let viewers = [Viewer::Side(Color::White), Viewer::Side(Color::Black), Viewer::Watcher];
    let mut differing = 0;
    for viewer in viewers.into_iter().cycle().take(45) {
        let (games, side) = (games_that_look_alike(viewer, &mut rng), viewer.side());
        for waiting in [0, 1] {
            let hosts = games
                .each_ref()
                .map(|game| host_state(template, &game[..game.len().saturating_sub(waiting)]));
            // Asking for the other side's view must not get it.
            let [one, other] =
                hosts.each_ref().map(|host| answers(&host.view(side, Some(Color::Black)), side));
            for part in ["snapshot", "plies", "pgn", "picture", "attempts"] {
                assert!(one[part] == other[part], "{part} for {viewer:?} after {games:?}");
            }
            let [one, other] =
                hosts.each_ref().map(|host| json!(record::plies(&PageView(host.clone()))));
            differing += usize::from(one != other);
        }
    }
    assert!(differing > 80, "without the fog, only {differing} pairs would differ");
}
