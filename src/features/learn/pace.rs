//! The moments that an exercise leaves a learner to see what has happened.

use std::time::{Duration, Instant};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    board::SelectionEvent,
    game::{Action, ClockHold, GameRequest, Source, View, position_changed},
    platform::{Now, Phase, WakeTimer},
    rules::Move,
};

/// Long enough to see a move land, and longer than a double click.
const PAUSE: Duration = Duration::from_millis(600);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PositionSince>();
    app.add_systems(Update, note_time.run_if(position_changed).in_set(Phase::Show));
}

#[derive(Resource, Default)]
pub(super) struct PositionSince(Option<Instant>);

impl PositionSince {
    fn has_stood(&self, now: Now) -> bool {
        self.0.is_some_and(|since| now.0 >= since + PAUSE)
    }
}

fn note_time(now: Res<Now>, mut since: ResMut<PositionSince>) {
    since.0 = Some(now.0);
}

/// A run condition. A press on the board goes on to whatever is next, unless it ends a double click.
pub(super) fn board_pressed(
    mut events: MessageReader<SelectionEvent>,
    since: Res<PositionSince>,
    now: Res<Now>,
) -> bool {
    events.read().filter(|event| matches!(event, SelectionEvent::Pressed(_))).count() > 0
        && since.has_stood(*now)
}

/// Makes the moves that an exercise has laid down for the other side.
#[derive(SystemParam)]
pub(super) struct Script<'w> {
    game: Res<'w, View>,
    since: Res<'w, PositionSince>,
    now: Res<'w, Now>,
    timer: ResMut<'w, WakeTimer>,
    requests: MessageWriter<'w, GameRequest>,
}

impl Script<'_> {
    /// It is called in each update until the move has been made.
    pub(super) fn play_soon(&mut self, chosen: Move) {
        if !self.since.has_stood(*self.now) {
            self.timer.wake_by(self.since.0.unwrap_or(self.now.0) + PAUSE);
        } else if self.game.hold == ClockHold::None {
            self.requests.write(
                Action::Play(chosen).by(Source::Program).for_position_at(self.game.revision()),
            );
        }
    }
}
