//! Flag fall, pausing, and waking for each change of the digits.

use bevy::prelude::*;

use super::{Alarm, Game, Now, Phase};
use crate::{notation::next_tick, rules::Ending};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, wake_for_next_tick.in_set(Phase::Follow));
}

pub(super) fn drop_flag(mut game: ResMut<Game>, now: Res<Now>) {
    if game.time_to_flag(now.0).is_some_and(|left| left.is_zero()) {
        game.stop_clock(now.0);
        let loser = game.board().turn;
        game.end(Ending::Timeout(loser));
    }
}

pub(super) fn pause(In(paused): In<bool>, mut game: ResMut<Game>) {
    if game.can_pause() && game.paused != paused {
        game.revise();
        game.paused = paused;
    }
}

pub(super) fn hold(In(held): In<bool>, mut game: ResMut<Game>) {
    game.held = held;
}

fn wake_for_next_tick(game: Res<Game>, now: Res<Now>, mut alarm: ResMut<Alarm>) {
    if let Some(to_flag) = game.time_to_flag(now.0)
        && let Some(face) = game.time_left(game.board().turn, now.0)
    {
        let rest_of_delay = to_flag.saturating_sub(face);
        alarm.ring_by(now.0 + to_flag.min(rest_of_delay + next_tick(face)));
    }
}
