use std::collections::{BTreeSet, HashSet, VecDeque};

use super::{
    catalogue::{FILE, File, Goal, LESSONS, LessonBoard},
    judge::Verdict,
};
use crate::{
    i18n::{Language, say},
    record::GameTree,
    rules::{Board, Color, NodeId, PieceKind},
};

/// A search by breadth over every move that is no wrong try.
fn fewest_moves(board: &LessonBoard) -> Option<u32> {
    let mut tree = GameTree::new(board.start);
    let start = board.first.map_or(NodeId::START, |first| tree.add_main(NodeId::START, first));
    let (mut queue, mut seen) = (VecDeque::from([(start, 1)]), HashSet::new());
    while let Some((node, moves)) = queue.pop_front() {
        for made in tree.at(node).board().legal_moves() {
            let next = tree.add_main(node, made);
            let history = tree.at(next);
            match board.judge(history) {
                Some(Verdict::Solved) => return Some(moves),
                None if seen.insert((history.board().key(), board.stars_left(history).0)) => {
                    queue.push_back((next, moves + 1))
                }
                _ => {}
            }
        }
    }
    None
}

/// Whether White wins within that many moves, whatever Black plays.
fn wins_race(board: &Board, moves: u32) -> bool {
    let mut next = board.legal_moves().into_iter().map(|made| board.after(made));
    match (board.winner(), board.turn) {
        (Some(winner), _) => winner == Color::White,
        (None, Color::White) => moves > 0 && next.any(|it| wins_race(&it, moves - 1)),
        (None, Color::Black) => next.all(|it| wins_race(&it, moves)),
    }
}

#[test]
fn there_are_twelve_lessons_of_four_to_six_boards() {
    let lessons = toml::from_str::<File>(FILE).unwrap().lessons;
    assert_eq!(lessons.len(), 12);
    assert!(lessons.iter().all(|lesson| (4..=6).contains(&lesson.boards.len())));
}

#[test]
fn each_board_is_solved_in_the_moves_that_earn_three_stars_and_in_no_fewer() {
    let mut faults = Vec::new();
    for lesson in LESSONS.iter() {
        for (index, board) in lesson.boards.iter().enumerate() {
            let fewest = match board.goal {
                Goal::Race => (1..=8).find(|&moves| wins_race(&board.start, moves)),
                _ => fewest_moves(board),
            };
            if fewest != Some(board.fewest_moves) {
                faults.push((lesson.key_of(index), fewest));
            }
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn each_way_out_of_check_has_a_board_on_which_it_is_the_only_one() {
    let boards =
        LESSONS.iter().flat_map(|lesson| &lesson.boards).filter(|it| it.goal == Goal::Escape);
    let ways = boards.map(|&LessonBoard { start, .. }| {
        assert!(start.in_check());
        BTreeSet::from_iter(
            start
                .legal_moves()
                .into_iter()
                .map(|it| (it.kind == PieceKind::King, start.is_capture(it))),
        )
    });
    assert_eq!(
        Vec::from_iter(ways),
        [(true, false), (false, false), (false, true)].map(|way| BTreeSet::from([way]))
    );
}

#[test]
fn every_lesson_and_task_has_short_words_of_its_own_in_every_language() {
    let tasks =
        BTreeSet::from_iter(LESSONS.iter().flat_map(|it| &it.boards).map(|it| it.task.as_str()));
    for language in Language::all() {
        language.with_language(|| {
            let sentences =
                BTreeSet::from_iter(tasks.iter().map(|&task| say!("lesson-task", task = task)));
            assert_eq!(sentences.len(), tasks.len(), "{}", language.code());
            assert_eq!(sentences.iter().find(|it| it.chars().count() > 100), None);
            assert_eq!(
                BTreeSet::from_iter(LESSONS.iter().map(|it| it.title())).len(),
                LESSONS.len()
            );
        });
    }
}
