//! The game without its looks: entities, picking, requests and background work.

mod apply_move;
mod arbiter;
mod autosave;
mod available_moves;
mod clocks;
mod drawings;
mod endings;
mod game;
mod input_pacing;
mod launch;
mod layout;
mod library;
mod loading;
mod notices;
mod now;
mod opening;
mod picking;
mod pieces;
mod preferences;
mod promotion;
mod request;
mod review;
mod selection;
mod squares;
mod undo;
mod wake;

use bevy::prelude::*;

pub(crate) use autosave::Storage;
pub use available_moves::AvailableMove;
pub(crate) use drawings::Drawings;
pub use game::Game;
pub(crate) use game::game_revised;
pub(crate) use launch::{FirstGame, Launch};
pub(crate) use layout::{Flipped, Layout};
pub(crate) use library::Library;
pub(crate) use notices::{Explanation, Notices};
pub(crate) use now::Now;
pub(crate) use opening::{Opened, Opener};
pub(crate) use picking::Hand;
pub use picking::SelectionEvent;
pub(crate) use preferences::Preferences;
pub(crate) use promotion::Promotion;
pub(crate) use request::Action;
pub use request::GameRequest;
pub(crate) use review::Review;
pub use selection::Selected;
pub(crate) use squares::IsSquare;
pub(crate) use wake::{Alarm, Mailbox, Waker};

/// The order of one update. Each phase sees all that the earlier ones did.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Pointer, keys and answers from other threads become messages.
    Input,
    /// Those messages become selections and requests.
    Selection,
    /// The only phase that writes [`Game`].
    Play,
    /// Entities, files and the arbiter catch up with the game.
    Follow,
    MoveGeneration,
    View,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(without_input);
    app.add_plugins((
        layout::plugin,
        squares::plugin,
        pieces::plugin,
        input_pacing::plugin,
        picking::plugin,
        selection::plugin,
        promotion::plugin,
        available_moves::plugin,
        drawings::plugin,
    ));
}

/// All that needs no window.
pub(crate) fn without_input(app: &mut App) {
    use Phase::{Follow, Input, MoveGeneration, Play, Selection, View};

    app.configure_sets(Update, (Input, Selection, Play, Follow, MoveGeneration, View).chain());
    app.add_plugins((
        now::plugin,
        wake::plugin,
        notices::plugin,
        request::plugin,
        clocks::plugin,
        review::plugin,
        library::plugin,
        opening::plugin,
        preferences::plugin,
        autosave::plugin,
        arbiter::plugin,
        launch::plugin,
    ));
}
