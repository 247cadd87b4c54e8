//! What the interface remembers, and the messages that change it. Nothing here spawns a node.

pub(super) mod browser;
pub(super) mod dialog;
pub(super) mod draft;
pub(super) mod file_picker;
pub(super) mod invite;
pub(super) mod note;
pub(super) mod outline;
pub(super) mod prompt;
pub(super) mod rematch_guard;
pub(super) mod setting_up;
pub(super) mod transfer;
pub(super) mod typed_move;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<transfer::Transfer>().add_message::<transfer::FileChosen>();
    app.init_resource::<transfer::Saving>();
    app.init_resource::<note::NoteDraft>().init_resource::<invite::Inviting>();
    app.add_plugins((
        browser::plugin,
        dialog::plugin,
        draft::plugin,
        file_picker::plugin,
        setting_up::plugin,
        outline::plugin,
        prompt::plugin,
        rematch_guard::plugin,
        typed_move::plugin,
    ));
}
