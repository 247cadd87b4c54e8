//! The search below the root: principal variation search, with its pruning and extensions.
//!
//! Depths are in half-moves and margins in centipawns.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::{
    history::is_quiet,
    ordering::{MovePicker, is_checking_drop},
    state::Search,
    table::{Bound, TableEntry},
    variants::{is_pruned_as_chess, score_without_moves},
};
use crate::{
    engine::{
        evaluation::evaluate,
        exchange::gains_at_least,
        value::{INFINITY, MATE, MAX_PLIES, MIN_MATE},
    },
    rules::{Bitboard, Board, Move},
};

/// Reductions are added up in this many parts of a half-move.
const PLY: i32 = 1024;

static LOGARITHMS: LazyLock<[f32; 64]> =
    LazyLock::new(|| std::array::from_fn(|number| (number.max(1) as f32).ln()));

/// What is asked of one position.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// Some move is expected to reach `beta`.
    pub expects_cut: bool,
}

impl Window {
    /// Asks only whether the score reaches `beta`.
    const fn testing(beta: i32, depth: i32, expects_cut: bool) -> Self {
        Self { depth, alpha: beta - 1, beta, expects_cut }
    }

    pub(super) const fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// One position, as its search has found it before any move is tried.
struct Node<'a> {
    board: &'a Board,
    ply: usize,
    known: Option<TableEntry>,
    /// `None` in check.
    evaluation: Option<i32>,
    /// The evaluation is higher than at this side's last turn.
    is_improving: bool,
    was_principal: bool,
}

/// What a look at the table's move says.
enum Singularity {
    Extend(i32),
    /// Another move reaches this score too, which is enough.
    Cut(i32),
}

