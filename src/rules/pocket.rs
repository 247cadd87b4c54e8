//! Captured men that wait to be dropped back on the board.

use super::{
    Bitboard, Board, Color, Move, MoveList, PieceKind, Position, Special, Variant, attacks,
};

/// How many men of each kind one side holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pocket([u8; 5]);

impl Pocket {
    pub(crate) const EMPTY: Self = Self([0; 5]);
    pub(crate) const KINDS: [PieceKind; 5] =
        [PieceKind::Pawn, PieceKind::Knight, PieceKind::Bishop, PieceKind::Rook, PieceKind::Queen];

    pub(crate) fn count(self, kind: PieceKind) -> u8 {
        self.0.get(kind as usize).copied().unwrap_or(0)
    }

    pub(crate) fn len(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// Each kind that it has, with how many.
    pub(crate) fn men(self) -> impl DoubleEndedIterator<Item = (PieceKind, u8)> {
        Self::KINDS.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }

    /// A king never goes in, and no count falls below nothing.
    pub(crate) fn add(&mut self, kind: PieceKind, men: i8) {
        if let Some(count) = self.0.get_mut(kind as usize) {
            *count = count.saturating_add_signed(men);
        }
    }

    pub(super) fn bits(self) -> Bitboard {
        Bitboard(self.0.into_iter().fold(0, |bits, count| bits << 8 | u64::from(count)))
    }
}

impl Move {
    pub(crate) const fn drop(kind: PieceKind, to: Position) -> Self {
        Self { kind, from: to, to, special: Special::Drop }
    }

    /// Whether it puts a man from a pocket on the board. Its origin is then its destination.
    pub const fn is_drop(self) -> bool {
        matches!(self.special, Special::Drop)
    }
}

impl Board {
    /// Where a man of that kind could stand.
    pub(crate) const fn drop_area(kind: PieceKind) -> Bitboard {
        if matches!(kind, PieceKind::Pawn) {
            Bitboard(!Bitboard::BACK_RANKS.0)
        } else {
            Bitboard::ALL
        }
    }

    /// The empty squares on which a drop would leave the king safe.
    pub(super) fn safe_for_drops(&self) -> Bitboard {
        let checkers = self.checkers_of(self.turn);
        match checkers.first() {
            None => !self.occupied(),
            Some(_) if checkers.several() => Bitboard::NONE,
            Some(checker) => attacks::between(self.king(self.turn), checker),
        }
    }

    pub(super) fn moves_and_drops(&self) -> MoveList {
        let (mut moves, safe) = (self.standard_moves(), self.safe_for_drops());
        for (kind, _) in self.pockets[self.turn].men() {
            moves.extend((safe & Self::drop_area(kind)).into_iter().map(|to| Move::drop(kind, to)));
        }
        moves
    }

    /// What the man that `chosen` takes is in a pocket. A promoted piece is a pawn again.
    pub(crate) fn pocketed_by(&self, chosen: Move) -> Option<PieceKind> {
        let taken = self.captured_by(chosen)?;
        Some(if self.promoted.contains(chosen.to) { PieceKind::Pawn } else { taken })
    }

    pub(super) fn promoted_after(&self, made: Move) -> Bitboard {
        let is_promoted = made.promotion().is_some() || self.promoted.contains(made.from);
        let others = self.promoted & !(Bitboard::of(made.from) | Bitboard::of(made.to));
        if is_promoted { others | Bitboard::of(made.to) } else { others }
    }

    pub(super) fn after_drop(&self, chosen: Move) -> Self {
        let (us, mut next) = (self.turn, *self);
        next.toggle(chosen.kind.of(us), chosen.to);
        next.pockets[us].add(chosen.kind, -1);
        (next.turn, next.passed_square) = (!us, None);
        next.move_number = self.move_number.saturating_add(u32::from(us == Color::Black));
        // As in python-chess, not even a pawn resets the count. In Bughouse nothing repeats across a drop.
        let is_quiet = self.variant != Variant::Bughouse;
        next.quiet_plies = if is_quiet { self.quiet_plies.saturating_add(1) } else { 0 };
        next
    }

    /// For reading one board of Bughouse by itself, where any man may have come from the other.
    pub(crate) fn with_any_men(mut self) -> Self {
        if self.variant == Variant::Bughouse {
            self.pockets[self.turn] = Pocket([1; 5]);
        }
        self
    }
}
