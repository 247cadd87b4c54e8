//! The panel, the dialogs and the keyboard.
//!
//! Nodes are spawned once and keep their identity. What varies is [`binding::bind`]ed to a function
//! of the [`Facts`], and each button sends the same message as its key.

mod binding;
mod cursor;
mod dialogs;
mod facts;
mod file_dialog;
mod intent;
mod keyboard;
mod panel;
mod prompt;
mod transfer;
mod typed_move;
mod widgets;

use bevy::prelude::*;
use facts::Facts;

use crate::play::Phase;

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(Update, (UiPhase::Act, UiPhase::React).chain().in_set(Phase::Selection));
    app.configure_sets(
        Update,
        (UiPhase::Build, UiPhase::Bind, UiPhase::Style).chain().in_set(Phase::View),
    );
    app.add_plugins((
        binding::plugin,
        widgets::plugin,
        intent::plugin,
        keyboard::plugin,
        typed_move::plugin,
        prompt::plugin,
        transfer::plugin,
        file_dialog::plugin,
        panel::plugin,
        dialogs::plugin,
        cursor::plugin,
    ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum UiPhase {
    /// What buttons and keys asked for is done.
    Act,
    /// Requests that follow from the state that this left.
    React,
    /// Dialogs and list rows are spawned.
    Build,
    Bind,
    /// Bound values become looks.
    Style,
}
