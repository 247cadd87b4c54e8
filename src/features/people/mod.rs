//! The list of people, with a page for each.

mod chart;
mod dialog;
mod editing;
mod page;
mod rating;
mod record;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((dialog::plugin, chart::plugin));
}
