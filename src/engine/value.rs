//! What a position is worth to the side to move.

use std::ops::Neg;

use crate::rules::Color;

/// The longest line that a search follows, in half-moves.
pub(super) const MAX_PLIES: usize = 128;
/// Mating now. Each half-move until the mate takes one off.
pub(super) const MATE: i32 = 30_000;
/// Anything from here up is a mate.
pub(super) const MIN_MATE: i32 = MATE - 1_000;
pub(super) const INFINITY: i32 = MATE + 1;

/// In centipawns. A smaller lead than this is a level game.
const CLEAR_LEAD: i32 = 120;

/// Centipawns, or a forced mate, which compares above any of those.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Value(pub(super) i32);

impl Value {
    pub(crate) fn centipawns(centipawns: i32) -> Self {
        Self(centipawns.clamp(1 - MIN_MATE, MIN_MATE - 1))
    }

    /// Mating in that many moves, or being mated if it is 0 or less.
    pub(crate) fn mate_in(moves: i32) -> Self {
        match moves.clamp(-499, 499) {
            moves @ 1.. => Self(MATE - (2 * moves - 1)),
            moves => Self(-MATE - 2 * moves),
        }
    }

    /// Positive for mating, and otherwise for being mated.
    pub(crate) const fn moves_to_mate(self) -> Option<i32> {
        if self.0.abs() >= MIN_MATE {
            Some(self.0.signum() * ((MATE - self.0.abs() + 1) / 2))
        } else {
            None
        }
    }

    pub(crate) const fn is_mating(self) -> bool {
        self.0 >= MIN_MATE
    }

    pub(crate) const fn is_mated(self) -> bool {
        self.0 <= -MIN_MATE
    }

    /// For the side whose best move has led here.
    pub(super) const fn one_ply_earlier(self) -> Self {
        Self(if self.0.abs() >= MIN_MATE { self.0.signum() - self.0 } else { -self.0 })
    }

    /// The same from White's side, if it is from the side of `turn`.
    pub(crate) fn for_white(self, turn: Color) -> Self {
        if turn == Color::White { self } else { -self }
    }

    /// Who stands clearly better, if it is from White's side.
    pub(crate) fn leader(self) -> Option<Color> {
        (self.0.abs() >= CLEAR_LEAD).then_some(if self.0 > 0 { Color::White } else { Color::Black })
    }

    /// As `[%eval]` has it: `0.35` or `#-3`.
    pub(crate) fn text(self) -> String {
        match self.moves_to_mate() {
            Some(moves) => format!("#{moves}"),
            None => format!("{:.2}", self.0 as f32 / 100.0),
        }
    }

    /// Reads [`Value::text`], with any depth after it. `#0` is mate against `turn`.
    pub(crate) fn from_text(text: &str, turn: Color) -> Option<Self> {
        let text = text.split(',').next()?.trim();
        match text.strip_prefix('#').map(str::parse) {
            Some(Ok(0)) => Some(Self::mate_in(0).for_white(turn)),
            Some(moves) => moves.ok().map(Self::mate_in),
            None => {
                text.parse().ok().map(|pawns: f32| Self::centipawns((100.0 * pawns).round() as i32))
            }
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
