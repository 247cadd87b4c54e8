//! A single move.

use arrayvec::ArrayVec;

use super::{CastlingSide, PieceKind, Position};

/// More than any number of queens can have, with every drop beside.
pub(crate) const MAX_MOVES: usize = 600;

pub(crate) type MoveList = ArrayVec<Move, MAX_MOVES>;

/// A move made by [`Board::legal_moves`](super::Board::legal_moves) or read by
/// [`Board::parse_move`](super::Board::parse_move).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) kind: PieceKind,
    pub(crate) from: Position,
    /// In castling, the rook's square: the one form that Chess960 leaves unambiguous.
    pub(crate) to: Position,
    pub(crate) special: Special,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Special {
    Plain,
    EnPassant,
    Castle,
    Promote(PieceKind),
    /// A man comes from a pocket. The move starts where it ends.
    Drop,
    /// The "null move" of annotators, or a move that the fog hid. It is never legal in play.
    Pass,
}

impl Move {
    /// The square that the piece leaves; in castling, the king's, and for a drop its destination.
    pub const fn origin(self) -> Position {
        self.from
    }

    /// The square that the piece reaches; in castling, the king's.
    pub fn destination(self) -> Position {
        self.castling_side()
            .map_or(self.to, |castling_side| castling_side.king_target(self.from.rank()))
    }

    /// What a pawn becomes.
    pub const fn promotion(self) -> Option<PieceKind> {
        match self.special {
            Special::Promote(kind) => Some(kind),
            _ => None,
        }
    }

    /// The wing castled on.
    pub(crate) fn castling_side(self) -> Option<CastlingSide> {
        (self.special == Special::Castle).then(|| CastlingSide::toward(self.from, self.to))
    }

    /// Where an en passant capture finds its pawn.
    pub(crate) const fn passed_pawn(self) -> Position {
        Position::at(self.to.file(), self.from.rank())
    }
}
