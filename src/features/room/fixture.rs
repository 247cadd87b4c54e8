//! The card under the table: the game at this screen, or the one whose square was clicked.

use bevy::{ecs::system::SystemParam, prelude::*};
use icondata_lu::LuPlay;

use super::table::{ChosenGame, Square};
use crate::{
    features::evening::{Organiser, Pairing, Played, Progress, berger},
    game::View,
    i18n::{players, say},
    rules::{Color, Score},
    text::shorten,
    theme::{CHOSEN, CHOSEN_EDGE, MUTED, TEXT, ThemeBackground, ThemeBorder, ThemeText},
    ui::{
        AccessibleName, ButtonStyle, CORNERS, LiveRegion, UiCommand, avatar, children,
        children_from, column, live_text, offered_button, row, shown_when, type_style,
    },
};

/// Each with the name of the button that enters it.
pub(super) const RESULTS: [(&str, Score); 3] = [
    ("Enter 1-0", Score::Win(Color::White)),
    ("Enter a draw", Score::Draw),
    ("Enter 0-1", Score::Win(Color::Black)),
];

/// Two players, with their game if they have been paired.
#[derive(Clone, Copy)]
struct Fixture {
    pairing: Pairing,
    game: Option<Played>,
}

#[derive(SystemParam)]
struct Shown<'w> {
    progress: Res<'w, Progress>,
    chosen: Res<'w, ChosenGame>,
    view: Res<'w, View>,
}

impl Shown<'_> {
    fn fixture(&self) -> Option<Fixture> {
        let progress = &*self.progress;
        let game = match self.chosen.0.filter(|_| progress.is_loaded) {
            Some((Square::Game(round), _)) => progress.game(round),
            Some((Square::Pair([one, other]), clicks))
                if one.max(other) < progress.roster.len() =>
            {
                let theirs = Vec::from_iter(
                    progress.games.iter().rev().filter(|it| it.is_between(one, other)),
                );
                let Some(index) = clicks.checked_rem(theirs.len()) else {
                    let pairing = berger(progress.roster.len(), one, other).1;
                    return (!progress.is_over).then_some(Fixture { pairing, game: None });
                };
                Some(*theirs[index])
            }
            _ => {
                let watched =
                    progress.evening.round_of(&self.view).and_then(|round| progress.game(round));
                watched.filter(|game| game.score.is_none()).or(progress.on_screen())
            }
        };
        game.map(|game| Fixture { pairing: game.players, game: Some(game) })
    }

    fn score(&self) -> Option<Score> {
        self.fixture()?.game?.score
    }
}

/// A command that acts on the game on show, and then lets the card go back to the next one.
fn command(
    name: &'static str,
    act: impl Fn(&mut Organiser, Played) + Send + Sync + 'static,
) -> UiCommand {
    let run = move |mut commands: Commands, shown: Shown, mut organiser: Organiser| {
        if let Some(game) =
            shown.fixture().and_then(|it| it.game.or_else(|| organiser.pair(it.pairing)))
        {
            act(&mut organiser, game);
        }
        commands.insert_resource(ChosenGame::default());
    };
    UiCommand::new(name, run)
        .enabled_when(|shown: Shown| shown.progress.is_loaded && shown.fixture().is_some())
}

fn is_unfinished(shown: Shown) -> bool {
    shown.fixture().is_some() && shown.score().is_none()
}

fn is_finished(shown: Shown) -> bool {
    shown.score().is_some()
}

/// Nobody can be at two boards, but for the one screen that takes games in turn.
fn can_play(shown: Shown) -> bool {
    let progress = &shown.progress;
    shown.fixture().is_some_and(|Fixture { pairing, game }| {
        let game = game.unwrap_or(Played::new(0, pairing));
        let is_going_on = game.score.is_none() && progress.table(game.round).is_some();
        is_going_on || progress.can_begin(game) || progress.roster.has_one_board()
    })
}

