//! What the panel says and offers when a seat's program has given no move.

use bevy::prelude::*;

use super::session::EngineFailure;
use crate::{
    game::{Action, Preferences, RequestExt, View},
    i18n::{players, review, say},
    record::{Occupant, Opponent},
    text::display_path,
    ui::{AddAnswer, AddStatus, ButtonStyle, Priority, Status, StatusLine, UiCommand},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastFailure>().add_status(Priority::Failure, status);
    app.add_answer(80, ButtonStyle::Primary, use_built_in()).add_answer(
        90,
        ButtonStyle::Plain,
        try_again(),
    );
}

/// Why the program that is to move has not moved. Clearing it has the program tried again.
#[derive(Resource, Default)]
pub(super) struct LastFailure(pub Option<EngineFailure>);

fn status(failure: Res<LastFailure>, game: Res<View>) -> Option<Status> {
    let (failure, Opponent::Program(path)) =
        failure.0.as_ref().zip(game.seat_to_move().opponent())?
    else {
        return None;
    };
    let fault = match failure {
        EngineFailure::NotChosen => say!("engine-not-chosen"),
        EngineFailure::Program(fault) => review::program_fault(fault),
    };
    Some(Status::warning(
        say!("engine-headline", name = players::name(game.setup(), game.board().turn)),
        say!("engine-trouble", path = display_path(path), fault = fault),
    ))
}

fn use_built_in() -> UiCommand {
    let reseat = |mut commands: Commands, game: Res<View>, preferences: Res<Preferences>| {
        let built_in =
            Opponent::BuiltIn { level: preferences.new_game.usable_level(), adapts: false };
        commands.request(Action::Reseat(game.board().turn, Occupant::Computer(built_in)));
    };
    UiCommand::new("Use the built-in engine", reseat).caption(|| say!("use-built-in")).enabled_when(
        |failure: Res<LastFailure>, status: Res<StatusLine>| {
            failure.0.is_some() && !status.is_asking()
        },
    )
}

fn try_again() -> UiCommand {
    UiCommand::new("Try again", |mut failure: ResMut<LastFailure>| failure.0 = None)
        .caption(|| say!("try-again"))
        .enabled_when(|failure: Res<LastFailure>, status: Res<StatusLine>| {
            matches!(failure.0, Some(EngineFailure::Program(_))) && !status.is_asking()
        })
}
