//! Going through a game with an engine, within a given time.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use super::{
    accuracy::accuracy,
    draws::draw_at,
    marks::{Mark, is_decided, is_plain_win},
    opening::is_gambit,
    reason::Reason,
    tactic::Tactic,
};
use crate::{
    engine::{Analyser, EnginePosition, UciError, Value, Variation, exchange, quick_search_at},
    record::GameTree,
    rules::{Board, Color, History, Move, NodeId, PieceKind, Special},
};

/// The shares of the time that have gone when each pass ends: every position, then those round a
/// move that looks marked, then the moves that may deserve credit.
const PASSES: [f32; 3] = [0.5, 0.9, 1.0];
/// A move that drops this much, in per cent, is looked at again.
const SUSPECT_DROP: f32 = 4.0;
/// A move is the only good one if the next best drops this much.
const ONLY_MOVE_LEAD: f32 = 15.0;
/// In centipawns, the least that a gift costs.
const MIN_GIFT: i32 = 130;
/// No search of a second pass takes longer, so that a short game is done sooner.
const LONGEST_SEARCH: Duration = Duration::from_secs(1);

/// In moves: a mate that any search proves, and the longest that is believed if its line is whole.
const PROVED_MATES: (i32, i32) = (4, 10);
/// In centipawns, what stands for a mate whose length is only a guess.
const UNPROVED_MATE: i32 = 5_000;

/// What is known of a game's main line.
#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// The start, and the position after each move.
    pub(super) nodes: Vec<NodeId>,
    /// The best line from each of those, once it has been searched.
    pub(super) lines: Vec<Option<Variation>>,
    /// The indices of the positions in which the only good move was found.
    credited: Vec<usize>,
    pub is_complete: bool,
}

/// What the review says of one move.
pub(crate) struct Verdict<'a> {
    pub mark: Mark,
    /// The position after the move.
    pub history: History<'a>,
    pub better: &'a Variation,
    pub refutation: &'a Variation,
    /// `None` for a move that gets credit.
    pub reason: Option<Reason>,
}

/// Why a review ended early.
#[derive(Debug)]
pub(crate) enum ReviewError {
    Stopped,
    Program(UciError),
}

struct Reviewer<'a, F> {
    tree: &'a GameTree,
    review: Review,
    analyser: &'a mut Analyser,
    /// `None` until the first search, during which another engine may still be loading.
    began: Option<Instant>,
    time: Duration,
    stop: &'a AtomicBool,
    progress: F,
}

impl Review {
    /// Reviews the moves that lead to `last`. `progress` is given what is known and the share done.
    pub(crate) fn of(
        (tree, last): (&GameTree, NodeId),
        analyser: &mut Analyser,
        time: Duration,
        stop: &AtomicBool,
        progress: impl FnMut(&Self, f32),
    ) -> Result<Self, ReviewError> {
        let nodes = tree.at(last).nodes();
        let review = Self {
            lines: vec![None; nodes.len()],
            nodes,
            credited: Vec::new(),
            is_complete: false,
        };
        let mut reviewer = Reviewer { tree, review, analyser, began: None, time, stop, progress };
        reviewer.search_all(&Vec::from_iter(0..reviewer.review.nodes.len()), PASSES[0])?;
        reviewer.search_all(&reviewer.review.candidates(tree), PASSES[1])?;
        reviewer.mark_good_moves()?;
        Ok(Self { is_complete: true, ..reviewer.review })
    }

    pub(crate) fn ends_at(&self, last: NodeId) -> bool {
        self.nodes.last() == Some(&last)
    }

    /// The move made from the position at `index`, with the best lines before and after it. A pass is
    /// not judged, and nor is playing on where a draw could be claimed.
    fn step(&self, tree: &GameTree, index: usize) -> Option<(Move, &Variation, &Variation)> {
        let made =
            tree.move_to(*self.nodes.get(index + 1)?).filter(|it| it.special != Special::Pass)?;
        let before = self.lines[index].as_ref().filter(|line| !line.moves.is_empty())?;
        Some((made, before, self.lines[index + 1].as_ref()?))
    }

