//! Plays out the captures at the end of a line, so that no position is judged in mid-exchange.

use super::{
    ordering::MovePicker,
    state::Search,
    table::{Bound, TableEntry},
    variants::score_without_moves,
};
use crate::{
    engine::{
        evaluation::evaluate,
        exchange::gains_at_least,
        value::{MATE, MAX_PLIES, MIN_MATE},
    },
    rules::{Bitboard, Board, Move, PieceKind},
};

/// A position this far below what is needed takes a capture that wins something.
const HOPELESS: i32 = 110;

impl Search<'_> {
    pub(super) fn quiesce(&mut self, board: &Board, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        if self.must_stop() || self.is_drawn(board, ply) {
            return 0;
        }
        if ply >= MAX_PLIES {
            return evaluate(board);
        }
        let (key, in_check) = (self.key(), board.in_check());
        let known = self.table.find(key, ply);
        if let Some(known) = known
            && beta - alpha == 1
            && known.is_decisive_about(beta)
        {
            return known.score;
        }

        let mut note = TableEntry {
            best: None,
            score: ply as i32 - MATE,
            evaluation: known.map_or_else(|| evaluate(board), |known| known.evaluation),
            depth: 0,
            bound: Bound::AtMost,
            was_principal: known.is_some_and(|known| known.was_principal),
        };
        let standing = self.corrected(board, note.evaluation);
        if !in_check {
            // Stalemate is worth looking for only where it is likely.
            if !board.has_pieces(board.turn) && !board.can_move() {
                return score_without_moves(board, ply);
            }
            note.score = match known {
                Some(known) if known.is_decisive_about(standing) => known.score,
                _ => standing,
            };
            if note.score >= beta {
                if known.is_none() {
                    self.table.store(key, ply, TableEntry { bound: Bound::Unknown, ..note });
                }
                return note.score;
            }
            alpha = alpha.max(note.score);
        }

        let mut picker = MovePicker::new(None, self.context(ply));
        let targets = if in_check { Bitboard::ALL } else { noisy_targets(board) };
        let is_wanted = |found: Move| match found.promotion() {
            Some(kind) => kind == PieceKind::Queen,
            None => in_check || board.is_capture(found),
        };
        picker.gather(board, targets, known.and_then(|known| known.best), is_wanted);
        while let Some(chosen) = picker.next(board, self.history) {
            if note.score > -MIN_MATE {
                let must_win_material = !in_check && standing + HOPELESS <= alpha;
                if in_check && !board.is_capture(chosen)
                    || !gains_at_least(board, chosen, must_win_material.into())
                {
                    continue;
                }
            }
            let next = self.make(board, chosen, ply);
            let score = -self.quiesce(&next, ply + 1, -beta, -alpha);
            self.take_back();
            if self.is_aborted {
                return 0;
            }
            note.score = note.score.max(score);
            if score > alpha {
                (alpha, note.best) = (score, Some(chosen));
                self.update_pv(ply, chosen);
            }
            if score >= beta {
                note.bound = Bound::AtLeast;
                break;
            }
        }
        self.table.store(key, ply, note);
        note.score
    }
}

/// The squares on which something can be taken, or a pawn can promote.
fn noisy_targets(board: &Board) -> Bitboard {
    let (us, pawns) = (board.turn, board.pieces(board.turn, PieceKind::Pawn));
    let promotions = pawns.shifted(us.forward()) & Bitboard::BACK_RANKS;
    board.side(!us) | promotions | board.passed_square.map_or(Bitboard::NONE, Bitboard::of)
}
