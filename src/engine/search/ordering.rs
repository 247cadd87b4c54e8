//! Hands out a position's moves, the likeliest to be best first.

use arrayvec::ArrayVec;

use super::history::{Context, SearchHistory, is_quiet};
use crate::{
    engine::exchange::{gains_at_least, worth},
    rules::{Bitboard, Board, MAX_MOVES, Move, PieceKind, attacks},
};

/// Lifts a capture above every quiet move, or sinks one that loses material below them.
const CAPTURE: i32 = 1_000_000;
const KILLER: i32 = CAPTURE / 2;
/// Most drops are idle, and those that check are not.
const IDLE_DROP: i32 = -3_000;
const CHECKING_DROP: i32 = 20_000;

#[inline]
pub(super) fn is_checking_drop(board: &Board, chosen: Move) -> bool {
    chosen.is_drop()
        && attacks::of(chosen.kind.of(board.turn), chosen.to, board.occupied())
            .contains(board.king(!board.turn))
}

pub(super) struct MovePicker {
    moves: ArrayVec<(Move, i32), MAX_MOVES>,
    /// The table's move, which often settles the matter before any other is rated.
    first: Option<Move>,
    killer: Option<Move>,
    context: Context,
    is_rated: bool,
}

impl MovePicker {
    #[inline(always)]
    pub(super) const fn new(killer: Option<Move>, context: Context) -> Self {
        Self { moves: ArrayVec::new_const(), first: None, killer, context, is_rated: false }
    }

    /// Takes in those moves onto `targets` that are `wanted`, with `first` ahead of the rest.
    #[inline(always)]
    pub(super) fn gather(
        &mut self,
        board: &Board,
        targets: Bitboard,
        first: Option<Move>,
        wanted: impl Fn(Move) -> bool,
    ) {
        board.for_each_move(Bitboard::ALL, targets, |found| {
            if wanted(found) {
                self.moves.push((found, 0));
            }
        });
        if let Some(first) = first
            && let Some(index) = self.moves.iter().position(|&(found, _)| found == first)
        {
            self.first = Some(self.moves.swap_remove(index).0);
        }
    }

    pub(super) fn len(&self) -> usize {
        self.moves.len() + usize::from(self.first.is_some())
    }

    pub(super) fn drop_quiet_moves(&mut self, board: &Board) {
        self.moves
            .retain(|(chosen, _)| !is_quiet(board, *chosen) || is_checking_drop(board, *chosen));
    }

    #[inline]
    pub(super) fn next(&mut self, board: &Board, history: &SearchHistory) -> Option<Move> {
        if let Some(first) = self.first.take() {
            return Some(first);
        }
        if !std::mem::replace(&mut self.is_rated, true) {
            self.rate(board, history);
        }
        loop {
            // With each place packed under its rating, the search for the best has no branch.
            let keys =
                self.moves.iter().zip(0..).map(|(&(_, rating), at)| i64::from(rating) << 16 | at);
            let index = usize::from(keys.max()? as u16);
            let (chosen, rating) = self.moves[index];
            // An exchange is played out only once its capture's turn has come.
            if rating > KILLER && !gains_at_least(board, chosen, -20) {
                self.moves[index].1 -= 2 * CAPTURE;
            } else {
                return Some(self.moves.swap_remove(index).0);
            }
        }
    }

    fn rate(&mut self, board: &Board, history: &SearchHistory) {
        for (chosen, rating) in &mut self.moves {
            *rating = match chosen.promotion() {
                Some(PieceKind::Queen) => CAPTURE + 16 * worth(PieceKind::Queen),
                Some(_) => -2 * CAPTURE,
                None if board.is_capture(*chosen) => {
                    let victim = board.captured_by(*chosen).map_or(0, worth);
                    CAPTURE + 16 * victim + history.capture_score(board, *chosen) / 2
                        - chosen.kind as i32
                }
                None if self.killer == Some(*chosen) => KILLER,
                None if chosen.is_drop() => {
                    let bias =
                        if is_checking_drop(board, *chosen) { CHECKING_DROP } else { IDLE_DROP };
                    bias + history.quiet_score(board.turn, *chosen, self.context)
                }
                None => history.quiet_score(board.turn, *chosen, self.context),
            };
        }
    }
}
