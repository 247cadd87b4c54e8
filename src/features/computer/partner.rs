//! How the computer listens to its partner in Bughouse.

use std::time::Instant;

use crate::{
    game::{Table, Wish, Wishes},
    rules::{Board, Move, Pocket},
};

/// What can change while the position stands. It makes the computer think again.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct PartnerNews {
    pocket: Pocket,
    pub wish: Option<Wish>,
}

impl PartnerNews {
    pub(super) fn of(game: &Table, wishes: &Wishes) -> Self {
        let turn = game.board().turn;
        Self { pocket: game.board().pockets[turn], wish: wishes[turn] }
    }
}

/// The captures that would bring the man wished for, and cost little. It chooses among them, if
/// there are any and it has no mate.
pub(super) fn granting(board: &Board, wish: Option<Wish>) -> Vec<Move> {
    let Some(Wish::Man(kind)) = wish else { return Vec::new() };
    let mut moves = board.legal_moves();
    let has_mate = moves.iter().any(|&it| mates(board, it));
    moves.retain(|&it| {
        let is_guarded =
            || board.after(it).attackers(it.to, !board.turn, board.after(it).occupied()).any();
        !has_mate
            && board.pocketed_by(it) == Some(kind)
            && (it.kind.points() <= kind.points() + 2 || !is_guarded())
    });
    moves
}

/// It waits when asked, until it is low on time.
pub(super) fn waits(game: &Table, chosen: Move, wish: Option<Wish>, now: Instant) -> bool {
    wish == Some(Wish::Wait)
        && !game.is_low_on_time(game.board().turn, now)
        && !mates(game.board(), chosen)
}

fn mates(board: &Board, chosen: Move) -> bool {
    board.after(chosen).winner() == Some(board.turn)
}
