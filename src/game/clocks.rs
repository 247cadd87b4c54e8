//! Pausing, and waking for each change of the digits.

use std::time::Duration;

use bevy::prelude::*;

use super::{event::GameEvent, state::Game, writer::GameWriter};
use crate::{
    notation::next_tick,
    platform::{Now, Phase, WakeTimer},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, wake_for_next_tick.in_set(Phase::Follow));
}

pub(super) fn pause(In(paused): In<bool>, mut writer: GameWriter) {
    if writer.game.can_pause() && writer.game.paused != paused {
        writer.game.paused = paused;
        writer.announce(GameEvent::PauseChanged);
    }
}

pub(super) fn give_back(In(time): In<Duration>, mut writer: GameWriter) {
    let sheet = &mut writer.game.sheet;
    sheet.move_elapsed = sheet.move_elapsed.saturating_sub(time);
}

fn wake_for_next_tick(game: Res<Game>, now: Res<Now>, mut timer: ResMut<WakeTimer>) {
    if let Some(to_flag) = game.time_to_flag(now.0)
        && let Some(face) = game.time_left(game.board().turn, now.0)
    {
        let allowed = game.sheet.allowance().unwrap_or_default();
        let rest_of_delay = allowed.saturating_sub(game.move_elapsed(now.0)).saturating_sub(face);
        let to_tick = if face.is_zero() { to_flag } else { rest_of_delay + next_tick(face) };
        // During a delay no digit changes, but the time used has to be saved all the same.
        timer.wake_by(now.0 + to_flag.min(to_tick).min(Duration::from_secs(1)));
    }
}