pub(super) fn play() -> UiCommand {
    command("Play this game", |organiser, game| organiser.play(game))
        .icon(LuPlay)
        .caption(|| say!("play"))
        .enabled_when(is_unfinished)
        .enabled_when(can_play)
}

/// It settles a game that is going on, and corrects one that is over.
fn result_button((name, score): (&'static str, Score)) -> impl Bundle {
    let record = command(name, move |organiser, game| organiser.record(game, score))
        .live_caption(move || players::score(score).to_owned())
        .enabled_when(move |shown: Shown| shown.score() != Some(score));
    let spoken = AccessibleName(say!("enter-result", score = players::score(score)));
    (row(0.0), spoken, children![offered_button(record, ButtonStyle::Quiet)])
}

fn player(color: Color) -> impl Bundle {
    let player =
        move |shown: &Shown| shown.progress.roster.get(shown.fixture()?.pairing[color]).cloned();
    let name =
        move |shown: Shown| player(&shown).map(|it| shorten(&it.name(), 12)).unwrap_or_default();
    let name = (
        Name::new(format!("Next {color:?}")),
        live_text(name),
        type_style(15.0, 600),
        ThemeText(TEXT),
    );
    let who = move |shown: Shown| player(&shown).map(|it| it.avatar()).unwrap_or_default();
    (row(7.0), children![avatar(30.0, who), name])
}

pub(super) fn fixture_card() -> impl Bundle {
    let number = |Shown { progress, .. }: &Shown, fixture: Fixture| {
        let earlier = progress.games.iter().take_while(|&&game| Some(game) != fixture.game).count();
        match progress.total.filter(|&total| earlier < total) {
            Some(total) => say!("game-of", number = (earlier + 1), total = total),
            None => say!("evening-game", number = (earlier + 1)),
        }
    };
    let number =
        move |shown: Shown| shown.fixture().map(|it| number(&shown, it)).unwrap_or_default();
    let score = |shown: Shown| shown.score().map_or("–", players::score).to_owned();
    let pair = children![
        (
            Name::new("Game number"),
            LiveRegion,
            live_text(number),
            type_style(13.0, 400),
            ThemeText(MUTED)
        ),
        player(Color::White),
        (live_text(score), type_style(15.0, 400), ThemeText(MUTED)),
        player(Color::Black),
    ];
    // Teams are drawn afresh for each game.
    let is_a_pair = |progress: Res<Progress>| !progress.evening.format.is_for_teams();
    let skip = command("Skip", |organiser, game| organiser.skip(game))
        .caption(|| say!("skip"))
        .enabled_when(is_a_pair);
    let replay = command("Replay", |organiser, game| organiser.replay(game))
        .caption(|| say!("play-again"))
        .enabled_when(is_a_pair)
        .enabled_when(can_play);
    let undo = command("Undo result", |organiser, game| organiser.undo_result(game));
    let tight = |command, style| (row(0.0), children![offered_button(command, style)]);
    let buttons = children![
        tight(skip.enabled_when(is_unfinished), ButtonStyle::Quiet),
        (row(3.0), children_from(RESULTS.map(result_button))),
        tight(undo.caption(|| say!("undo-result")).enabled_when(is_finished), ButtonStyle::Plain),
        tight(replay.enabled_when(is_finished), ButtonStyle::Plain),
        (
            Node { min_width: px(104), ..column(0.0) },
            shown_when(is_unfinished),
            children![offered_button(play(), ButtonStyle::Primary)]
        ),
    ];
    let frame = Node {
        padding: UiRect::axes(px(10), px(6)),
        border: UiRect::all(px(2)),
        border_radius: CORNERS,
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::SpaceBetween,
        row_gap: px(4),
        ..row(8.0)
    };
    (
        frame,
        (ThemeBackground(CHOSEN), ThemeBorder(CHOSEN_EDGE)),
        shown_when(|shown: Shown| shown.fixture().is_some()),
        children![(row(10.0), pair), (row(3.0), buttons)],
    )
}
