//! The moments that an exercise leaves a learner to see what has happened.

use std::time::{Duration, Instant};

use bevy::{ecs::system::SystemParam, input::keyboard::Key, prelude::*};

use crate::{
    board::SelectionEvent,
    game::{Action, ClockHold, GameRequest, Source, View, position_changed},
    platform::{Now, Phase, WakeTimer},
    rules::Move,
    ui::{Priority, Screen, StatusLine, UnhandledKey},
};

/// Long enough to see a move land, and longer than a double click.
const PAUSE: Duration = Duration::from_millis(600);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PositionSince>().add_message::<EnterPressed>();
    app.add_observer(read_enter.run_if(in_state(Screen::Game)));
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

/// Enter, when it ends no typed move.
#[derive(Message)]
pub(super) struct EnterPressed;

fn read_enter(
    key: On<UnhandledKey>,
    status: Res<StatusLine>,
    mut presses: MessageWriter<EnterPressed>,
) {
    if key.0 == Key::Enter && !status.shows(Priority::Typing) {
        presses.write(EnterPressed);
    }
}

/// A run condition. Enter or a press on the board goes on to whatever is next, unless it is the
/// second of a double press.
pub(super) fn asked_to_go_on(
    mut events: MessageReader<SelectionEvent>,
    mut enters: MessageReader<EnterPressed>,
    since: Res<PositionSince>,
    now: Res<Now>,
) -> bool {
    let presses = events.read().filter(|event| matches!(event, SelectionEvent::Pressed(_)));
    presses.count() + enters.read().count() > 0 && since.has_stood(*now)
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
