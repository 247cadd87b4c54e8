//! Games without a board to look at: their tables, the requests that change them, and what follows.

mod actions;
mod arbiter;
mod autosave;
mod clocks;
mod cues;
mod dispatch;
mod edit;
mod editing;
mod endings;
mod event;
mod launch;
mod loading;
mod move_system;
mod notices;
mod offers;
mod partners;
mod people;
mod permission;
mod preferences;
mod request;
mod requesting;
mod roles;
mod saved_games;
mod seat_action;
mod seating;
mod storage;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_tables;
mod undo;
mod view;
mod watching;
mod writer;

use bevy::prelude::*;

pub(crate) use autosave::LastGameFinished;
pub(crate) use cues::Cue;
pub(crate) use edit::Edit;
pub(crate) use event::{GameEvent, TableEvent, game_changed, position_changed, tables_changed};
pub(crate) use launch::{FirstGame, Launch};
pub(crate) use notices::Notices;
pub(crate) use partners::{Wish, Wishes};
pub(crate) use people::KnownPeople;
pub(crate) use preferences::Preferences;
pub use request::GameRequest;
pub(crate) use request::{Action, Source};
pub(crate) use requesting::{RequestExt, requesting};
pub(crate) use roles::{Closed, Home, HomeTable, InRoom, ReviewWanted, Simultaneous, Watched};
pub(crate) use saved_games::SavedGames;
pub(crate) use seat_action::SeatAction;
pub(crate) use storage::{SaveJobs, Storage};
pub(crate) use table::{ClockHold, GameStatus, MAX_LAG, Mode, Offer, OfferKind, Table};
pub use view::Game;
pub(crate) use view::{RoomView, View};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        dispatch::plugin,
        notices::plugin,
        watching::plugin,
        clocks::plugin,
        seating::plugin,
        saved_games::plugin,
        cues::plugin,
        preferences::plugin,
        people::plugin,
        autosave::plugin,
        arbiter::plugin,
        launch::plugin,
    ));
}
