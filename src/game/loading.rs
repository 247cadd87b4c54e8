//! Putting another game on a table.

use std::path::PathBuf;

use super::{
    event::GameEvent,
    preferences::Preferences,
    roles::Closed,
    table::{Mode, Table},
    writer::TableWriter,
};
use crate::{
    record::{Scoresheet, Setup},
    rules::Move,
    storage::GameId,
};

/// A new game in which `moves` have been made.
pub(super) fn start(
    mut setup: Setup,
    moves: &[Move],
    preferences: &Preferences,
    writer: &mut TableWriter,
) {
    preferences.ends.seat(&mut setup);
    setup.is_continuation |= !moves.is_empty();
    let mut table = Table::new(setup);
    for &made in moves {
        table.sheet.play(made);
    }
    replace_game(table, writer);
}

pub(super) fn resume(
    id: GameId,
    mut sheet: Scoresheet,
    preferences: &Preferences,
    writer: &mut TableWriter,
) {
    preferences.ends.seat(&mut sheet.setup);
    replace_game(Table::resumed(id, sheet), writer);
}

pub(super) fn replay(sheet: Scoresheet, file: Option<PathBuf>, writer: &mut TableWriter) {
    let mut table = Table::of(GameId::unique(), sheet, Mode::Replaying);
    table.file = file;
    replace_game(table, writer);
}

pub(super) fn discard(id: GameId, writer: &mut TableWriter) {
    if writer.game.id == id {
        swap_in(Table::new(Setup::default()), writer);
    }
}

/// The game that was there moves to a closed table, to be saved and ruled on.
pub(super) fn replace_game(next: Table, writer: &mut TableWriter) {
    let last = swap_in(next, writer);
    if last.is_kept() {
        writer.commands.spawn((last, Closed));
    }
}

/// Returns the game that was there.
fn swap_in(mut next: Table, writer: &mut TableWriter) -> Table {
    next.hold = writer.game.hold;
    let last = std::mem::replace(&mut **writer.game, next);
    writer.announce(GameEvent::Started);
    last
}
