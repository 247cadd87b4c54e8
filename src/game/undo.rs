//! Taking back, and bringing back.

use bevy::prelude::*;

use super::{event::GameEvent, request::Asker, scribe::Scribe};
use crate::rules::Color;

pub(super) fn undo(mut scribe: Scribe) {
    take_back(None, &mut scribe);
}

/// Takes back a result, or else a move. For one side, it goes back to that side's last turn.
pub(super) fn take_back(side: Option<Color>, scribe: &mut Scribe) {
    if !scribe.game.can_take_back(side) {
        return;
    }
    let sheet = &mut scribe.game.sheet;
    let was_at = sheet.last;
    sheet.undo();
    if sheet.last != was_at && side.is_some_and(|side| sheet.board().turn != side) {
        sheet.undo();
    }
    scribe.announce(GameEvent::Undone);
}

/// Whoever speaks for one side gets the other's reply back too.
pub(super) fn redo(In(asker): In<Asker>, mut scribe: Scribe) {
    let side = asker.side(&scribe.game);
    while scribe.game.can_redo() {
        let was_at = scribe.game.sheet.last;
        scribe.game.sheet.redo();
        let node = scribe.game.sheet.last;
        scribe.announce(if node == was_at { GameEvent::Declared } else { GameEvent::Moved(node) });
        if side.is_none_or(|side| scribe.game.board().turn == side) {
            return;
        }
    }
}
