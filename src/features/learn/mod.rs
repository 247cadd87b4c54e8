//! Learn: first steps, puzzles, endings and one's own mistakes. Each is an exercise on the real board.

mod commands;
mod dialog;
mod drills;
mod learner;
mod lessons;
mod pace;
mod puzzles;

use bevy::prelude::*;
#[cfg(test)]
pub(crate) use puzzles::{PuzzleAction, PuzzleJson, PuzzleOffer};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((pace::plugin, commands::plugin, dialog::plugin));
    app.add_plugins((lessons::plugin, puzzles::plugin, drills::plugin));
}
