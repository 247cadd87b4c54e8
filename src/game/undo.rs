//! Taking back, and bringing back.

use super::{event::GameEvent, request::Source, writer::TableWriter};
use crate::rules::Color;

/// Takes back a result, or else a move. For one side, it goes back to that side's last turn.
pub(super) fn take_back(side: Option<Color>, writer: &mut TableWriter) {
    if !writer.game.can_undo(side) {
        return;
    }
    let sheet = &mut writer.game.sheet;
    let was_at = sheet.last;
    sheet.undo();
    if sheet.last != was_at && side.is_some_and(|side| sheet.board().turn != side) {
        sheet.undo();
    }
    writer.announce(GameEvent::Undone);
}

/// Whoever speaks for one side gets the other's reply back too.
pub(super) fn redo(source: Source, writer: &mut TableWriter) {
    let side = source.side(&writer.game);
    while writer.game.can_redo() {
        let was_at = writer.game.sheet.last;
        writer.game.sheet.redo();
        let node = writer.game.sheet.last;
        writer.announce(if node == was_at { GameEvent::Declared } else { GameEvent::Moved(node) });
        if side.is_none_or(|side| writer.game.board().turn == side) {
            return;
        }
    }
}
