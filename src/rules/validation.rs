//! What makes a placement of pieces unfit to play from.

use super::{Board, Color, PieceKind, Position, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impossible {
    NoKing(Color),
    ExtraKing(Color),
    TooManyPawns(Color),
    TooManyMen(Color),
    PawnOnBackRank(Position),
    WaitingSideInCheck(Color),
    TooManyCheckers,
}

impl Board {
    pub(crate) fn validate(&self) -> Result<(), Impossible> {
        for color in Color::ALL {
            match self.pieces(color, PieceKind::King).len() {
                0 => return Err(Impossible::NoKing(color)),
                1 => {}
                _ => return Err(Impossible::ExtraKing(color)),
            }
            if self.pieces(color, PieceKind::Pawn).len() > 8 {
                return Err(Impossible::TooManyPawns(color));
            }
            if self.side(color).len() > 16 {
                return Err(Impossible::TooManyMen(color));
            }
        }
        if let Some(pawn) = (self.all(PieceKind::Pawn) & Squares::BACK_RANKS).first() {
            return Err(Impossible::PawnOnBackRank(pawn));
        }
        if self.checkers_of(!self.turn).any() {
            return Err(Impossible::WaitingSideInCheck(!self.turn));
        }
        if self.checkers_of(self.turn).len() > 2 {
            return Err(Impossible::TooManyCheckers);
        }
        Ok(())
    }

    /// Whether the waiting side's last move can have been a pawn's step over `square`.
    pub(crate) fn could_have_passed(&self, square: Position) -> bool {
        let forward = (!self.turn).forward();
        square.rank() == self.turn.rank(5)
            && self.pieces(!self.turn, PieceKind::Pawn).contains(square.shifted(forward))
            && !self.occupied().contains(square)
            && !self.occupied().contains(square.shifted(-forward))
    }
}
