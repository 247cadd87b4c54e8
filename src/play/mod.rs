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

pub use autosave::Storage;
pub use available_moves::AvailableMove;
pub use drawings::Drawings;
pub use game::{Game, game_revised};
pub use launch::{FirstGame, Launch};
pub use layout::{Flipped, Layout};
pub use library::Library;
pub use notices::{Explanation, Notices};
pub use now::Now;
pub use opening::{Opened, Opener};
pub use picking::{Hand, SelectionEvent};
pub use preferences::Preferences;
pub use promotion::Promotion;
pub use request::{Action, GameRequest};
pub use review::Review;
pub use selection::Selected;
pub use squares::IsSquare;
pub use wake::{Alarm, Mailbox, Waker};

/// The order of one update. Each phase sees all that the earlier ones did.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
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

pub fn plugin(app: &mut App) {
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
pub fn without_input(app: &mut App) {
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
