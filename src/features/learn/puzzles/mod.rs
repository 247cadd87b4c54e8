//! Puzzles in the window and on a phone. `analysis::puzzles` has the puzzles themselves.

mod commands;
mod page;
mod phone;
mod solving;
mod status;

use bevy::prelude::*;
pub(super) use commands::{any_puzzle, puzzles_on};
pub(super) use page::{page, progress};
pub(super) use phone::PhonePuzzle;
#[cfg(test)]
pub(crate) use phone::{PuzzleAction, PuzzleJson};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((solving::plugin, commands::plugin, status::plugin, phone::plugin));
}
