//! What the stages leave on entities for each other.

use bevy::prelude::*;

use crate::rules::Move;

/// Marks the piece whose moves are on show. At most one has it.
#[derive(Component, Debug)]
#[non_exhaustive]
pub struct Selected;

/// Marks the men of one [`Color`](crate::Color) and [`PieceKind`](crate::PieceKind) that wait in a
/// pocket. They have no [`Position`](crate::Position), and are picked and [`Selected`] as a piece is.
#[derive(Component)]
pub(crate) struct InPocket;

/// A move of the [`Selected`] piece. Its entity's [`Position`](crate::Position) is the square to pick.
///
/// Dots and rings are drawn from these entities, and a pick moves a piece only through one.
/// While the computer is to move they mark premoves, which need not turn out to be legal.
#[derive(Component, Clone, Copy, Debug)]
pub struct AvailableMove {
    pub(super) chosen: Move,
    pub(super) is_capture: bool,
}

impl AvailableMove {
    /// The move. A promotion square has one marker, which holds the promotion to a queen.
    pub const fn chosen(&self) -> Move {
        self.chosen
    }

    /// Whether the move takes a piece, en passant included.
    pub const fn is_capture(&self) -> bool {
        self.is_capture
    }
}
