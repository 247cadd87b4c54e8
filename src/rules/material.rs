//! Counting pieces: who leads, and who has too little to mate.

use super::{Bitboard, Board, Color, PieceKind};

impl PieceKind {
    pub(crate) const fn points(self) -> u32 {
        [1, 3, 3, 5, 9, 0][self as usize]
    }
}

impl Board {
    pub(crate) fn points(&self, color: Color) -> u32 {
        let worth = PieceKind::ALL.into_iter().map(|kind| (kind, kind.points()));
        worth.map(|(kind, points)| self.pieces(color, kind).len() * points).sum()
    }

    /// Whether `color` has more than a king and pawns.
    #[inline]
    pub(crate) fn has_pieces(&self, color: Color) -> bool {
        (self.side(color) & !self.all(PieceKind::Pawn)).several()
    }

    /// The points by which `color` is ahead; 0 if it is not.
    pub(crate) fn material_lead(&self, color: Color) -> u32 {
        self.points(color).saturating_sub(self.points(!color))
    }

    /// The lead that a player's card shows.
    pub(crate) fn shown_lead(&self, color: Color) -> u32 {
        if self.variant.rules().shows_material() { self.material_lead(color) } else { 0 }
    }

    /// So little that a win on time surprises people: no rook, and two minor pieces' worth at most.
    pub(crate) fn has_little_material(&self, color: Color) -> bool {
        self.variant.is_standard()
            && self.pieces(color, PieceKind::Rook).is_empty()
            && self.points(color) <= 6
    }

    /// The material rule: `color` cannot mate, or win as its game is won, wherever the pieces stand, even with help.
    pub(crate) fn lacks_mating_material(&self, color: Color) -> bool {
        use PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};

        let ours = self.side(color) & !self.all(King);
        if !self.variant.is_standard() {
            self.variant.rules().cannot_win(self, color)
        } else if (ours & (self.all(Pawn) | self.all(Rook) | self.all(Queen))).any() {
            false
        } else if (ours & self.all(Knight)).any() {
            // A lone knight needs an enemy piece to shut its king in, and a queen would take it.
            let blockers = self.side(!color) & !self.all(King) & !self.all(Queen);
            !ours.several() && blockers.is_empty()
        } else if ours.any() {
            let bishops = self.all(Bishop);
            let one_shade =
                (bishops & Bitboard::DARK).is_empty() || (bishops & !Bitboard::DARK).is_empty();
            one_shade && (self.all(Pawn) | self.all(Knight)).is_empty()
        } else {
            true
        }
    }
}
