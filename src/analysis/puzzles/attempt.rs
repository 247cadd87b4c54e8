//! One person's go at a puzzle, in the window or on a phone.

use super::catalogue::{Puzzle, Theme};
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    /// The opponent is about to make this move.
    Reply(Move),
    /// The solver has this move to find.
    Asking(Move),
    Solved,
    /// The move with this index is not the solution's.
    Wrong(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PuzzleResult {
    Solved,
    /// With a hint that stopped short of the move.
    Helped,
    Failed,
}

/// In the order in which they are given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PuzzleHint {
    Idea(Theme),
    Piece(Move),
    Move(Move),
}

#[derive(Clone)]
pub(crate) struct Attempt {
    pub puzzle: &'static Puzzle,
    /// The move that hints were last asked for, and how many.
    hints: Option<(Move, u8)>,
    is_scored: bool,
}

impl Puzzle {
    /// How it stands once `played` has been played from the start. Any mate solves it, and so does any other move that wins.
    pub(crate) fn stage(&self, played: &[Move]) -> Stage {
        let parting = played.iter().zip(&self.moves).position(|(made, meant)| made != meant);
        match (parting, self.moves.get(played.len())) {
            (Some(ply), _)
                if self.board_after(ply).after(played[ply]).winner() == Some(self.solver())
                    || self.others.contains(&(ply, played[ply])) =>
            {
                Stage::Solved
            }
            (Some(ply), _) => Stage::Wrong(ply),
            (None, None) => Stage::Solved,
            (None, Some(&next)) if played.len().is_multiple_of(2) => Stage::Reply(next),
            (None, Some(&next)) => Stage::Asking(next),
        }
    }
}

impl Attempt {
    pub(crate) const fn new(puzzle: &'static Puzzle) -> Self {
        Self { puzzle, hints: None, is_scored: false }
    }

    /// The idea is given once, so for a later move the hints start with the piece.
    pub(crate) fn ask_for_hint(&mut self, stage: Stage) {
        let Stage::Asking(solution) = stage else { return };
        let count = match self.hints {
            Some((asked, count)) if asked == solution => count.saturating_add(1),
            Some(_) => 2,
            None => 1,
        };
        self.hints = Some((solution, count));
    }

    pub(crate) fn hint(&self, stage: Stage) -> Option<PuzzleHint> {
        let (solution, count) = self.hints.filter(|&(asked, _)| stage == Stage::Asking(asked))?;
        Some(match count {
            1 => PuzzleHint::Idea(self.puzzle.theme),
            2 => PuzzleHint::Piece(solution),
            _ => PuzzleHint::Move(solution),
        })
    }

    /// The result, the first time that there is one. Whatever is tried afterwards is practice.
    pub(crate) fn score(&mut self, stage: Stage) -> Option<PuzzleResult> {
        let result = match (stage, self.hint(stage)) {
            (Stage::Wrong(_), _) | (_, Some(PuzzleHint::Move(_))) => PuzzleResult::Failed,
            (Stage::Solved, _) if self.hints.is_some() => PuzzleResult::Helped,
            (Stage::Solved, _) => PuzzleResult::Solved,
            (Stage::Reply(_) | Stage::Asking(_), _) => return None,
        };
        (!std::mem::replace(&mut self.is_scored, true)).then_some(result)
    }
}
