//! A puzzle on the phone of a friend who is waiting. The page sends moves, and never gets the solution.

use serde::{Deserialize, Serialize};

use super::{
    snapshot::{BoardJson, FigureJson, IllegalMoveReply},
    status::Status,
};
use crate::{
    analysis::puzzles::{Attempt, Puzzle, Refutation, Stage},
    board::{danger_arrows, puzzle_hint_arrow},
    i18n::{puzzles, say},
    record::GameTree,
    rules::{Color, Move, NodeId, Position},
};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum PuzzleAction {
    /// The puzzle as it stands, or a first one.
    Show,
    Next,
    Hint,
    Retry,
    /// In UCI.
    Move(String),
}

pub(super) struct PhonePuzzle {
    pub attempt: Attempt,
    played: Vec<Move>,
    refutation: Option<Refutation>,
    pub rating_change: i32,
    /// That of the last action that was done.
    pub serial: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Puzzle"))]
pub(super) struct PuzzleJson {
    side: Color,
    /// `asking`, `wrong` or `solved`.
    stage: &'static str,
    #[serde(flatten)]
    board: BoardJson,
    status: Status,
    rating: String,
}

impl PhonePuzzle {
    pub(super) fn new(puzzle: &'static Puzzle) -> Self {
        Self {
            attempt: Attempt::new(puzzle),
            played: puzzle.moves[..1].to_vec(),
            refutation: None,
            rating_change: 0,
            serial: 0,
        }
    }

    pub(super) fn stage(&self) -> Stage {
        self.attempt.puzzle.stage(&self.played)
    }

    /// Makes the solver's move, and the reply to a right one. `None` if no such move can be made.
    pub(super) fn play(&mut self, text: &str) -> Option<()> {
        let board = self.attempt.puzzle.board_after(self.played.len());
        let made =
            board.parse_move(text).ok().filter(|_| matches!(self.stage(), Stage::Asking(_)))?;
        self.played.push(made);
        if let Stage::Reply(reply) = self.stage() {
            self.played.push(reply);
        }
        Some(())
    }

    pub(super) fn retry(&mut self) {
        if let Stage::Wrong(ply) = self.stage() {
            self.played.truncate(ply);
            self.refutation = None;
        }
    }

    /// The wrong move that is still to be answered, with its puzzle and its index.
    pub(super) fn unanswered(&self) -> Option<(&'static Puzzle, usize, Move)> {
        let Stage::Wrong(ply) = self.stage() else { return None };
        self.refutation.is_none().then(|| (self.attempt.puzzle, ply, self.played[ply]))
    }

    pub(super) fn answer(&mut self, refutation: Refutation) {
        self.played.extend(refutation.reply());
        self.refutation = Some(refutation);
    }

    fn tree(&self) -> (GameTree, NodeId) {
        let mut tree = GameTree::new(self.attempt.puzzle.start);
        let last = self.played.iter().fold(NodeId::START, |node, &made| tree.add_main(node, made));
        (tree, last)
    }

    pub(super) fn illegal_move_reply(
        &self,
        from: Position,
        to: Option<Position>,
    ) -> Option<IllegalMoveReply> {
        let (tree, last) = self.tree();
        IllegalMoveReply::at(tree.at(last), from, to)
    }

    pub(super) fn json(&self, rating: u16) -> PuzzleJson {
        let (puzzle, stage, (tree, last)) = (self.attempt.puzzle, self.stage(), self.tree());
        let hint = self.attempt.hint(stage);
        let (name, mood, (headline, detail)) = match stage {
            Stage::Reply(_) | Stage::Asking(_) => {
                ("asking", "plain", puzzles::task(puzzle, self.played.len(), hint))
            }
            Stage::Wrong(_) => (
                "wrong",
                "warning",
                (
                    say!("not-quite"),
                    self.refutation.as_ref().map(puzzles::refutation).unwrap_or_default(),
                ),
            ),
            Stage::Solved => ("solved", "result", (say!("puzzle-solved"), puzzles::solved(puzzle))),
        };
        let mut board = BoardJson::of(tree.at(last), matches!(stage, Stage::Asking(_)));
        let dangers =
            self.refutation.iter().flat_map(|it| danger_arrows(&it.reason, &it.line.moves));
        board.figures.extend(dangers.chain(hint.and_then(puzzle_hint_arrow)).map(FigureJson::of));
        PuzzleJson {
            side: puzzle.solver(),
            stage: name,
            board,
            status: Status::with_mood(mood, headline, detail),
            rating: puzzles::rating(rating, self.rating_change),
        }
    }
}
