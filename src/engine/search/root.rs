//! The top of the search: deepening step by step until a limit is met.

use std::{cmp::Reverse, sync::atomic::AtomicBool, time::Duration};

use super::{history::SearchHistory, state::Search, table::TranspositionTable, tree::Window};
use crate::{
    engine::{
        EnginePosition, Limits, Value,
        value::{INFINITY, MATE, MAX_PLIES, MIN_MATE},
    },
    rules::{Board, Move},
};

/// A line of play that the search expects, and its value to the side that starts it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variation {
    pub value: Value,
    /// Empty only where the game is over.
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Report {
    pub depth: u8,
    pub nodes: u64,
    pub time: Duration,
    /// The best first. There are none if there is no legal move.
    pub lines: Vec<Variation>,
}

impl Report {
    pub(crate) fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }
}

/// Keeps what one search has learnt for the next.
pub(crate) struct Searcher {
    table: TranspositionTable,
    history: SearchHistory,
}

struct RootMove {
    chosen: Move,
    score: i32,
    reply: Vec<Move>,
    /// The nodes spent on it, which show how clear the choice is.
    nodes: u64,
}

impl Searcher {
    /// The table's usual size in MiB.
    pub(crate) const USUAL_TABLE: usize = 16;

    pub(crate) fn new(table_mebibytes: usize) -> Self {
        Self { table: TranspositionTable::new(table_mebibytes), history: SearchHistory::default() }
    }

    /// Searches until a limit is met or `stop` is set. `progress` is given each depth done.
    pub(crate) fn search(
        &mut self,
        position: &EnginePosition,
        limits: &Limits,
        stop: &AtomicBool,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        self.table.next_generation();
        let board = position.board();
        let mut search = Search::new(&mut self.table, &mut self.history, position, limits, stop);
        let mut moves = root_moves(board, &limits.candidates);
        let lines = limits.further_lines.saturating_add(1).min(moves.len());
        let (mut report, mut settled_for) = (Report::default(), 0);

        let deepest = if moves.is_empty() { 0 } else { limits.depth.unwrap_or(u8::MAX).max(1) };
        for depth in 1..=deepest.min(MAX_PLIES as u8 - 1) {
            search.root_depth = depth.into();
            for line in 0..lines {
                search.find_best(board, &mut moves[line..]);
            }
            if !search.is_aborted {
                moves[..lines].sort_by_key(|root| Reverse(root.score));
                report.depth = depth;
            }
            let is_same_move = report.best_move() == Some(moves[0].chosen);
            settled_for = if is_same_move { settled_for + 1 } else { 0 };
            report.lines = moves[..lines].iter().map(RootMove::variation).collect();
            (report.nodes, report.time) = (search.nodes, search.began.elapsed());
            progress(&report);
            if search.is_aborted || should_stop_deepening(&report, &moves, limits, settled_for) {
                break;
            }
        }
        report
    }

    /// Each legal move's value at each depth below `depths`, where depth 0 sees only captures.
    ///
    /// A value more than `margin` below the best is only a bound. Where `nodes` run out, the last
    /// depth that was finished stands for the deeper ones.
    pub(crate) fn rate_all(
        &mut self,
        position: &EnginePosition,
        depths: usize,
        margin: i32,
        nodes: u64,
    ) -> Vec<(Move, Vec<Value>)> {
        let (board, limits, stop) =
            (position.board(), Limits::nodes(nodes), AtomicBool::new(false));
        let mut search = Search::new(&mut self.table, &mut self.history, position, &limits, &stop);
        let mut rated: Vec<(Move, Vec<Value>)> =
            board.legal_moves().into_iter().map(|legal| (legal, Vec::new())).collect();
        for depth in 0..depths as i32 {
            search.root_depth = depth + 1;
            let mut best = -INFINITY;
            let mut found = Vec::new();
            for &(chosen, _) in &rated {
                let alpha = (best.min(MIN_MATE / 10) - margin).max(-INFINITY);
                let window = Window { depth, alpha, beta: INFINITY, expects_cut: false };
                let score = search.try_move(board, 0, chosen, window, None);
                best = best.max(score);
                found.push(Value(score));
            }
            for ((_, values), value) in rated.iter_mut().zip(found) {
                let earlier = values.last().copied().unwrap_or_default();
                values.push(if search.is_aborted { earlier } else { value });
            }
            rated.sort_by_key(|(_, values)| Reverse(values.last().copied()));
        }
        rated
    }
}

