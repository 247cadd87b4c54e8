//! The moments that an exercise leaves a learner to see what has happened.

use std::time::{Duration, Instant};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    board::board_pressed,
    game::{Action, ClockHold, GameRequest, Source, View, position_changed},
    platform::{Now, Phase, WakeTimer},
    rules::Move,
    ui::{EnterPressed, UiCommand},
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

/// Enter or a press on the board runs whichever of `steps` is enabled, unless it is the second of a
/// double press.
pub(super) fn go_on_by_press(app: &mut App, steps: fn() -> [UiCommand; 2]) {
    let go_on = move |mut commands: Commands| steps().into_iter().for_each(|it| commands.queue(it));
    let has_stood = |since: Res<PositionSince>, now: Res<Now>| since.has_stood(*now);
    app.add_observer(
        (move |_: On<EnterPressed>, commands: Commands| go_on(commands)).run_if(has_stood),
    );
    app.add_systems(
        Update,
        go_on.run_if(board_pressed.and_then(has_stood)).in_set(Phase::Selection),
    );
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
