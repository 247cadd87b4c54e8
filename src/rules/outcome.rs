//! How games end.

use super::{Board, Color};

/// Who won, if anyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    Win(Color),
    Draw,
}

impl Score {
    pub(crate) const fn winner(self) -> Option<Color> {
        match self {
            Self::Win(winner) => Some(winner),
            Self::Draw => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    DeadPosition,
    Fivefold,
    SeventyFiveMoves,
    Threefold,
    FiftyMoves,
    Agreement,
    /// By this side.
    Resignation(Color),
    /// This side's flag fell.
    Timeout(Color),
    /// Someone else's file gives the result but no reason.
    Recorded,
}

impl Ending {
    /// The side that loses unless its opponent cannot mate (Articles 5.1.2 and 6.9).
    pub(crate) const fn conceded_by(self) -> Option<Color> {
        match self {
            Self::Resignation(loser) | Self::Timeout(loser) => Some(loser),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub score: Score,
    pub ending: Ending,
}

impl Outcome {
    pub(crate) const fn draw(ending: Ending) -> Self {
        Self { score: Score::Draw, ending }
    }
}

impl Board {
    /// How a declared `ending` comes out by the material rule, which a search may yet overturn.
    pub(crate) fn outcome_by_material(&self, ending: Ending) -> Outcome {
        match ending.conceded_by() {
            Some(loser) if !self.lacks_mating_material(!loser) => {
                Outcome { score: Score::Win(!loser), ending }
            }
            _ => Outcome::draw(ending),
        }
    }

    /// The endings that need neither history nor search.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if !self.can_move() {
            Some(if self.in_check() {
                Outcome { score: Score::Win(!self.turn), ending: Ending::Checkmate }
            } else {
                Outcome::draw(Ending::Stalemate)
            })
        } else {
            let hopeless = Color::ALL.into_iter().all(|color| self.lacks_mating_material(color));
            hopeless.then_some(Outcome::draw(Ending::InsufficientMaterial))
        }
    }
}
