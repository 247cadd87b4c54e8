//! The moves that the waiting side may have once the other has moved.

use super::{Bitboard, Board, Move, PieceKind, Position, Special, attacks};

impl Board {
    /// Every move of the piece on `from` that some reply could make legal, and a few more: other
    /// pieces may yet leave its way or come to be taken, so none of them counts.
    pub(crate) fn premoves(&self, from: Position) -> Vec<Move> {
        let Some(piece) = self.piece(from) else { return Vec::new() };
        let (kind, color) = (piece.kind, piece.color);
        let mut targets =
            attacks::of(piece, from, Bitboard::NONE) & !self.pieces(color, PieceKind::King);
        let mut rooks = Bitboard::NONE;
        if kind == PieceKind::Pawn {
            targets |= attacks::pawn_steps(color, from, Bitboard::ALL);
        } else if kind == PieceKind::King {
            rooks = self.castling & self.side(color);
        }

        let steps = (targets & !rooks).into_iter().map(|to| {
            let promotes = kind == PieceKind::Pawn && Bitboard::BACK_RANKS.contains(to);
            let special =
                if promotes { Special::Promote(PieceKind::Queen) } else { Special::Plain };
            Move { kind, from, to, special }
        });
        let castlings =
            rooks.into_iter().map(|to| Move { kind, from, to, special: Special::Castle });
        steps.chain(castlings).collect()
    }

    /// The same for a man in the pocket of the side that waits.
    pub(crate) fn premove_drops(&self, kind: PieceKind) -> Vec<Move> {
        let squares = Self::drop_area(kind) & !self.side(!self.turn);
        squares.into_iter().map(|to| Move::drop(kind, to)).collect()
    }
}
