//! Crazyhouse, in which a captured man changes sides and may be dropped in place of a move, and
//! Bughouse, in which it goes to a partner at another board.

use super::{Names, Rules};
use crate::rules::{Board, Move, MoveList};

pub(super) struct Crazyhouse;

impl Rules for Crazyhouse {
    fn names(&self) -> Names {
        let key = "crazyhouse";
        Names { key, tag: "Crazyhouse", uci: Some(key), others: &["zh", "house"] }
    }

    fn moves(&self, board: &Board) -> MoveList {
        board.moves_and_drops()
    }

    fn finish_move(&self, before: &Board, made: Move, next: &mut Board) {
        next.promoted = before.promoted_after(made);
        if let Some(kind) = before.pocketed_by(made) {
            next.pockets[before.turn].add(kind, 1);
        }
    }

    fn shows_material(&self) -> bool {
        false
    }
}

/// One of its two boards. `record/partner.rs` fills the pockets.
pub(super) struct Bughouse;

impl Rules for Bughouse {
    fn names(&self) -> Names {
        Names { key: "bughouse", tag: "Bughouse", uci: None, others: &[] }
    }

    fn moves(&self, board: &Board) -> MoveList {
        board.moves_and_drops()
    }

    fn finish_move(&self, before: &Board, made: Move, next: &mut Board) {
        next.promoted = before.promoted_after(made);
    }

    fn shows_material(&self) -> bool {
        false
    }
}
