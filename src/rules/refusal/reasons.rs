//! Each reason for which a move can be refused.

use crate::rules::{Man, MoveNumber, PieceKind, Position};

/// In each variant `by` is the piece responsible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The piece never moves that way, whatever else is on the board.
    WrongShape {
        piece: PieceKind,
    },
    /// `by` stands on the way, or is an own man on the target.
    Blocked {
        piece: PieceKind,
        by: Man,
    },
    /// `by` is an enemy straight ahead of a pawn.
    PawnMeetsEnemy {
        by: Man,
    },
    Pinned {
        piece: PieceKind,
        by: Man,
        king: Position,
    },
    InCheck {
        by: Man,
        king: Position,
    },
    DoubleCheck {
        by: [Man; 2],
        king: Position,
    },
    Attacked {
        square: Position,
        by: Man,
    },
    Guarded {
        piece: Man,
        by: Man,
    },
    CastlingOutOfCheck {
        by: Man,
        king: Position,
    },
    CastlingThroughCheck {
        square: Position,
        by: Man,
    },
    CastlingIntoCheck {
        square: Position,
        by: Man,
    },
    CastlingBlocked {
        by: Man,
    },
    /// `by` names the king or rook on the square where it began.
    CastlingForfeited {
        by: Man,
        how: Forfeit,
    },
    /// `stepped` is the pawn's two-square step, if the game shows one.
    EnPassantLapsed {
        by: Man,
        stepped: Option<MoveNumber>,
    },
    EnPassantExposes {
        by: Man,
        king: Position,
    },
}

/// How a castling right was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forfeit {
    Moved(MoveNumber),
    Captured(MoveNumber),
    BeforeTheStart,
}

impl Refusal {
    /// Each piece responsible, with the square that it threatens if it is an attacker.
    pub(crate) fn causes(self) -> Vec<(Man, Option<Position>)> {
        match self {
            Self::WrongShape { .. } => Vec::new(),
            Self::DoubleCheck { by, king } => by.map(|by| (by, Some(king))).into(),
            Self::Pinned { by, king: square, .. }
            | Self::InCheck { by, king: square }
            | Self::CastlingOutOfCheck { by, king: square }
            | Self::EnPassantExposes { by, king: square }
            | Self::Attacked { by, square }
            | Self::Guarded { by, piece: Man { square, .. } }
            | Self::CastlingThroughCheck { by, square }
            | Self::CastlingIntoCheck { by, square } => vec![(by, Some(square))],
            Self::Blocked { by, .. }
            | Self::PawnMeetsEnemy { by }
            | Self::CastlingBlocked { by }
            | Self::CastlingForfeited { by, .. }
            | Self::EnPassantLapsed { by, .. } => vec![(by, None)],
        }
    }
}
