//! How games end.

use super::{Board, Color, Variant, variant::VariantEnd};

/// Who won, if anyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    Win(Color),
    Draw,
}

impl Score {
    /// The same result for partners, who have the other colours.
    pub(crate) fn reversed(self) -> Self {
        self.winner().map_or(Self::Draw, |winner| Self::Win(!winner))
    }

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
    /// By the rule of a game other than standard chess, which [`Board::variant_end`] names.
    VariantEnd,
    /// By this side.
    Resignation(Color),
    /// This side's flag fell.
    Timeout(Color),
    /// In Bughouse, the partners' game has decided the match.
    OtherBoard,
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

    pub(crate) fn variant_end(&self) -> Option<VariantEnd> {
        let rules = self.variant.rules();
        let is_stuck = |_: &VariantEnd| !self.is_partial() && !self.can_move();
        rules.decided(self).or_else(|| rules.without_moves(self).filter(is_stuck))
    }

    /// Who has won on the board, by checkmate or by the game's own rule.
    pub(crate) fn winner(&self) -> Option<Color> {
        match self.variant_end() {
            Some(end) => end.score.winner(),
            None => (self.in_check() && !self.can_move() && !self.waits_for_a_man())
                .then_some(!self.turn),
        }
    }

    /// Whether having no move is no ending here, as a man may yet come that could be dropped.
    pub(crate) fn waits_for_a_man(&self) -> bool {
        self.variant == Variant::Bughouse && self.safe_for_drops().any()
    }

    /// Checkmate or stalemate.
    pub(crate) fn is_king_stuck(&self) -> bool {
        self.outcome().is_some_and(|it| matches!(it.ending, Ending::Checkmate | Ending::Stalemate))
    }

    /// The endings that need neither history nor search.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if let Some(VariantEnd { score, .. }) = self.variant_end() {
            Some(Outcome { score, ending: Ending::VariantEnd })
        } else if self.is_partial() {
            None
        } else if !self.can_move() && !self.waits_for_a_man() {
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
