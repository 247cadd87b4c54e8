//! What makes a placement of pieces unfit to play from.

use super::{Bitboard, Board, Color, PieceKind, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InvalidPosition {
    NoKing(Color),
    ExtraKing(Color),
    TooManyPawns(Color),
    TooManyPieces(Color),
    PawnOnBackRank(Position),
    WaitingSideInCheck(Color),
    TooManyCheckers,
    /// One king may have been taken or blown up, but never both.
    NoKings,
    NoMen,
    NotAPawn(Position),
    BothHaveWon,
    /// With those in the pockets, there are more than a set has.
    TooManyMen,
    /// The horde has a king, or more men than it began with.
    NotAHorde,
    /// In a race of kings there is a pawn or a check.
    NotARace,
}

impl Board {
    pub(crate) fn validate(&self) -> Result<(), InvalidPosition> {
        self.variant.rules().validate(self)
    }

    pub(super) fn validate_as_standard(&self) -> Result<(), InvalidPosition> {
        if let Some(color) = self.side_without_a_king() {
            return Err(InvalidPosition::NoKing(color));
        }
        self.validate_with_a_king_taken()?;
        self.validate_checks()
    }

    pub(super) fn validate_checks(&self) -> Result<(), InvalidPosition> {
        if self.checkers_of(!self.turn).any() {
            return Err(InvalidPosition::WaitingSideInCheck(!self.turn));
        }
        if self.checkers_of(self.turn).len() > 2 {
            return Err(InvalidPosition::TooManyCheckers);
        }
        Ok(())
    }

    /// Each side has at most one king, and one of them may be gone.
    pub(super) fn validate_with_a_king_taken(&self) -> Result<(), InvalidPosition> {
        match Color::ALL.into_iter().find(|&color| self.pieces(color, PieceKind::King).several()) {
            Some(color) => Err(InvalidPosition::ExtraKing(color)),
            None if self.all(PieceKind::King).is_empty() => Err(InvalidPosition::NoKings),
            None => self.validate_men(),
        }
    }

    /// What holds in every game but Horde.
    pub(super) fn validate_men(&self) -> Result<(), InvalidPosition> {
        if self.variant.has_pockets() {
            let held: u32 = Color::ALL.into_iter().map(|color| self.pockets[color].len()).sum();
            if self.occupied().len() + held > 32 {
                return Err(InvalidPosition::TooManyMen);
            }
        } else {
            Color::ALL.into_iter().try_for_each(|color| self.validate_side(color))?;
        }
        if let Some(pawn) = (self.all(PieceKind::Pawn) & Bitboard::BACK_RANKS).first() {
            return Err(InvalidPosition::PawnOnBackRank(pawn));
        }
        if self.occupied().is_empty() { Err(InvalidPosition::NoMen) } else { Ok(()) }
    }

    pub(super) fn validate_side(&self, color: Color) -> Result<(), InvalidPosition> {
        if self.pieces(color, PieceKind::Pawn).len() > 8 {
            Err(InvalidPosition::TooManyPawns(color))
        } else if self.side(color).len() > 16 {
            Err(InvalidPosition::TooManyPieces(color))
        } else {
            Ok(())
        }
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
