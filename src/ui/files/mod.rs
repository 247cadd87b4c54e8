//! Choosing a file, and saving to one. Both wait on other threads.

mod saving;
mod system_dialog;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((system_dialog::plugin, saving::plugin));
}
