//! What a position is worth without searching: counted terms, times weights fitted to self-play.
//!
//! Each term has a middlegame and an endgame weight, blended by the material that is left.

mod crazyhouse;
mod endings;
mod king_and_pawn;
mod kings;
mod pawns;
mod pieces;
mod sum;
pub(super) mod terms;
mod variants;
mod weights;

#[cfg(feature = "unstable-tuning")]
pub(super) use {
    endings::known_value,
    sum::{blend, count_terms},
    weights::WEIGHTS,
};

pub(super) use sum::evaluate;
pub(super) use variants::evaluate_variant;
