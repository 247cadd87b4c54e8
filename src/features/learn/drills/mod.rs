//! Endings, and the learner's own mistakes: positions that are played out and judged by the engine.

mod catalogue;
mod commands;
mod judge;
mod pages;
mod progress;
mod status;

use bevy::prelude::*;
pub(crate) use commands::practise_habit;
pub(super) use commands::{any_mistake, first_undone};
pub(super) use pages::{endings_done, endings_page, mistakes_found, mistakes_page};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((progress::plugin, commands::plugin, status::plugin));
}
