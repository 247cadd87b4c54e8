//! What a move wins or loses if both sides go on capturing on its square.

use crate::rules::{Bitboard, Board, Move, PieceKind, Special};

/// In centipawns. A king is never taken, so it counts for nothing.
pub(crate) const fn worth(kind: PieceKind) -> i32 {
    [100, 320, 320, 500, 950, 0][kind as usize]
}

/// The mover's gain in centipawns, when either side may stop capturing. Pins are not seen.
pub(crate) fn exchange(board: &Board, chosen: Move) -> i32 {
    if matches!(chosen.special, Special::Castle | Special::Pass) {
        return 0;
    }
    let mut on_square = chosen.promotion().unwrap_or(chosen.kind);
    let mut occupied = board.occupied() ^ Bitboard::of(chosen.from);
    let mut gains = [0; 37];
    gains[0] = board.captured_by(chosen).map_or(0, worth) + worth(on_square) - worth(chosen.kind);

    let attackers =
        |side, occupied: Bitboard| board.attackers(chosen.to, side, occupied) & occupied;
    let (mut side, mut captures) = (!board.turn, 0);
    while let Some((kind, taker)) = cheapest(board, attackers(side, occupied)) {
        occupied ^= taker;
        if kind == PieceKind::King && attackers(!side, occupied).any() {
            break;
        }
        gains[captures + 1] = worth(on_square) - gains[captures];
        (on_square, side, captures) = (kind, !side, captures + 1);
    }
    for capture in (0..captures).rev() {
        gains[capture] = gains[capture].min(-gains[capture + 1]);
    }
    gains[0]
}

/// Whether [`exchange`] is at least `least`, which can often be told without playing it out.
#[inline]
pub(super) fn gains_at_least(board: &Board, chosen: Move, least: i32) -> bool {
    let at_worst = board.captured_by(chosen).map_or(0, worth) - worth(chosen.kind);
    at_worst >= least || exchange(board, chosen) >= least
}

fn cheapest(board: &Board, pieces: Bitboard) -> Option<(PieceKind, Bitboard)> {
    if pieces.is_empty() {
        return None;
    }
    let of_kind = |kind| Some((kind, Bitboard::of((pieces & board.all(kind)).first()?)));
    PieceKind::ALL.into_iter().find_map(of_kind)
}
