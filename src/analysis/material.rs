//! What a line of play wins, once its captures are over.

use crate::{
    engine::{exchange, worth},
    rules::{Board, Color, Move, PieceKind},
};

/// A line is trusted for this many half-moves, and then for as long as captures go on.
const HORIZON: usize = 7;

/// In points. It is negative for the side that is behind.
pub(crate) fn lead(board: &Board, color: Color) -> i32 {
    board.points(color) as i32 - board.points(!color) as i32
}

/// The lead of `color` after at least `plies` of `moves`, with the half-moves that it took for the
/// captures to stop.
pub(crate) fn settled_lead(
    start: &Board,
    moves: &[Move],
    plies: usize,
    color: Color,
) -> (i32, usize) {
    let mut board = *start;
    for (made, &chosen) in moves.iter().enumerate() {
        let is_quiet = !board.is_capture(chosen) && chosen.promotion().is_none();
        if made >= plies && is_quiet && !board.in_check() {
            return (lead(&board, color), made);
        }
        board = board.after(chosen);
    }
    // The line may stop with a capture still to come.
    let captures = board.legal_moves().into_iter().filter(|&legal| board.is_capture(legal));
    let due = captures.map(|capture| exchange(&board, capture)).max().unwrap_or(0).max(0);
    let due = due / worth(PieceKind::Pawn);
    (lead(&board, color) - if board.turn == color { 0 } else { due }, moves.len())
}

/// What the side to move gains over a lead of `from` and then keeps, with how many half-moves
/// show it. `None` unless that is at least a point.
pub(super) fn winnings(start: &Board, moves: &[Move], from: i32) -> Option<(i32, usize)> {
    let stages: Vec<_> = (1..=HORIZON)
        .step_by(2)
        .map(|plies| settled_lead(start, moves, plies, start.turn))
        .map(|(lead, plies)| (lead - from, plies))
        .collect();
    let &(kept, _) = stages.last()?;
    // The earliest stage from which the gain stays about what it is in the end.
    let enough = kept.clamp(1, 2);
    let lasting = stages.iter().rev().take_while(|&&(gain, _)| gain >= enough).last()?;
    Some((lasting.0.min(kept), lasting.1))
}
