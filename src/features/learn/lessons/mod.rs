//! Lessons that are learnt by moving, and the offer of a first game.

mod catalogue;
mod commands;
mod first_game;
mod hints;
mod ideas;
mod judge;
mod page;
mod phone;
mod progress;
mod screen;
mod status;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub(super) use catalogue::Course;
pub(crate) use catalogue::CourseProgress;
pub(super) use commands::{first_undone, next_lesson};
pub(super) use page::{page, progress};
pub(super) use phone::PhoneLesson;
#[cfg(test)]
pub(crate) use phone::{LessonAction, LessonJson};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        progress::plugin,
        commands::plugin,
        status::plugin,
        first_game::plugin,
        hints::plugin,
        screen::plugin,
        phone::plugin,
    ));
}
