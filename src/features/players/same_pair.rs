//! After a launch, offers the rematch of the game that was played last.

use bevy::prelude::*;

use crate::{
    game::{Action, GameEvent, LastGameFinished, RequestExt, View},
    i18n::{players, say},
    platform::Phase,
    record::Setup,
    rules::Color,
    ui::{AddAnswer, StatusLine, UiCommand},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastPair>().add_suggestion(140, same_pair());
    app.add_systems(Update, follow_game.in_set(Phase::Follow));
}

/// The rematch, until something else is done with the board.
#[derive(Resource, Default)]
struct LastPair(Option<Setup>);

fn follow_game(
    mut finished: MessageReader<LastGameFinished>,
    mut events: MessageReader<GameEvent>,
    game: Res<View>,
    mut last_pair: ResMut<LastPair>,
) {
    for LastGameFinished { rematch } in finished.read() {
        last_pair.0 = Some(rematch.clone()).filter(is_worth_offering);
    }
    let uses_board = |event: &&GameEvent| matches!(event, GameEvent::Started | GameEvent::Moved(_));
    if events.read().filter(uses_board).count() > 0 && game.revision() > 0 {
        last_pair.0 = None;
    }
}

/// Two people without names need no offer: the board is ready for them.
fn is_worth_offering(rematch: &Setup) -> bool {
    Color::ALL
        .into_iter()
        .map(|color| &rematch.seats[color])
        .any(|seat| !seat.is_here() || !seat.name.is_empty())
}

fn same_pair() -> UiCommand {
    let start = |mut commands: Commands, last_pair: Res<LastPair>| {
        if let Some(setup) = &last_pair.0 {
            commands.request(Action::Start(Box::new(setup.clone())));
        }
    };
    let caption = |last_pair: Res<LastPair>| {
        let Some(setup) = &last_pair.0 else { return String::new() };
        let [white, black] = Color::ALL.map(|color| players::short_name(setup, color));
        say!("same-pair", white = white, black = black)
    };
    UiCommand::new("Same pair again", start).live_caption(caption).enabled_when(
        |last_pair: Res<LastPair>, status: Res<StatusLine>| {
            last_pair.0.is_some() && !status.is_asking()
        },
    )
}