    /// The mover's values before and after the move from `index`, unless it is beyond reproach: the
    /// engine's own choice, a gambit from the books, or one that leaves a plain win plain.
    fn swing(&self, tree: &GameTree, index: usize) -> Option<(Value, Value)> {
        let (made, better, refutation) = self.step(tree, index)?;
        let (before, after) = (better.value, -refutation.value);
        let is_excused = better.moves.first() == Some(&made)
            || is_decided(tree.at(self.nodes[index]).board(), before, after)
            || Mark::of(before, after).is_some_and(|mark| mark < Mark::Blunder)
                && is_gambit(tree.at(self.nodes[index + 1]));
        (!is_excused).then_some((before, after))
    }

    /// The positions on both sides of each move that looks as if it may be marked.
    fn candidates(&self, tree: &GameTree) -> Vec<usize> {
        let is_suspect = |&index: &usize| {
            self.swing(tree, index).is_some_and(|(before, after)| {
                before.chances() - after.chances() >= SUSPECT_DROP
                    || Mark::of(before, after).is_some()
            })
        };
        let mut positions: Vec<_> =
            (0..self.nodes.len()).filter(is_suspect).flat_map(|index| [index, index + 1]).collect();
        positions.dedup();
        positions
    }

    /// On the move from the position at `index`.
    pub(super) fn verdict<'a>(&'a self, tree: &'a GameTree, index: usize) -> Option<Verdict<'a>> {
        let (_, better, refutation) = self.step(tree, index)?;
        let history = tree.at(self.nodes[index + 1]);
        if self.credited.contains(&index) {
            return Some(Verdict {
                mark: Mark::OnlyMove,
                history,
                better,
                refutation,
                reason: None,
            });
        }
        // A mate is explained once, even if no move is to blame for it.
        let was_mated =
            index > 0 && self.lines[index - 1].as_ref().is_none_or(|line| line.value.is_mating());
        let doom = (refutation.value.is_mating() && !was_mated).then_some(Mark::Doomed);
        let by_chances =
            self.swing(tree, index).and_then(|(before, after)| Mark::of(before, after));
        let gift = is_gift(history, better, refutation).then_some(Mark::Mistake);
        let mark = by_chances.max(gift).or(doom)?;
        let reason = Some(Reason::of(history, better, refutation));
        Some(Verdict { mark, history, better, refutation, reason })
    }

    /// For White, in the position at `index`.
    pub(super) fn value(&self, tree: &GameTree, index: usize) -> Option<Value> {
        Some(self.lines[index].as_ref()?.value.for_white(tree.at(self.nodes[index]).board().turn))
    }

    pub(super) fn accuracy(&self, tree: &GameTree, color: Color) -> Option<f32> {
        let chances: Option<Vec<_>> = (0..self.nodes.len())
            .map(|index| self.value(tree, index).map(Value::chances))
            .collect();
        let is_judged = |&index: &usize| {
            tree.at(self.nodes[index]).board().turn == color && self.step(tree, index).is_some()
        };
        let drop = |index| {
            self.swing(tree, index)
                .map_or(0.0, |(before, after)| before.chances() - after.chances())
        };
        accuracy(
            &chances?,
            (0..self.nodes.len()).filter(is_judged).map(|index| (index, drop(index))),
        )
    }
}

