//! Lichess's names for openings, looked up by position so that transpositions count.

use crate::{
    record::Tags,
    rules::{Board, History},
};

/// No named line is longer than this many half-moves.
const LONGEST_LINE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    eco: &'static str,
    pub name: &'static str,
}

impl Opening {
    pub(crate) fn write(self, tags: &mut Tags) {
        tags.set("ECO", self.eco);
        tags.set("Opening", self.name);
    }
}

/// The positions of a game that may have a name, the latest first.
pub(crate) fn opening_boards(history: History) -> Vec<Board> {
    let early = history.backward().filter(|position| position.plies() <= LONGEST_LINE);
    early.map(|position| *position.board()).filter(|board| !board.chess960).collect()
}

/// The name of the first board that has one. The first call builds the list, which is slow.
pub(crate) fn opening_of(boards: &[Board]) -> Option<Opening> {
    let name =
        |board: &Board| esca::openings::lookup(&esca::Position::from_fen(&board.fen()).ok()?);
    boards.iter().find_map(name).map(|found| Opening { eco: found.eco, name: found.name })
}