impl RootMove {
    fn variation(&self) -> Variation {
        let moves = [self.chosen].into_iter().chain(self.reply.iter().copied()).collect();
        Variation { value: Value(self.score), moves }
    }
}

fn root_moves(board: &Board, candidates: &[Move]) -> Vec<RootMove> {
    let mut moves = board.legal_moves();
    moves.retain(|legal| candidates.is_empty() || candidates.contains(legal));
    moves.sort_by_key(|&legal| Reverse(crate::engine::exchange(board, legal)));
    moves
        .into_iter()
        .map(|chosen| RootMove { chosen, score: 0, reply: Vec::new(), nodes: 0 })
        .collect()
}

/// Whether a search on the clock should end here. A clear choice gets less time than a close one.
fn should_stop_deepening(
    report: &Report,
    moves: &[RootMove],
    limits: &Limits,
    settled_for: u8,
) -> bool {
    let Some(budget) = limits.time else { return false };
    let plies_to_mate = MATE - moves[0].score.abs();
    if i32::from(report.depth) > 2 * plies_to_mate + 4 {
        return true;
    }
    let Some(usual) = budget.usual else { return false };
    let clarity = moves[0].nodes as f32 / report.nodes.max(1) as f32;
    let doubt = (1.55 - clarity) * (1.3 - 0.07 * f32::from(settled_for.min(7)));
    moves.len() == 1 || report.time.as_secs_f32() >= usual.as_secs_f32() * doubt
}

impl Search<'_> {
    /// Brings the best of `moves` to the front, trying a narrow window round its last score first.
    fn find_best(&mut self, board: &Board, moves: &mut [RootMove]) {
        let expected = moves[0].score;
        let mut width = if self.root_depth < 4 { 2 * INFINITY } else { 12 + expected.abs() / 32 };
        let (mut alpha, mut beta, mut depth) =
            (expected - width, expected + width, self.root_depth);
        while !self.is_aborted {
            (alpha, beta) = (alpha.max(-INFINITY), beta.min(INFINITY));
            let window = Window { depth: depth - 1, alpha, beta, expects_cut: false };
            let score = self.try_root_moves(board, moves, window);
            if score <= alpha {
                (alpha, beta, depth) = (score - width, alpha.midpoint(beta) + 1, self.root_depth);
            } else if score >= beta {
                (beta, depth) = (score + width, (depth - 1).max(self.root_depth - 2).max(1));
            } else {
                return;
            }
            width = (width + width / 2).min(2 * INFINITY);
        }
    }

    fn try_root_moves(&mut self, board: &Board, moves: &mut [RootMove], mut window: Window) -> i32 {
        let mut best = -INFINITY;
        self.frames[0].evaluation = None;
        for index in 0..moves.len() {
            let (chosen, nodes_before) = (moves[index].chosen, self.nodes);
            let lateness = (index.max(1).ilog2() * window.depth.max(1).ilog2() / 5) as i32;
            let reduction =
                (index > 0).then(|| if board.is_capture(chosen) { 0 } else { lateness });
            let score = self.try_move(board, 0, chosen, window, reduction);
            moves[index].nodes += self.nodes - nodes_before;
            if self.is_aborted {
                break;
            }
            best = best.max(score);
            if score > window.alpha {
                moves[index].score = score;
                moves[index].reply.clone_from(&self.frames[1].best_line);
                moves[..=index].rotate_right(1);
                if score >= window.beta {
                    break;
                }
                window.alpha = score;
            }
        }
        best
    }
}
