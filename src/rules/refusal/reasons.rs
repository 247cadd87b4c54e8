//! Each reason for which a move can be refused.

use crate::rules::{MoveNumber, PieceKind, PlacedPiece, Position};

/// In each variant `by` is the piece responsible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The piece never moves that way, whatever else is on the board.
    WrongShape {
        piece: PieceKind,
    },
    /// `by` stands on the way, or is an own piece on the target.
    Blocked {
        piece: PieceKind,
        by: PlacedPiece,
    },
    /// `by` is an enemy straight ahead of a pawn.
    PawnMeetsEnemy {
        by: PlacedPiece,
    },
    Pinned {
        piece: PieceKind,
        by: PlacedPiece,
        king: Position,
    },
    InCheck {
        by: PlacedPiece,
        king: Position,
    },
    DoubleCheck {
        by: [PlacedPiece; 2],
        king: Position,
    },
    Attacked {
        square: Position,
        by: PlacedPiece,
    },
    Guarded {
        piece: PlacedPiece,
        by: PlacedPiece,
    },
    CastlingOutOfCheck {
        by: PlacedPiece,
        king: Position,
    },
    CastlingThroughCheck {
        square: Position,
        by: PlacedPiece,
    },
    CastlingIntoCheck {
        square: Position,
        by: PlacedPiece,
    },
    CastlingBlocked {
        by: PlacedPiece,
    },
    /// `by` names the king or rook on the square where it began.
    CastlingForfeited {
        by: PlacedPiece,
        how: LostCastling,
    },
    /// `stepped` is the pawn's two-square step, if the game shows one.
    EnPassantLapsed {
        by: PlacedPiece,
        stepped: Option<MoveNumber>,
    },
    EnPassantExposes {
        by: PlacedPiece,
        king: Position,
    },
    // The rest belong to the other games.
    /// `by` can take `victim`.
    MustCapture {
        by: PlacedPiece,
        victim: PlacedPiece,
    },
    KingCaptures {
        victim: PlacedPiece,
    },
    BlowsUpKing {
        victim: PlacedPiece,
        king: Position,
    },
    BlastExposes {
        by: PlacedPiece,
        king: Position,
    },
    /// A man that cannot be seen stands on `square`.
    BlockedInFog {
        square: Position,
    },
    /// After the move, `by` would check the king on `king`.
    GivesCheck {
        by: PlacedPiece,
        king: Position,
    },
    DropOnMan {
        by: PlacedPiece,
    },
    PawnDroppedOnBackRank,
    NotInPocket,
    NoCastling,
    GameOver,
}

/// How a castling right was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LostCastling {
    Moved(MoveNumber),
    Captured(MoveNumber),
    BeforeTheStart,
}

impl Refusal {
    /// Each piece responsible, with the square that it threatens if it is an attacker.
    pub(crate) fn causes(self) -> Vec<(PlacedPiece, Option<Position>)> {
        match self {
            Self::WrongShape { .. }
            | Self::BlockedInFog { .. }
            | Self::PawnDroppedOnBackRank
            | Self::NotInPocket
            | Self::NoCastling
            | Self::GameOver => Vec::new(),
            Self::KingCaptures { victim } => vec![(victim, None)],
            Self::DoubleCheck { by, king } => by.map(|by| (by, Some(king))).into(),
            Self::Pinned { by, king: square, .. }
            | Self::InCheck { by, king: square }
            | Self::CastlingOutOfCheck { by, king: square }
            | Self::EnPassantExposes { by, king: square }
            | Self::BlastExposes { by, king: square }
            | Self::GivesCheck { by, king: square }
            | Self::BlowsUpKing { victim: by, king: square }
            | Self::MustCapture { by, victim: PlacedPiece { square, .. } }
            | Self::Attacked { by, square }
            | Self::Guarded { by, piece: PlacedPiece { square, .. } }
            | Self::CastlingThroughCheck { by, square }
            | Self::CastlingIntoCheck { by, square } => vec![(by, Some(square))],
            Self::Blocked { by, .. }
            | Self::PawnMeetsEnemy { by }
            | Self::DropOnMan { by }
            | Self::CastlingBlocked { by }
            | Self::CastlingForfeited { by, .. }
            | Self::EnPassantLapsed { by, .. } => vec![(by, None)],
        }
    }
}
