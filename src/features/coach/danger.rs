//! Whether a move loses a piece or allows mate, and how.

use std::sync::atomic::AtomicBool;

use crate::{
    analysis::{lead, settled_lead},
    engine::{EnginePosition, Variation, quick_search},
    rules::{Board, Move},
};

const NODES: u64 = 15_000;
/// A longer mate is no lesson to someone who wants a coach.
const LONGEST_MATE: i32 = 3;
/// A move is questioned if it costs this many centipawns, and this many points soon after.
const MIN_COST: i32 = 170;
const MIN_POINTS: i32 = 2;

/// The best line before a move, and the one that punishes it.
#[derive(Clone, Debug)]
pub(super) struct Danger {
    pub better: Variation,
    pub refutation: Variation,
}

/// What is wrong with `chosen`. A loss that every move suffers is not this one's fault.
pub(super) fn danger_of(
    before: &EnginePosition,
    chosen: Move,
    stop: &AtomicBool,
) -> Option<Danger> {
    let mut after = before.clone();
    after.play(chosen);
    let (better, refutation) =
        (quick_search(before, NODES, stop)?, quick_search(&after, NODES, stop)?);
    if better.moves.first() == Some(&chosen) || better.value.is_mated() {
        return None;
    }
    let us = before.board().turn;
    let lead_after =
        |start: &Board, moves: &[Move], plies: usize| settled_lead(start, moves, plies, us).0;
    let kept = lead_after(before.board(), &better.moves, 5).min(lead(before.board(), us));
    // A sacrifice that wins is no mistake, even if another move wins sooner.
    let loses_material = before.board().variant.is_standard()
        && better.value.as_centipawns() + refutation.value.as_centipawns() >= MIN_COST
        && !refutation.value.is_mated()
        && kept - lead_after(after.board(), &refutation.moves, 4) >= MIN_POINTS;
    let allows_mate = matches!(refutation.value.moves_to_mate(), Some(1..=LONGEST_MATE));
    (allows_mate || loses_material).then_some(Danger { better, refutation })
}
