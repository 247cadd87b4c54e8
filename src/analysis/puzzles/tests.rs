use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use super::{catalogue::FILE, *};
use crate::{analysis::Reason, rules::Move};

/// Black's king steps aside, and either rook mates after a check.
fn back_rank() -> &'static Puzzle {
    let line = "2r3k1/5ppp/8/8/8/8/3R1PPP/3R2K1 b - - 0 1\tg8h8 d2d8 c8d8 d1d8\tmate-in-2\t900";
    Box::leak(Box::new(Puzzle::from_line(line).unwrap()))
}

fn line(puzzle: &Puzzle, moves: &str) -> Vec<Move> {
    let mut board = puzzle.start;
    let play = |text| {
        let made = board.parse_move(text).unwrap();
        board = board.after(made);
        made
    };
    moves.split_whitespace().map(play).collect()
}

#[test]
fn the_file_holds_enough_of_every_theme_and_difficulty() {
    assert_eq!(FILE.lines().next(), Some("fen\tmoves\ttheme\trating\tothers"));
    assert_eq!(PUZZLES.len(), FILE.lines().count() - 1);
    assert!(PUZZLES.len() >= 1_500 && PUZZLES.iter().filter(|it| it.rating >= 1600).count() >= 300);
    for theme in Theme::ALL {
        // In a level game a mate in three is rare.
        let least = if theme == Theme::MateInThree { 20 } else { 50 };
        assert!(PUZZLES.iter().filter(|it| it.theme == theme).count() >= least, "{theme:?}");
    }
    for band in [400..800, 800..1100, 1100..1400, 1400..2401] {
        assert!(PUZZLES.iter().filter(|it| band.contains(&it.rating)).count() >= 50, "{band:?}");
    }
}

#[test]
fn each_ends_with_the_solvers_mate_or_capture() {
    for puzzle in PUZZLES.iter() {
        let (plies, fen) = (puzzle.moves.len(), puzzle.start.fen());
        let mate = puzzle.board_after(plies).winner().map(|winner| (winner, plies));
        let meant = match puzzle.theme {
            Theme::MateInOne => Some((puzzle.solver(), 2)),
            Theme::MateInTwo => Some((puzzle.solver(), 4)),
            Theme::MateInThree => Some((puzzle.solver(), 6)),
            _ => None,
        };
        assert_eq!((mate, plies % 2), (meant, 0), "{fen}");
        assert!(
            mate.is_some() || puzzle.board_after(plies - 1).is_capture(puzzle.moves[plies - 1]),
            "{fen}"
        );
    }
}

#[test]
fn no_two_are_near_copies() {
    assert_eq!(BTreeSet::from_iter(PUZZLES.iter().map(|it| it.id)).len(), PUZZLES.len());
    for (index, puzzle) in PUZZLES.iter().enumerate() {
        assert_eq!(PUZZLES.iter().position(|it| it.is_near_copy_of(puzzle)), Some(index));
    }
}

#[test]
fn the_stage_follows_the_moves_and_any_mate_solves() {
    let puzzle = back_rank();
    let stage = |moves| puzzle.stage(&line(puzzle, moves));
    assert_eq!(stage(""), Stage::Reply(puzzle.moves[0]));
    assert_eq!(stage("Kh8 Rd8+ Rxd8"), Stage::Asking(puzzle.moves[3]));
    assert_eq!(stage("Kh8 Rd8+ Rxd8 Rxd8#"), Stage::Solved);
    assert_eq!(stage("Kh8 Rd7 h6"), Stage::Wrong(1));

    let puzzle =
        Puzzle::from_line("6k1/5ppp/8/8/8/8/8/R2R2K1 b - - 0 1\tg8h8 a1a8\tmate-in-1\t400")
            .unwrap();
    assert_eq!(puzzle.stage(&line(&puzzle, "Kh8 Rd8#")), Stage::Solved);
}

#[test]
fn hints_give_the_idea_the_piece_and_the_move_and_the_last_fails_it() {
    let puzzle = back_rank();
    let (mut attempt, key) = (Attempt::new(puzzle), puzzle.moves[1]);
    for (hint, result) in [
        (PuzzleHint::Idea(Theme::MateInTwo), None),
        (PuzzleHint::Piece(key), None),
        (PuzzleHint::Move(key), Some(PuzzleResult::Failed)),
    ] {
        attempt.ask_for_hint(Stage::Asking(key));
        assert_eq!(
            (attempt.hint(Stage::Asking(key)), attempt.score(Stage::Asking(key))),
            (Some(hint), result)
        );
    }
    assert_eq!(attempt.score(Stage::Solved), None);
}

#[test]
fn a_wrong_move_is_refuted_without_giving_the_solution_away() {
    let puzzle = back_rank();
    let moves = line(puzzle, "Kh8 Rc1 Rxc1+");
    let refutation = Refutation::of(puzzle, 1, moves[1], &AtomicBool::new(false));
    assert_eq!((refutation.reply(), refutation.reason), (Some(moves[2]), Reason::Mate(2)));
}

#[test]
fn a_weaker_move_that_wins_too_solves_it() {
    let with_others = Vec::from_iter(PUZZLES.iter().filter(|it| !it.others.is_empty()));
    assert!(!with_others.is_empty());
    for puzzle in with_others {
        for &(ply, other) in &puzzle.others {
            assert_eq!(puzzle.stage(&[&puzzle.moves[..ply], &[other]].concat()), Stage::Solved);
        }
    }
}
