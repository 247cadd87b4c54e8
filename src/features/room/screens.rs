//! The evening's screens, and when the window goes from one to another by itself.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use crate::{
    features::evening::{Progress, Venue},
    game::View,
    platform::{Now, Phase, WakeTimer},
    ui::{EscapePressed, Screen, StatusLine},
};

pub(super) const LOBBY: Screen = Screen::Full("lobby");
pub(super) const ROOM: Screen = Screen::Full("room");
pub(super) const PODIUM: Screen = Screen::Full("podium");
pub(super) const TONIGHT: Screen = Screen::Dialog("tonight");
pub(super) const TERMS: Screen = Screen::Dialog("terms");

/// How long a game that has just ended keeps its place on the room's screen.
pub(super) const MOMENT: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_lobby, go_to_room, go_to_podium).chain().in_set(Phase::Follow));
    app.add_observer(go_back_to_room);
}

/// A launch opens with a lobby that is waiting.
fn follow_lobby(mut commands: Commands, progress: Res<Progress>, screen: Res<State<Screen>>) {
    if progress.is_added() && progress.evening.in_lobby {
        commands.set_state(LOBBY);
    } else if *screen == LOBBY && !progress.evening.in_lobby {
        commands.set_state(Screen::Game);
    }
}

/// Once, when games come to be played out of sight while nobody plays at this screen.
fn go_to_room(
    mut commands: Commands,
    progress: Res<Progress>,
    view: Res<View>,
    screen: Res<State<Screen>>,
    mut was_due: Local<bool>,
) {
    let watched = progress.evening.round_of(&view);
    let is_due = progress.is_running()
        && (progress.is_attended(&view)
            && (watched.is_none() || view.setup().is_played_elsewhere())
            || *screen == LOBBY)
        && progress.live().all(|game| progress.venue(game) != Venue::Screen)
        && progress
            .open()
            .any(|game| Some(game.round) != watched && progress.venue(game) != Venue::Screen);
    let starts_here = *screen == LOBBY && progress.on_screen().is_some();
    if is_due && !*was_due && !starts_here && [Screen::Game, LOBBY].contains(&**screen) {
        commands.set_state(ROOM);
    }
    *was_due = is_due;
}

fn go_to_podium(
    mut commands: Commands,
    progress: Res<Progress>,
    screen: Res<State<Screen>>,
    now: Res<Now>,
    mut timer: ResMut<WakeTimer>,
    mut due: Local<Option<Instant>>,
) {
    if *screen == PODIUM && !progress.is_over && progress.is_changed() {
        commands.set_state(if progress.evening.in_lobby { LOBBY } else { Screen::Game });
    }
    if *screen != ROOM || !progress.is_over {
        *due = None;
        return;
    }
    let due = *due.get_or_insert(now.0 + MOMENT);
    if now.0 < due {
        timer.wake_by(due);
    } else {
        commands.set_state(PODIUM);
    }
}

/// From a board that was only being watched.
fn go_back_to_room(
    _: On<EscapePressed>,
    mut commands: Commands,
    progress: Res<Progress>,
    view: Res<View>,
    status: Res<StatusLine>,
) {
    let is_watching =
        progress.evening.round_of(&view).is_some() && view.setup().is_played_elsewhere();
    if is_watching && progress.is_running() && !status.is_asking() && !view.is_reviewed() {
        commands.set_state(ROOM);
    }
}
