//! Taking back, and bringing back.

use bevy::prelude::*;

use super::Game;

pub(super) fn undo(mut game: ResMut<Game>) {
    if game.can_undo() {
        game.revise().undo();
    }
}

pub(super) fn redo(mut game: ResMut<Game>) {
    if game.can_redo() {
        game.revise().redo();
        game.paused &= game.is_live();
    }
}
