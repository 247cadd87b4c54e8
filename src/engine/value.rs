//! What a position is worth to the side to move.

use std::ops::Neg;

/// The longest line that a search follows, in half-moves.
pub(super) const MOST_PLIES: usize = 128;
/// Mating now. Each half-move until the mate takes one off.
pub(super) const MATE: i32 = 30_000;
/// Anything from here up is a mate.
pub(super) const LEAST_MATE: i32 = MATE - 1_000;
pub(super) const INFINITY: i32 = MATE + 1;

/// Centipawns, or a forced mate, which compares above any of those.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Value(pub(super) i32);

impl Value {
    /// Positive for mating, and otherwise for being mated.
    pub(crate) const fn moves_to_mate(self) -> Option<i32> {
        if self.0 >= LEAST_MATE {
            Some((MATE - self.0 + 1) / 2)
        } else if self.0 <= -LEAST_MATE {
            Some(-(MATE + self.0) / 2)
        } else {
            None
        }
    }

    /// A mate counts as more than any material.
    pub(crate) const fn as_centipawns(self) -> i32 {
        self.0
    }

    /// Winning chances from 0 to 100, by the curve that Lichess fitted to its players' games.
    pub(crate) fn chances(self) -> f32 {
        100.0 / (1.0 + (-0.003_682_08 * self.0.clamp(-1000, 1000) as f32).exp())
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
