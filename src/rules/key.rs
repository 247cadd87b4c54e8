//! A position's hash.

use super::{Bitboard, Board, Color, PieceKind, attacks};

impl Board {
    /// Equal for positions that repeat each other, and almost never for others.
    ///
    /// It is mixed from the bitboards when asked for, so that making a move pays nothing for it.
    #[inline(always)]
    pub(crate) fn key(&self) -> u64 {
        use PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};

        let passed = self.passed_square.map_or(Bitboard::NONE, Bitboard::of);
        let takers = attacks::pawns(self.turn, self.pieces(self.turn, Pawn));
        let rights = self.castling | passed & takers;
        let [white, black] = Color::ALL.map(|color| self.checks[color]);
        let rest = u32::from_le_bytes([self.turn as u8, self.variant as u8, white, black]);
        let state = key_of([self.side(Color::White), rights, Bitboard(rest.into())]);
        let kinds = [Pawn, Knight, Bishop, Rook, Queen, King].map(|kind| self.all(kind));
        let key = state.rotate_left(32) ^ key_of(kinds);
        if self.variant.is_standard() { key } else { key ^ self.key_of_pockets() }
    }

    #[inline(never)]
    fn key_of_pockets(&self) -> u64 {
        key_of([
            self.pockets[Color::White].bits(),
            self.pockets[Color::Black].bits(),
            self.promoted,
        ])
    }
}

/// Mixes sets of squares into a number that depends on every bit, and on their order.
#[inline]
pub(crate) fn key_of<const N: usize>(sets: [Bitboard; N]) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let scramble = |value: u64| {
        let product = u128::from(value) * u128::from(ODD);
        product as u64 ^ (product >> 64) as u64
    };
    scramble(sets.into_iter().fold(ODD, |key, set| scramble(key ^ set.0)))
}
