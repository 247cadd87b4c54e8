//! The panel, the dialogs and the keyboard.
//!
//! Each module imports only those before it in this order: `state`, `facts`, `binding`, `widgets`,
//! `commands`, and then the rest. Nodes are spawned once and keep their identity, and what varies
//! is [`binding::bind`]ed to a function of the [`facts::Facts`].

mod binding;
mod board_keys;
mod clipboard;
mod commands;
mod cursor;
mod dialogs;
mod facts;
mod files;
mod keyboard;
mod opened;
mod panel;
mod paused;
mod phase;
mod reader;
mod state;
mod subject;
mod wheel;
mod widgets;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        phase::plugin,
        state::plugin,
        binding::plugin,
        widgets::plugin,
        commands::plugin,
        keyboard::plugin,
        clipboard::plugin,
        files::plugin,
        board_keys::plugin,
        opened::plugin,
        panel::plugin,
        paused::plugin,
        dialogs::plugin,
        cursor::plugin,
        (wheel::plugin, reader::plugin),
    ));
}
