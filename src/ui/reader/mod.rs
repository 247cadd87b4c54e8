//! The window for a screen reader, through AccessKit. Nothing here runs until one asks.

mod actions;
mod announcements;
mod tree;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((actions::plugin, announcements::plugin, tree::plugin));
}
