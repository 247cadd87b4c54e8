//! One search under way: its limits, and the line that it is on.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use super::{
    history::{Context, PieceMove, SearchHistory},
    table::TranspositionTable,
};
use crate::{
    engine::{
        EnginePosition, Limits,
        value::{MAX_PLIES, MIN_MATE},
    },
    rules::{Board, Color, Move, Special},
};

/// The clock and the stop flag are looked at once in this many nodes.
const NODES_BETWEEN_LOOKS: u64 = 512;

/// What is known of one position on the line.
#[derive(Clone, Default)]
pub(super) struct Frame {
    /// `None` in check.
    pub evaluation: Option<i32>,
    /// The move being searched from here; `None` for a pass.
    pub action: Option<PieceMove>,
    /// The last quiet move that refuted a position at this ply.
    pub killer: Option<Move>,
    /// Left out, to see whether it is the only good move.
    pub excluded: Option<Move>,
    pub best_line: Vec<Move>,
}

pub(super) struct Search<'a> {
    pub table: &'a mut TranspositionTable,
    pub history: &'a mut SearchHistory,
    pub frames: Vec<Frame>,
    pub nodes: u64,
    /// The depth of the iteration under way.
    pub root_depth: i32,
    /// Once set, every score that comes back is meaningless.
    pub is_aborted: bool,
    pub began: Instant,
    /// The keys of the game's positions, and then of the line's.
    keys: Vec<u64>,
    limits: &'a Limits,
    stop: &'a AtomicBool,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        table: &'a mut TranspositionTable,
        history: &'a mut SearchHistory,
        position: &EnginePosition,
        limits: &'a Limits,
        stop: &'a AtomicBool,
    ) -> Self {
        Self {
            table,
            history,
            frames: vec![Frame::default(); MAX_PLIES + 2],
            nodes: 0,
            root_depth: 0,
            is_aborted: false,
            began: Instant::now(),
            keys: position.keys(),
            limits,
            stop,
        }
    }

    /// Counts a node, and says whether the search has to end.
    #[inline]
    pub(super) fn must_stop(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) {
            self.check_limits();
        }
        self.is_aborted |= self.limits.nodes.is_some_and(|most| self.nodes > most);
        self.is_aborted
    }

    #[cold]
    fn check_limits(&mut self) {
        let allowed = self.limits.time.map_or(Duration::MAX, |time| time.most);
        self.is_aborted |= self.began.elapsed() >= allowed || self.stop.load(Ordering::Relaxed);
    }

    /// The key of the position at the end of the line.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        self.keys.last().copied().unwrap_or_default()
    }

    /// Extends the line from `ply`, until [`Search::take_back`].
    #[inline]
    pub(super) fn make(&mut self, board: &Board, chosen: Move, ply: usize) -> Board {
        let mut next = board.after(chosen);
        if chosen.special == Special::Pass {
            // No repetition reaches back over a pass.
            next.quiet_plies = 0;
            self.frames[ply].action = None;
        } else {
            self.frames[ply].action = Some(PieceMove::of(board.turn, chosen));
        }
        self.keys.push(next.key());
        self.frames[ply + 1].best_line.clear();
        next
    }

    #[inline]
    pub(super) fn take_back(&mut self) {
        self.keys.pop();
    }

    #[inline]
    pub(super) fn context(&self, ply: usize) -> Context {
        let action = |back| self.frames[ply.checked_sub(back)?].action;
        [action(1), action(2)]
    }

    /// Makes `chosen`, and the best line after it, the best line at `ply`.
    pub(super) fn update_pv(&mut self, ply: usize, chosen: Move) {
        if let [here, next, ..] = &mut self.frames[ply..] {
            here.best_line.clear();
            here.best_line.push(chosen);
            here.best_line.extend(&next.best_line);
        }
    }

    /// One repetition within the line is a draw, as whoever chose it can choose it again.
    #[inline]
    pub(super) fn is_drawn(&self, board: &Board, ply: usize) -> bool {
        if board.quiet_plies >= 100 && !board.variant.has_pockets() {
            return board.can_move() || !board.in_check();
        }
        let (now, mut seen_in_game) = (self.keys.len() - 1, false);
        for back in (4..=usize::from(board.quiet_plies).min(now)).step_by(2) {
            if self.keys[now - back] == self.keys[now]
                && (back < ply || std::mem::replace(&mut seen_in_game, true))
            {
                return true;
            }
        }
        board.quiet_plies == 0 && Color::ALL.iter().all(|&side| board.lacks_mating_material(side))
    }

    /// The evaluation as experience corrects it, fading as the fifty-move rule nears.
    #[inline]
    pub(super) fn corrected(&self, board: &Board, evaluation: i32) -> i32 {
        // An ending that is known to be drawn stays so.
        if evaluation == 0 {
            return 0;
        }
        let faded = evaluation * (250 - i32::from(board.quiet_plies.min(100))) / 250;
        (faded + self.history.correction(board)).clamp(1 - MIN_MATE, MIN_MATE - 1)
    }
}
