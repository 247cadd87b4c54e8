//! Starting an exercise, and taking a wrong try back.

use bevy::prelude::*;
use icondata_lu::LuRotateCcw;

use crate::{
    game::{Action, GameRequest, RequestExt, Table, View},
    i18n::say,
    record::{Exercise, Setup},
    ui::{ACTIONS, AddToSlot, ButtonStyle, Screen, UiCommand, offered_button},
};

pub(super) fn plugin(app: &mut App) {
    app.add_to_slot(ACTIONS, 60, || offered_button(restart(), ButtonStyle::Tool));
}

pub(super) fn start(commands: &mut Commands, setup: Setup) {
    commands.set_state_if_neq(Screen::Game);
    commands.request(Action::Start(Box::new(setup)));
}

/// Takes back all but the first `plies` half-moves.
pub(super) fn rewind(commands: &mut Commands, game: &Table, plies: usize) {
    for _ in plies..game.sheet.history().plies() {
        commands.write_message(GameRequest::undo());
    }
}

/// A puzzle has none, as its first result is the one that counts.
fn restart() -> UiCommand {
    let restart =
        |mut commands: Commands, game: Res<View>| start(&mut commands, game.setup().clone());
    UiCommand::new("Restart", restart).icon(LuRotateCcw).caption(|| say!("restart")).enabled_when(
        |game: Res<View>| {
            matches!(game.setup().exercise, Some(Exercise::Drill(_) | Exercise::Lesson(..)))
        },
    )
}
