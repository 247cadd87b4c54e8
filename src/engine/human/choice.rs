//! Drawing one move from the model's odds.

use fastrand::Rng;

use super::{features::candidates, model::FITTED};
use crate::{engine::Situation, rules::Move};

/// How one level uses the model.
#[derive(Clone, Copy)]
pub(crate) struct Manner {
    /// Whose moves are imitated.
    pub rating: u16,
    /// Above 1, the likelier moves gain. Each of a person's odd moves has its reason, and drawing
    /// them all blindly would play worse than any person does.
    pub focus: f32,
    /// What a move's appeal loses for each point of winning chances that it throws away.
    pub care: f32,
}

/// The move, and from 0 to 1 how open the choice was. `None` if there is no legal move.
pub(crate) fn choose(
    situation: &Situation,
    among: &[Move],
    manner: Manner,
    dice: &mut Rng,
) -> Option<(Move, f32)> {
    let mut candidates = candidates(situation, manner.rating);
    candidates.retain(|candidate| among.is_empty() || among.contains(&candidate.chosen));
    let appeals: Vec<f32> = candidates
        .iter()
        .map(|candidate| manner.focus * FITTED.appeal(candidate).0 - manner.care * candidate.loss)
        .collect();
    let most = appeals.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = appeals.iter().map(|appeal| (appeal - most).exp()).collect();
    let total: f32 = odds.iter().sum();

    let mut left = dice.f32() * total;
    let drawn = odds.iter().position(|odds| {
        left -= odds;
        left <= 0.0
    });
    Some((candidates.get(drawn.unwrap_or(0))?.chosen, 1.0 - 1.0 / total))
}
