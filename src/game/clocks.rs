//! Pausing, and waking for each change of the digits.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    event::GameEvent,
    request::PendingRequest,
    roles::{Closed, Watched},
    table::Table,
    writer::TableWriter,
};
use crate::{
    notation::next_tick,
    platform::{Now, Phase, WakeTimer},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, wake_for_next_tick.in_set(Phase::Follow));
}

pub(super) fn pause(paused: bool, writer: &mut TableWriter) {
    if writer.game.can_pause() && writer.game.paused != paused {
        writer.game.paused = paused;
        writer.announce(GameEvent::PauseChanged);
    }
}

pub(super) fn adjourn(is_adjourned: bool, writer: &mut TableWriter) {
    if writer.game.is_live() && writer.game.is_adjourned != is_adjourned {
        (writer.game.is_adjourned, writer.game.paused) = (is_adjourned, is_adjourned);
        writer.announce(GameEvent::PauseChanged);
    }
}

pub(super) fn give_back(time: Duration, writer: &mut TableWriter) {
    let sheet = &mut writer.game.sheet;
    sheet.move_elapsed = sheet.move_elapsed.saturating_sub(time);
}

pub(super) fn stop_clock(table: Single<(&mut Table, &PendingRequest)>) {
    let (mut table, request) = table.into_inner();
    table.stop_clock(request.at);
}

pub(super) fn start_clock(table: Single<(&mut Table, &PendingRequest), Without<Closed>>) {
    let (mut table, request) = table.into_inner();
    table.start_clock_if_due(request.at);
}

fn wake_for_next_tick(
    tables: Query<(&Table, Has<Watched>)>,
    now: Res<Now>,
    mut timer: ResMut<WakeTimer>,
) {
    for (table, is_watched) in &tables {
        let Some(to_flag) = table.time_to_flag(now.0) else { continue };
        let face =
            table.time_left(table.board().turn, now.0).filter(|face| is_watched && !face.is_zero());
        let to_tick = face.map_or(to_flag, |face| {
            let allowed = table.sheet.allowance().unwrap_or_default();
            let rest_of_delay =
                allowed.saturating_sub(table.move_elapsed(now.0)).saturating_sub(face);
            rest_of_delay + next_tick(face)
        });
        // Where no digit changes, the time used has to be saved all the same.
        timer.wake_by(now.0 + to_flag.min(to_tick).min(Duration::from_secs(1)));
    }
}
