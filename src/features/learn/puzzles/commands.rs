//! Dealing a puzzle, asking for a hint, and trying a move again.

use bevy::prelude::*;
use icondata_lu::{LuArrowRight, LuLightbulb, LuPlay, LuRotateCcw, LuSkipForward};

use super::solving::{PuzzleSet, Solving};
use crate::{
    analysis::puzzles::{Stage, Theme},
    features::learn::{
        commands::{rewind, start},
        learner::Learner,
        pace::go_on_by_press,
    },
    game::View,
    i18n::say,
    record::Exercise,
    ui::{
        ACTIONS, AddAnswer, AddShortcut, AddToSlot, ButtonStyle, Chord, Screen, UiCommand,
        shown_when, tool,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenTheme>().add_screen_shortcut(Screen::Game, Chord::HINT, hint());
    let in_a_puzzle = || shown_when(|solving: Res<Solving>| solving.is_some());
    app.add_to_slot(ACTIONS, 25, move || (tool(hint()), in_a_puzzle()));
    app.add_to_slot(ACTIONS, 70, move || {
        (
            tool(UiCommand::new("Skip puzzle", deal).icon(LuSkipForward).caption(|| say!("skip"))),
            in_a_puzzle(),
        )
    });
    app.add_answer(80, ButtonStyle::Primary, try_again()).add_answer(
        80,
        ButtonStyle::Primary,
        next_puzzle(),
    );
    go_on_by_press(app, || [try_again(), next_puzzle()]);
}

/// `None` for all of them.
#[derive(Resource, Default)]
struct ChosenTheme(Option<Theme>);

fn deal(
    mut commands: Commands,
    learner: Learner,
    theme: Res<ChosenTheme>,
    solving: Res<Solving>,
    mut set: ResMut<PuzzleSet>,
) {
    if set.is_done() {
        set.0.clear();
    }
    let current = Option::as_ref(&solving).map(|state| state.attempt.puzzle.id);
    if let Some(puzzle) = learner.learning().next_puzzle(theme.0, current, &mut default()) {
        start(
            &mut commands,
            learner.setup(Exercise::Puzzle(puzzle.id), puzzle.start, puzzle.solver(), true),
        );
    }
}

pub(in crate::features::learn) fn puzzles_on(theme: Option<Theme>) -> UiCommand {
    UiCommand::new("Start puzzles", deal).preceded_by(
        move |mut chosen: ResMut<ChosenTheme>, mut set: ResMut<PuzzleSet>| {
            (chosen.0, set.0) = (theme, Vec::new())
        },
    )
}

pub(in crate::features::learn) fn any_puzzle() -> UiCommand {
    puzzles_on(None).icon(LuPlay).caption(|| say!("puzzles-for-you"))
}

fn next_puzzle() -> UiCommand {
    UiCommand::new("Next puzzle", deal)
        .icon(LuArrowRight)
        .live_caption(
            |set: Res<PuzzleSet>| if set.is_done() { say!("another-set") } else { say!("next") },
        )
        .enabled_when(|solving: Res<Solving>| solving.stage() == Some(Stage::Solved))
}

fn hint() -> UiCommand {
    let ask = |mut solving: ResMut<Solving>| {
        if let Some(state) = &mut **solving {
            state.attempt.ask_for_hint(state.stage);
        }
    };
    UiCommand::new("Puzzle hint", ask)
        .icon(LuLightbulb)
        .caption(|| say!("hint"))
        .enabled_when(|solving: Res<Solving>| matches!(solving.stage(), Some(Stage::Asking(_))))
}

fn try_again() -> UiCommand {
    let take_back = |mut commands: Commands, game: Res<View>, solving: Res<Solving>| {
        if let Some(Stage::Wrong(ply)) = solving.stage() {
            rewind(&mut commands, &game, ply);
        }
    };
    UiCommand::new("Try the puzzle again", take_back)
        .icon(LuRotateCcw)
        .caption(|| say!("try-again"))
        .enabled_when(|solving: Res<Solving>| matches!(solving.stage(), Some(Stage::Wrong(_))))
}
