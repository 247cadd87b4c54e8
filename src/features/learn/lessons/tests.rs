use std::collections::BTreeSet;

use super::catalogue::{FILE, File, Goal, LESSONS, LessonBoard};
use crate::{
    i18n::{Language, say},
    record::GameTree,
    rules::{Board, Color, NodeId, PieceKind},
};

fn fewest_moves(board: &LessonBoard) -> Option<u32> {
    let mut tree = GameTree::new(board.start);
    let start = board.first.map_or(NodeId::START, |first| tree.add_main(NodeId::START, first));
    board.solution(tree, start).map(|moves| moves.len() as u32)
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
fn there_are_twice_twelve_lessons_of_four_to_six_boards() {
    let lessons = toml::from_str::<File>(FILE).unwrap().lessons;
    assert_eq!(lessons.len(), 24);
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

#[test]
fn each_idea_can_be_got_wrong_and_each_practice_can_be_started() {
    for lesson in LESSONS.iter() {
        for (index, board) in lesson.boards.iter().enumerate() {
            let (Goal::Idea(idea), start) = (board.goal, board.start) else { continue };
            let start = board.first.map_or(start, |first| start.after(first));
            let moves = start.legal_moves();
            let right = moves.iter().filter(|&&made| idea.fault(&start, made).is_none()).count();
            assert!(right < moves.len(), "{}", lesson.key_of(index));
        }
        assert!(lesson.practice.as_ref().is_none_or(|it| it.command().is_some()), "{}", lesson.key);
    }
}
