//! Stops the clocks for a guest who is not there.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;

use super::phones::{Phones, Presence};
use crate::{
    game::{Action, Closed, GameEvent, GameRequest, Source, Table, TableEvent},
    platform::{Now, Phase},
    rules::{ByColor, Color},
    storage::GameId,
};

/// In one game, for each side. Past it, cutting the connection buys no time to think.
const MAX_GIVEN_BACK: Duration = Duration::from_secs(30);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pause_for_absence.in_set(Phase::View));
}

/// The absences in one game.
#[derive(Default)]
struct Absences {
    current: Option<Absence>,
    given_back: ByColor<Duration>,
}

struct Absence {
    /// Nobody has paused or resumed by hand, so the clocks start again when the guest is back.
    holds_the_pause: bool,
}

/// Once for each absence, so that the others can go on if they wish.
fn pause_for_absence(
    tables: Query<(Entity, &Table), Without<Closed>>,
    phones: Phones,
    now: Res<Now>,
    mut events: MessageReader<TableEvent>,
    mut requests: MessageWriter<GameRequest>,
    mut games: Local<BTreeMap<GameId, Absences>>,
) {
    let pauses = events.read().filter(|it| matches!(it.event, GameEvent::PauseChanged));
    let paused_or_resumed = Vec::from_iter(pauses.map(|it| it.table));
    let mut before = std::mem::take(&mut *games);
    for (entity, game) in tables.iter().filter(|(_, game)| game.setup().has_guest()) {
        let Absences { current, given_back } =
            games.entry(game.id).or_insert(before.remove(&game.id).unwrap_or_default());
        let request = |action: Action| action.by(Source::Program).at(entity);
        // The two boards of a match pause as one.
        let boards =
            || tables.iter().map(|it| it.1).filter(|it| it.id == game.id || it.is_partner_of(game));
        let is_away = |color| {
            boards()
                .any(|it| phones.presence(it, color).is_some_and(|it| it != Presence::Connected))
        };
        if game.is_adjourned {
            *current = None;
        } else if !Color::ALL.into_iter().any(is_away) {
            if current.take().is_some_and(|absence| absence.holds_the_pause) {
                requests.write(request(Action::Pause(false)));
            }
        } else if let Some(absence) = current {
            absence.holds_the_pause &= game.paused || !paused_or_resumed.contains(&entity);
        } else if game.paused || game.running_clock().is_some() {
            *current = Some(Absence { holds_the_pause: !game.paused });
            // The silence that it took to notice the absence is not the guest's thinking.
            if let Some(color) = game.running_clock()
                && let Some(silence) = phones.sitter(game, color).and_then(|(_, it)| it.silence)
            {
                let time =
                    silence.min(game.move_elapsed(now.0)).min(MAX_GIVEN_BACK - given_back[color]);
                given_back[color] += time;
                requests
                    .write(request(Action::GiveTimeBack(time)).for_position_at(game.revision()));
            }
            requests.write(request(Action::Pause(true)));
        }
    }
}
