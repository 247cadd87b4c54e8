//! What the search has learnt so far: which moves tend to be good, and how the evaluation errs.

use crate::rules::{Board, Color, Move, PieceKind, Squares, key_of};

/// No merit grows past this.
const MOST_MERIT: i32 = 16_384;
const DEEDS: usize = 2 * 6 * 64;
const CORRECTIONS: usize = 1 << 14;

/// A move as side, kind and target, which is what makes moves alike across positions.
#[derive(Clone, Copy)]
pub(super) struct Deed(usize);

impl Deed {
    pub(super) const fn of(color: Color, chosen: Move) -> Self {
        Self((color as usize * 6 + chosen.kind as usize) * 64 + chosen.to.index())
    }
}

/// The last move and the one before, where there were any.
pub(super) type Context = [Option<Deed>; 2];

pub(super) struct Experience {
    /// By side, origin and target.
    quiet: Vec<i16>,
    /// By an earlier deed and this one.
    follow_ups: Vec<i16>,
    /// By deed and victim.
    captures: Vec<i16>,
    /// By part of the position, its key and the side to move.
    corrections: Vec<i16>,
}

impl Default for Experience {
    fn default() -> Self {
        Self {
            quiet: vec![0; 2 * 64 * 64],
            follow_ups: vec![0; DEEDS * DEEDS],
            captures: vec![0; DEEDS * 6],
            corrections: vec![0; 3 * CORRECTIONS * 2],
        }
    }
}

impl Experience {
    #[inline]
    pub(super) fn quiet_merit(&self, us: Color, chosen: Move, context: Context) -> i32 {
        let mut merit = i32::from(self.quiet[quiet_index(us, chosen)]);
        for earlier in context.into_iter().flatten() {
            merit += i32::from(self.follow_ups[earlier.0 * DEEDS + Deed::of(us, chosen).0]);
        }
        merit
    }

    #[inline]
    pub(super) fn capture_merit(&self, board: &Board, chosen: Move) -> i32 {
        self.captures[capture_index(board, chosen)].into()
    }

    pub(super) fn reward(&mut self, board: &Board, chosen: Move, context: Context, reward: i32) {
        if !is_quiet(board, chosen) {
            return nudge(&mut self.captures[capture_index(board, chosen)], reward);
        }
        nudge(&mut self.quiet[quiet_index(board.turn, chosen)], reward);
        for earlier in context.into_iter().flatten() {
            nudge(&mut self.follow_ups[earlier.0 * DEEDS + Deed::of(board.turn, chosen).0], reward);
        }
    }

    /// What searches have added to the evaluation where the pawns or the pieces stood like this.
    #[inline]
    pub(super) fn correction(&self, board: &Board) -> i32 {
        let parts = correction_indices(board).into_iter().map(|index| self.corrections[index]);
        parts.map(i32::from).sum::<i32>() / 300
    }

    pub(super) fn learn_error(&mut self, board: &Board, error: i32, depth: i32) {
        for index in correction_indices(board) {
            nudge(&mut self.corrections[index], (2 * error * depth).clamp(-4_000, 4_000));
        }
    }
}

#[inline]
pub(super) fn is_quiet(board: &Board, chosen: Move) -> bool {
    !board.is_capture(chosen) && chosen.promotion().is_none()
}

/// Moves less the nearer the merit is to its limit.
fn nudge(merit: &mut i16, reward: i32) {
    *merit += (reward - i32::from(*merit) * reward.abs() / MOST_MERIT) as i16;
}

const fn quiet_index(us: Color, chosen: Move) -> usize {
    (us as usize * 64 + chosen.from.index()) * 64 + chosen.to.index()
}

fn capture_index(board: &Board, chosen: Move) -> usize {
    let victim = board.captured_by(chosen).unwrap_or(PieceKind::King);
    Deed::of(board.turn, chosen).0 * 6 + victim as usize
}

#[inline]
fn correction_indices(board: &Board) -> [usize; 3] {
    let pawns = board.all(PieceKind::Pawn);
    let index = |part: usize, men: Squares| {
        (part * CORRECTIONS + key_of([men]) as usize % CORRECTIONS) * 2 + board.turn as usize
    };
    let pieces = |color| board.side(color) & !pawns;
    [index(0, pawns), index(1, pieces(Color::White)), index(2, pieces(Color::Black))]
}
