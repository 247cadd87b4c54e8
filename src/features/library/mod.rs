//! The list of saved games, and games from a file or the clipboard.

mod browser;
mod commands;
mod copies;
mod copy_dialog;
mod dialog;
mod filter_bar;
mod filters;
mod opener;
mod replace;

use bevy::prelude::*;

pub(crate) use opener::{LaunchFile, Opener};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        opener::plugin,
        commands::plugin,
        browser::plugin,
        dialog::plugin,
        replace::plugin,
        copies::plugin,
        copy_dialog::plugin,
    ));
}
