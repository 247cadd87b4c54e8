//! Learn: first steps, puzzles, endings and one's own mistakes. Each is an exercise on the real board.

mod commands;
mod dialog;
mod drills;
mod learner;
mod lessons;
mod pace;
mod phone;
mod puzzles;

use bevy::prelude::*;
pub(crate) use drills::practise_habit;
pub(crate) use lessons::CourseProgress;
#[cfg(test)]
pub(crate) use {
    lessons::{LessonAction, LessonJson},
    phone::PuzzleOffer,
    puzzles::{PuzzleAction, PuzzleJson},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((pace::plugin, commands::plugin, dialog::plugin, phone::plugin));
    app.add_plugins((lessons::plugin, puzzles::plugin, drills::plugin));
}
