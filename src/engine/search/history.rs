//! What the search has learnt so far: which moves tend to be good, and how the evaluation errs.

use crate::rules::{Bitboard, Board, Color, Move, PieceKind, key_of};

/// No merit grows past this.
const MAX_MERIT: i32 = 16_384;
const DEEDS: usize = 2 * 6 * 64;
const CORRECTIONS: usize = 1 << 14;

/// A move as side, kind and target, which is what makes moves alike across positions.
#[derive(Clone, Copy)]
pub(super) struct PieceMove(usize);

impl PieceMove {
    pub(super) const fn of(color: Color, chosen: Move) -> Self {
        Self((color as usize * 6 + chosen.kind as usize) * 64 + chosen.to.index())
    }
}

/// The last move and the one before, where there were any.
pub(super) type Context = [Option<PieceMove>; 2];

pub(super) struct SearchHistory {
    /// By side, origin and target.
    quiet: Vec<i16>,
    /// By an earlier move and this one.
    follow_ups: Vec<i16>,
    /// By move and victim.
    captures: Vec<i16>,
    /// By part of the position, its key and the side to move.
    corrections: Vec<i16>,
}

impl Default for SearchHistory {
    fn default() -> Self {
        Self {
            quiet: vec![0; 2 * 64 * 64],
            follow_ups: vec![0; DEEDS * DEEDS],
            captures: vec![0; DEEDS * 6],
            corrections: vec![0; 3 * CORRECTIONS * 2],
        }
    }
}

impl SearchHistory {
    #[inline]
    pub(super) fn quiet_score(&self, us: Color, chosen: Move, context: Context) -> i32 {
        let mut merit = i32::from(self.quiet[quiet_index(us, chosen)]);
        for earlier in context.into_iter().flatten() {
            merit += i32::from(self.follow_ups[earlier.0 * DEEDS + PieceMove::of(us, chosen).0]);
        }
        merit
    }

    #[inline]
    pub(super) fn capture_score(&self, board: &Board, chosen: Move) -> i32 {
        self.captures[capture_index(board, chosen)].into()
    }

    pub(super) fn update(&mut self, board: &Board, chosen: Move, context: Context, update: i32) {
        if !is_quiet(board, chosen) {
            return apply_bonus(&mut self.captures[capture_index(board, chosen)], update);
        }
        apply_bonus(&mut self.quiet[quiet_index(board.turn, chosen)], update);
        for earlier in context.into_iter().flatten() {
            apply_bonus(
                &mut self.follow_ups[earlier.0 * DEEDS + PieceMove::of(board.turn, chosen).0],
                update,
            );
        }
    }

    /// What searches have added to the evaluation where the pawns or the pieces stood like this.
    #[inline]
    pub(super) fn correction(&self, board: &Board) -> i32 {
        let parts = correction_indices(board).into_iter().map(|index| self.corrections[index]);
        parts.map(i32::from).sum::<i32>() / 300
    }

    pub(super) fn update_correction(&mut self, board: &Board, error: i32, depth: i32) {
        for index in correction_indices(board) {
            apply_bonus(&mut self.corrections[index], (2 * error * depth).clamp(-4_000, 4_000));
        }
    }
}

#[inline]
pub(super) fn is_quiet(board: &Board, chosen: Move) -> bool {
    !board.is_capture(chosen) && chosen.promotion().is_none()
}

/// Moves less the nearer the merit is to its limit.
fn apply_bonus(merit: &mut i16, update: i32) {
    *merit += (update - i32::from(*merit) * update.abs() / MAX_MERIT) as i16;
}

const fn quiet_index(us: Color, chosen: Move) -> usize {
    (us as usize * 64 + chosen.from.index()) * 64 + chosen.to.index()
}

fn capture_index(board: &Board, chosen: Move) -> usize {
    let victim = board.captured_by(chosen).unwrap_or(PieceKind::King);
    PieceMove::of(board.turn, chosen).0 * 6 + victim as usize
}

#[inline]
fn correction_indices(board: &Board) -> [usize; 3] {
    let pawns = board.all(PieceKind::Pawn);
    let index = |part: usize, pieces: Bitboard| {
        (part * CORRECTIONS + key_of([pieces]) as usize % CORRECTIONS) * 2 + board.turn as usize
    };
    let pieces = |color| board.side(color) & !pawns;
    [index(0, pawns), index(1, pieces(Color::White)), index(2, pieces(Color::Black))]
}