impl<F: FnMut(&Review, f32)> Reviewer<'_, F> {
    /// Backward, so that the table carries what is found to the positions that lead to it.
    fn search_all(&mut self, positions: &[usize], until: f32) -> Result<(), ReviewError> {
        for (left, &index) in positions.iter().enumerate().rev() {
            self.review.lines[index] = self.search(index, 1, left + 1, until)?.into_iter().next();
        }
        Ok(())
    }

    fn mark_good_moves(&mut self) -> Result<(), ReviewError> {
        let candidates: Vec<_> =
            (0..self.review.nodes.len()).filter(|&index| self.is_well_found(index)).collect();
        for (left, &index) in candidates.iter().enumerate().rev() {
            let board = self.tree.at(self.review.nodes[index]).board();
            if let [best, second] = &self.search(index, 2, left + 1, PASSES[2])?[..]
                && best.moves.first().copied() == self.tree.move_to(self.review.nodes[index + 1])
                && best.value.chances() - second.value.chances() >= ONLY_MOVE_LEAD
                && !is_plain_win(second.value, board, board.turn)
            {
                self.review.credited.push(index);
            }
        }
        Ok(())
    }

    /// Whether the best move was played, in a game still open, and a quick search would not have found it.
    fn is_well_found(&self, index: usize) -> bool {
        let board = self.tree.at(self.review.nodes[index]).board();
        self.elapsed() < self.time
            && self.review.step(self.tree, index).is_some_and(|(made, before, after)| {
                before.moves.first() == Some(&made)
                    && (-after.value).chances() > 35.0
                    && !board.in_check()
                    && exchange(board, made) <= 0
                    && quick_search_at(board) != Some(made)
            })
    }

    fn elapsed(&self) -> Duration {
        self.began.map_or(Duration::ZERO, |began| began.elapsed())
    }

    /// Takes its share of the time that is left for this many `searches`.
    fn search(
        &mut self,
        index: usize,
        lines: usize,
        searches: usize,
        until: f32,
    ) -> Result<Vec<Variation>, ReviewError> {
        let left = self.time.mul_f32(until).saturating_sub(self.elapsed());
        let time = (left / searches as u32).min(LONGEST_SEARCH.max(self.time / 20));
        let history = self.tree.at(self.review.nodes[index]);
        // Whoever stands worse can claim it.
        if draw_at(history).is_some() {
            return Ok(vec![Variation { value: Value::default(), moves: Vec::new() }]);
        }
        let found =
            self.analyser.analyse(&EnginePosition::at(history), lines, time, self.stop, |_| {});
        if self.stop.load(Ordering::Relaxed) {
            return Err(ReviewError::Stopped);
        }
        let found = found.map_err(ReviewError::Program)?;
        self.began.get_or_insert_with(Instant::now);
        let share = self.elapsed().div_duration_f32(self.time).min(1.0);
        (self.progress)(&self.review, share);
        Ok(found.into_iter().map(|line| as_far_as_proved(history.board(), line)).collect())
    }
}

/// Whether the move leaves a piece to be taken at once, from a lead so large that the winning
/// chances hardly notice.
fn is_gift(history: History, better: &Variation, refutation: &Variation) -> bool {
    let (before, after) = (better.value, -refutation.value);
    let Some((board, made)) = history.last_move() else { return false };
    let is_costly = before.as_centipawns() - after.as_centipawns() >= MIN_GIFT;
    let is_simple_loss = || match Reason::of(history, better, refutation) {
        Reason::Tactic(0, tactic) | Reason::Ignored(tactic) => {
            matches!(tactic, Tactic::Hanging { victim, .. } | Tactic::Cheap { victim, .. } if victim.kind != PieceKind::Pawn)
        }
        _ => false,
    };
    better.moves.first() != Some(&made)
        && before > Value::default()
        && !after.is_mating()
        && board.side(!board.turn).several()
        && is_costly
        && is_simple_loss()
}

/// A short search finds some mate in a won ending, but seldom the shortest.
fn as_far_as_proved(board: &Board, line: Variation) -> Variation {
    let Some(moves) = line.value.moves_to_mate() else { return line };
    let end = line.moves.iter().fold(*board, |board, &made| board.after(made));
    let is_whole = end.winner().is_some();
    match moves.abs() <= if is_whole { PROVED_MATES.1 } else { PROVED_MATES.0 } {
        true => line,
        false => Variation { value: Value::centipawns(moves.signum() * UNPROVED_MATE), ..line },
    }
}
