//! The search below the root in the games where the margins and exchanges by which chess is pruned
//! do not hold. It is plain alpha-beta with late moves reduced.

use super::{
    history::is_quiet,
    ordering::MovePicker,
    state::Search,
    table::{Bound, TableEntry},
    tree::Window,
};
use crate::{
    engine::{
        evaluation::evaluate_variant,
        value::{INFINITY, MATE, MAX_PLIES},
    },
    rules::{Bitboard, Board, Score, Variant},
};

/// How far past its depth a line of checks and captures is followed.
const MAX_EXTRA_PLIES: i32 = 8;
/// In centipawns, having no move in Bughouse until a partner sends one.
const WAITING_FOR_A_MAN: i32 = -2_000;

pub(super) const fn is_pruned_as_chess(variant: Variant) -> bool {
    matches!(variant, Variant::Standard | Variant::Crazyhouse | Variant::Horde | Variant::Bughouse)
}

fn value_of(score: Score, board: &Board, ply: usize) -> i32 {
    match score.winner() {
        Some(winner) if winner == board.turn => MATE - ply as i32,
        Some(_) => ply as i32 - MATE,
        None => 0,
    }
}

#[cold]
pub(super) fn score_without_moves(board: &Board, ply: usize) -> i32 {
    board.outcome().map_or(WAITING_FOR_A_MAN, |outcome| value_of(outcome.score, board, ply))
}

impl Search<'_> {
    pub(super) fn search_variant(&mut self, board: &Board, ply: usize, mut window: Window) -> i32 {
        let rules = board.variant.rules();
        if let Some(end) = rules.decided(board) {
            return value_of(end.score, board, ply);
        }
        if self.must_stop() || self.is_drawn(board, ply) {
            return 0;
        }
        if ply >= MAX_PLIES || window.depth <= -MAX_EXTRA_PLIES {
            return evaluate_variant(board);
        }
        let known = self.table.find(self.key(), ply);
        if let Some(known) = known
            && !window.is_principal()
            && known.depth >= window.depth
            && known.is_decisive_about(window.beta)
        {
            return known.score;
        }

        let mut picker = MovePicker::new(self.frames[ply].killer, self.context(ply));
        picker.gather(board, Bitboard::ALL, known.and_then(|known| known.best), |_| true);
        let choices = picker.len();
        if choices == 0 {
            return score_without_moves(board, ply);
        }
        let is_forced = board.in_check() || !rules.compulsory_captures(board).is_empty();
        let mut note = TableEntry {
            best: None,
            score: -INFINITY,
            evaluation: 0,
            depth: window.depth.max(0),
            bound: Bound::AtMost,
            was_principal: false,
        };
        let may_stand = window.depth <= 0 && !is_forced;
        if may_stand {
            note.score = evaluate_variant(board);
            if note.score >= window.beta {
                return note.score;
            }
            window.alpha = window.alpha.max(note.score);
        }
        let is_extended = is_forced && choices <= 2 && (ply as i32) < 2 * self.root_depth;
        let depth = window.depth - i32::from(!is_extended);

        let mut count = 0;
        while let Some(chosen) = picker.next(board, self.history) {
            let is_quiet = is_quiet(board, chosen);
            if may_stand && is_quiet && rules.decided(&board.after(chosen)).is_none() {
                continue;
            }
            count += 1;
            let is_late = is_quiet && !is_forced && count > 4;
            let reduction = (count > 1).then(|| i32::from(is_late) * (1 + count / 16));
            let score = self.try_move(board, ply, chosen, Window { depth, ..window }, reduction);
            if self.is_aborted {
                return 0;
            }
            note.score = note.score.max(score);
            if score > window.alpha {
                (window.alpha, note.best, note.bound) = (score, Some(chosen), Bound::Exact);
                self.update_pv(ply, chosen);
            }
            if score >= window.beta {
                note.bound = Bound::AtLeast;
                self.frames[ply].killer = Some(chosen).filter(|_| is_quiet);
                let bonus = (100 * note.depth * note.depth).min(2_000);
                self.history.update(board, chosen, self.context(ply), bonus);
                break;
            }
        }
        self.table.store(self.key(), ply, note);
        note.score
    }
}
