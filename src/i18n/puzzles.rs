//! What is said of a puzzle, in the window and on a phone.

use super::{
    players,
    refusals::{advice, placed_piece},
    review, say,
};
use crate::{
    analysis::{
        Reason,
        puzzles::{Puzzle, PuzzleHint, Refutation, Theme},
    },
    rules::{Board, ByColor, Move, PlacedPiece},
};

pub(crate) fn theme(theme: Theme) -> String {
    say!("puzzle-theme", theme = theme.key())
}

/// What the solver is asked after `plies` half-moves, or else the hint that they have asked for.
pub(crate) fn task(puzzle: &Puzzle, plies: usize, hint: Option<PuzzleHint>) -> (String, String) {
    let board = &puzzle.board_after(plies);
    let detail = match hint {
        Some(hint) => self::hint(hint, board),
        None if plies > 1 => say!("puzzle-go-on"),
        None => say!("puzzle-task", made = puzzle.start.spell(puzzle.moves[0])),
    };
    (say!("to-move", name = players::color(puzzle.solver())), detail)
}

fn hint(hint: PuzzleHint, board: &Board) -> String {
    match hint {
        PuzzleHint::Idea(theme) => say!("puzzle-idea", theme = theme.key()),
        PuzzleHint::Piece(solution) => {
            say!(
                "hint-piece",
                man = placed_piece(PlacedPiece { kind: solution.kind, square: solution.from })
            )
        }
        PuzzleHint::Move(solution) => advice(board, solution),
    }
}

/// The review's sentence, and the answer too where that names none.
pub(crate) fn refutation(refutation: &Refutation) -> String {
    let verdict = refutation.verdict();
    let fault = review::fault(&verdict, &refutation.reason, &ByColor::from_fn(players::color));
    match refutation.reply().filter(|_| refutation.reason == Reason::Position) {
        Some(reply) => {
            fault + " " + &say!("review-answer", reply = verdict.history.board().spell(reply))
        }
        None => fault,
    }
}

pub(crate) fn solved(puzzle: &Puzzle, played: &[Move]) -> String {
    match puzzle.others.iter().find(|&&(ply, other)| played.get(ply) == Some(&other)) {
        Some(&(ply, _)) => {
            say!("puzzle-wins-too", best = puzzle.board_after(ply).spell(puzzle.moves[ply]))
        }
        None => say!(
            "puzzle-solved-detail",
            theme = theme(puzzle.theme),
            rating = puzzle.rating.to_string()
        ),
    }
}

pub(crate) fn rating(rating: u16, change: i32) -> String {
    let change =
        if change == 0 { String::new() } else { format!(" ({change:+})").replace('-', "−") };
    say!("puzzle-rating", rating = rating.to_string()) + &change
}