impl Search<'_> {
    pub(super) fn search(&mut self, board: &Board, ply: usize, mut window: Window) -> i32 {
        if !is_pruned_as_chess(board.variant) {
            return self.search_variant(board, ply, window);
        }
        let in_check = board.in_check();
        if window.depth <= 0 && !in_check || ply >= MAX_PLIES {
            return self.quiesce(board, ply, window.alpha, window.beta);
        }
        if self.must_stop() || self.is_drawn(board, ply) {
            return 0;
        }
        let is_principal = window.is_principal();
        window.depth = window.depth.clamp(1, MAX_PLIES as i32);
        window.alpha = window.alpha.max(ply as i32 - MATE);
        window.beta = window.beta.min(MATE - ply as i32 - 1);
        if window.alpha >= window.beta {
            return window.alpha;
        }

        let (key, is_whole) = (self.key(), self.frames[ply].excluded.is_none());
        let stored = self.table.find(key, ply);
        let known = stored.filter(|_| is_whole);
        if let Some(known) = known
            && !is_principal
            && known.depth >= window.depth
            && known.is_decisive_about(window.beta)
            && board.quiet_plies < 90
        {
            return known.score;
        }

        let raw = stored.map_or_else(|| evaluate(board), |stored| stored.evaluation);
        let evaluation = (!in_check).then(|| self.corrected(board, raw));
        let earlier =
            [2, 4].iter().find_map(|&back| self.frames[ply.checked_sub(back)?].evaluation);
        self.frames[ply].evaluation = evaluation;
        self.frames[ply + 1].killer = None;
        let node = Node {
            board,
            ply,
            known,
            evaluation,
            is_improving: evaluation > earlier,
            was_principal: is_principal || known.is_some_and(|known| known.was_principal),
        };
        if !is_principal
            && is_whole
            && let Some(score) = self.prune_before_moves(&node, window)
        {
            return score;
        }
        // A position that the table has no move for is unlikely to matter much.
        if window.depth >= 4 && is_whole && known.is_none_or(|known| known.best.is_none()) {
            window.depth -= i32::from(is_principal || window.expects_cut);
        }

        let (score, best) = self.try_moves(&node, window);
        if is_whole && !self.is_aborted {
            self.store_in_table(&node, window, raw, score, best);
        }
        score
    }

    /// A score, if the position is so good or so bad that its moves need not be tried.
    fn prune_before_moves(&mut self, node: &Node, window: Window) -> Option<i32> {
        let (board, ply, Window { depth, alpha, beta, expects_cut }) =
            (node.board, node.ply, window);
        let evaluation = node.evaluation?;
        let estimate = match node.known {
            Some(known) if known.is_decisive_about(evaluation) => known.score,
            _ => evaluation,
        };
        if beta.abs() >= MIN_MATE || estimate.abs() >= MIN_MATE {
            return None;
        }
        // A bare king's doom is a matter of mate, which no margin foretells.
        if !board.side(board.turn).several() || !board.side(!board.turn).several() {
            return None;
        }

        if depth <= 8 && estimate - 62 * (depth - i32::from(node.is_improving)) - 10 >= beta {
            return Some(estimate.midpoint(beta));
        }
        if depth <= 3 && estimate + 120 + 130 * depth <= alpha {
            let score = self.quiesce(board, ply, alpha, beta);
            if score <= alpha {
                return Some(score);
            }
        }

        // With only pawns left, having to move can be the whole trouble.
        let may_pass = board.has_pieces(board.turn) && self.context(ply)[0].is_some();
        if depth >= 3 && estimate >= beta && evaluation + 20 * depth >= beta + 80 && may_pass {
            let reduction = 4 + depth / 3 + ((estimate - beta) / 160).min(3);
            let next = self.make(board, board.pass()?, ply);
            let reply = Window::testing(1 - beta, depth - reduction, !expects_cut);
            let score = -self.search(&next, ply + 1, reply);
            self.take_back();
            if score >= beta {
                return Some(if score >= MIN_MATE { beta } else { score });
            }
        }
        None
    }

    /// The best score, with its move if it is above alpha.
    fn try_moves(&mut self, node: &Node, mut window: Window) -> (i32, Option<Move>) {
        let (board, ply) = (node.board, node.ply);
        let (excluded, context) = (self.frames[ply].excluded, self.context(ply));
        let favourite = node.known.and_then(|known| known.best);
        let mut picker = MovePicker::new(self.frames[ply].killer, context);
        picker.gather(board, Bitboard::ALL, favourite, |_| true);

        let (mut best_score, mut best, mut count) = (-INFINITY, None, 0);
        let mut failures = ArrayVec::<Move, 32>::new();
        while let Some(chosen) = picker.next(board, self.history) {
            if Some(chosen) == excluded {
                continue;
            }
            count += 1;
            let reduction = self.reduction(node, window, chosen, count);
            if best_score > -MIN_MATE && board.has_pieces(board.turn) {
                let depth_left = (window.depth - reduction / PLY).max(0);
                if is_quiet(board, chosen)
                    && are_quiet_moves_futile(node, window, depth_left, count)
                    && !is_checking_drop(board, chosen)
                {
                    picker.drop_quiet_moves(board);
                    continue;
                }
                if self.is_too_poor(node, window.depth, depth_left, chosen) {
                    continue;
                }
            }

            let mut depth = window.depth - 1;
            if Some(chosen) == favourite {
                match self.singularity(node, window, chosen) {
                    Singularity::Extend(plies) => depth += plies,
                    Singularity::Cut(score) => return (score, None),
                }
            }
            let reduction = (count > 1).then_some(reduction / PLY);
            let score = self.try_move(board, ply, chosen, Window { depth, ..window }, reduction);
            if self.is_aborted {
                return (0, None);
            }

            best_score = best_score.max(score);
            if score > window.alpha {
                best = Some(chosen);
                self.update_pv(ply, chosen);
                if score >= window.beta {
                    self.update_on_cutoff(node, window.depth, chosen, &failures);
                    break;
                }
                window.alpha = score;
            } else if !failures.is_full() {
                failures.push(chosen);
            }
        }

        match count {
            0 if excluded.is_some() => (window.alpha, None),
            0 => (score_without_moves(board, ply), None),
            _ => (best_score, best),
        }
    }

    /// Searches the position after `chosen` to the window's depth. A move with a `reduction` must
    /// first show, at less depth and with no room, that it may beat alpha.
    pub(super) fn try_move(
        &mut self,
        board: &Board,
        ply: usize,
        chosen: Move,
        window: Window,
        reduction: Option<i32>,
    ) -> i32 {
        let Window { depth, alpha, beta, expects_cut } = window;
        let next = self.make(board, chosen, ply);
        let mut score = INFINITY;
        if let Some(reduction) = reduction {
            let reduced = (depth - reduction + i32::from(next.in_check())).max(1).min(depth);
            let is_reduced = reduced < depth;
            let test = Window::testing(-alpha, reduced, is_reduced || !expects_cut);
            score = -self.search(&next, ply + 1, test);
            if score > alpha && is_reduced {
                score = -self.search(&next, ply + 1, Window::testing(-alpha, depth, !expects_cut));
            }
        }
        if reduction.is_none() || score > alpha && window.is_principal() {
            let expects_cut = !window.is_principal() && !expects_cut;
            let whole = Window { depth, alpha: -beta, beta: -alpha, expects_cut };
            score = -self.search(&next, ply + 1, whole);
        }
        self.take_back();
        score
    }

    /// How much less deeply the `count`th move is searched, in parts of [`PLY`].
    #[inline]
    fn reduction(&self, node: &Node, window: Window, chosen: Move, count: usize) -> i32 {
        if window.depth < 2 || count < 2 {
            return 0;
        }
        let lateness = LOGARITHMS[(window.depth as usize).min(63)] * LOGARITHMS[count.min(63)];
        let mut reduction = if is_quiet(node.board, chosen) {
            let context = self.context(node.ply);
            let merit = self.history.quiet_score(node.board.turn, chosen, context);
            800 + (440.0 * lateness) as i32 - merit / 10
        } else {
            (330.0 * lateness) as i32 - self.history.capture_score(node.board, chosen) / 10
        };
        reduction += PLY * i32::from(window.expects_cut);
        reduction += PLY / 2 * i32::from(!node.is_improving);
        reduction -= PLY * i32::from(node.was_principal);
        reduction -= PLY / 2 * i32::from(self.frames[node.ply].killer == Some(chosen));
        reduction.max(0)
    }

    /// Whether the move loses too much material, or has failed too often, for the depth that is left.
    #[inline]
    fn is_too_poor(&self, node: &Node, depth: i32, depth_left: i32, chosen: Move) -> bool {
        if !is_quiet(node.board, chosen) {
            return depth <= 8 && !gains_at_least(node.board, chosen, -90 * depth);
        }
        let merit = self.history.quiet_score(node.board.turn, chosen, self.context(node.ply));
        depth_left <= 3 && merit < -3_500 * depth
            || depth_left <= 7 && !gains_at_least(node.board, chosen, -22 * depth_left * depth_left)
    }

    /// Searches the other moves lightly, to learn whether the table's move stands alone.
    fn singularity(&mut self, node: &Node, window: Window, favourite: Move) -> Singularity {
        let is_trusted = |known: &TableEntry| {
            known.depth >= window.depth - 3
                && matches!(known.bound, Bound::AtLeast | Bound::Exact)
                && known.score.abs() < MIN_MATE
        };
        let may_extend = window.depth >= 6 && (node.ply as i32) < 2 * self.root_depth;
        let Some(known) = node.known.filter(|known| may_extend && is_trusted(known)) else {
            return Singularity::Extend(0);
        };
        let bar = known.score - window.depth;
        self.frames[node.ply].excluded = Some(favourite);
        let test = Window::testing(bar, (window.depth - 1) / 2, window.expects_cut);
        let others = self.search(node.board, node.ply, test);
        self.frames[node.ply].excluded = None;

        if others < bar {
            Singularity::Extend(1 + i32::from(!window.is_principal() && others < bar - 18))
        } else if bar >= window.beta {
            Singularity::Cut(bar)
        } else {
            Singularity::Extend(-i32::from(known.score >= window.beta || window.expects_cut))
        }
    }

    fn update_on_cutoff(&mut self, node: &Node, depth: i32, refutation: Move, failures: &[Move]) {
        let (board, context) = (node.board, self.context(node.ply));
        let update = (240 * depth - 100).min(2_000);
        let was_quiet = is_quiet(board, refutation);
        if was_quiet {
            self.frames[node.ply].killer = Some(refutation);
        }
        self.history.update(board, refutation, context, update);
        for &failure in failures.iter().filter(|&&failure| was_quiet || !is_quiet(board, failure)) {
            self.history.update(board, failure, context, -update);
        }
    }

    fn store_in_table(
        &mut self,
        node: &Node,
        window: Window,
        raw: i32,
        score: i32,
        best: Option<Move>,
    ) {
        let bound = match best {
            _ if score >= window.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
            None => Bound::AtMost,
        };
        let (depth, was_principal) = (window.depth, node.was_principal);
        let note = TableEntry { best, score, evaluation: raw, depth, bound, was_principal };
        self.table.store(self.key(), node.ply, note);
        if let Some(evaluation) = node.evaluation
            && best.is_none_or(|best| is_quiet(node.board, best))
            && note.is_decisive_about(evaluation)
            && score.abs() < MIN_MATE
        {
            self.history.update_correction(node.board, score - evaluation, depth);
        }
    }
}

/// Whether so many moves have failed, or the position is so poor, that no quiet move is worth trying.
fn are_quiet_moves_futile(node: &Node, window: Window, depth_left: i32, count: usize) -> bool {
    let enough = (4 + window.depth * window.depth) / (2 - i32::from(node.is_improving));
    let is_hopeless = |evaluation| evaluation + 80 + 85 * depth_left <= window.alpha;
    // Against a bare king the quiet moves are the ones that mate.
    node.board.side(!node.board.turn).several()
        && (count as i32 > enough || depth_left <= 7 && node.evaluation.is_some_and(is_hopeless))
}
