//! Nothing that the fog hides reaches a page.

use bevy::prelude::default;
use fastrand::Rng;
use serde_json::{Value, json};

use super::{
    illegal_move::IllegalMoveReply,
    record,
    shared_table::{PageView, Setting, SharedTable},
    snapshot::Snapshot,
};
use crate::{
    features::share::{GamePicture, Style},
    game::{Cue, Table},
    record::{Scoresheet, Setup},
    rules::{Color, Move, Position, Variant, Viewer, fog_fixture::games_that_look_alike},
};

fn shared_table(moves: &[Move]) -> SharedTable {
    let sheet = Scoresheet::new(Setup::from_board(Variant::FogOfWar.start()), default());
    let mut game = Table::blank().with_sheet(sheet);
    moves.iter().for_each(|&made| game.sheet.play(made));
    let cue = Some(Cue::of_move(game.sheet.history()));
    let mut shared =
        SharedTable::new(game, Setting { has_game: true, explains: true, ..default() });
    shared.cue = cue;
    shared
}

/// The answer to all that a page can ask about the game.
fn answers(view: &PageView, side: Option<Color>) -> Value {
    let (sheet, style) = (
        &view.game.sheet,
        Style { theme: view.setting.theme, pieces: view.setting.pieces, below: Color::White },
    );
    let mut attempts = Vec::new();
    for from in Position::all() {
        attempts.push(json!(IllegalMoveReply::of(view, from, None)));
        for to in Position::all().filter(|to| (to.index() + from.index()) % 3 == 0) {
            let is_taken = sheet.board().parse_move(&format!("{from}{to}")).is_ok();
            attempts.push(json!([is_taken, IllegalMoveReply::of(view, from, Some(to))]));
        }
    }
    json!({
        "snapshot": Snapshot::of(view, side, None, &[]),
        "plies": record::plies(view),
        "pgn": record::pgn(view),
        "picture": GamePicture::new(sheet.clone(), sheet.last, style).still.svg(),
        "attempts": attempts,
    })
}

#[test]
fn games_that_differ_only_in_what_is_hidden_send_the_same_bytes() {
    let mut rng = Rng::with_seed(1);
    let viewers = [Viewer::Side(Color::White), Viewer::Side(Color::Black), Viewer::Watcher];
    let mut differing = 0;
    for viewer in viewers.into_iter().cycle().take(45) {
        let (games, side) = (games_that_look_alike(viewer, &mut rng), viewer.side());
        for waiting in [0, 1] {
            let hosts = games
                .each_ref()
                .map(|game| shared_table(&game[..game.len().saturating_sub(waiting)]));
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
