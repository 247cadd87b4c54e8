//! What is said and drawn during a lesson.

use bevy::prelude::*;

use super::{
    catalogue::{Lesson, LessonBoard, lesson_of},
    judge::{Fault, Verdict},
    progress::LessonProgress,
};
use crate::{
    board::{AddArrows, Arrow, Explanation, Figure, ViewedPosition},
    features::learn::learner::Learner,
    i18n::{refusals::placed_piece, say},
    rules::{Color, History, Move, PlacedPiece},
    storage::Learning,
    ui::{AddStatus, Mood, Priority, Remarks, Status, Topic},
};

pub(super) fn plugin(app: &mut App) {
    app.add_status(Priority::Exercise, status).add_arrows("lesson", arrows);
}

pub(super) fn star_signs(stars: u8) -> String {
    String::from_iter((0..3).map(|star| if star < stars { '★' } else { '☆' }))
}

fn status(
    viewed: ViewedPosition,
    progress: Res<LessonProgress>,
    remarks: Res<Remarks>,
    learner: Learner,
) -> Option<Status> {
    let (lesson, index) = lesson_of(viewed.game.setup()).filter(|_| viewed.is_live())?;
    let hint = remarks.on(Topic::Hint).unwrap_or_default();
    Some(status_of(lesson, index, &progress, learner.learning(), hint))
}

pub(super) fn status_of(
    lesson: &Lesson,
    index: usize,
    progress: &LessonProgress,
    learning: &Learning,
    hint: String,
) -> Status {
    let board = &lesson.boards[index];
    match progress.verdict {
        None => {
            let task = say!("lesson-task", task = board.task.as_str());
            Status::with_mood(Mood::Task, task, hint)
        }
        Some((_, Verdict::Solved)) if lesson.is_finished_at(index, learning) => {
            Status::with_mood(Mood::Ending, say!("lesson-done"), String::new())
        }
        Some((_, Verdict::Solved)) => {
            let stars = board.stars_for(progress.moves);
            let detail = if stars == 3 {
                say!("lesson-fewest")
            } else {
                say!("lesson-fewer", moves = board.fewest_moves)
            };
            Status::result(say!("drill-reached") + " " + &star_signs(stars), detail)
        }
        Some((_, Verdict::Wrong(fault))) => Status::warning(say!("not-quite"), sentence(fault)),
    }
}

fn sentence(fault: Fault) -> String {
    let mover = |made: Move| placed_piece(PlacedPiece { kind: made.kind, square: made.from });
    match fault {
        Fault::CanBeTaken { by, victim } => {
            say!("lesson-can-be-taken", by = placed_piece(by), victim = placed_piece(victim))
        }
        Fault::NoCheck => say!("lesson-no-check"),
        Fault::Answered(reply) => {
            say!("lesson-answered", man = mover(reply), square = reply.to.to_string())
        }
        Fault::Stalemate => say!("lesson-stalemate"),
        Fault::NoStalemate(Some(reply)) => {
            say!("lesson-can-move", man = mover(reply), square = reply.to.to_string())
        }
        Fault::NoStalemate(None) => say!("lesson-is-mate"),
        Fault::CastlingLost => say!("lesson-castling-lost"),
        Fault::EnPassantLost => say!("lesson-en-passant-lost"),
        Fault::AllowsMate(reply) => {
            say!("lesson-allows-mate", man = mover(reply), square = reply.to.to_string())
        }
        Fault::WinsLess => say!("lesson-less"),
        Fault::NotAsked => say!("lesson-not-asked"),
        Fault::Stuck => say!("lesson-stuck"),
        Fault::RaceLost => say!("lesson-race-lost"),
    }
}

fn arrows(
    viewed: ViewedPosition,
    progress: Res<LessonProgress>,
    explanation: Res<Explanation>,
) -> Vec<Arrow> {
    let Some((lesson, index)) = lesson_of(viewed.game.setup()).filter(|_| viewed.is_live()) else {
        return Vec::new();
    };
    let is_explaining = progress.verdict.is_none() && *explanation != Explanation::None;
    if is_explaining {
        Vec::new()
    } else {
        arrows_of(&lesson.boards[index], viewed.history(), &progress)
    }
}

/// The board draws a mate and a stalemate by itself, as it does in a game.
pub(super) fn arrows_of(
    board: &LessonBoard,
    history: History,
    progress: &LessonProgress,
) -> Vec<Arrow> {
    let shown = history.board();
    let is_at_start = history.plies() == usize::from(board.first.is_some());
    match progress.verdict {
        Some((_, Verdict::Wrong(Fault::CanBeTaken { by, victim }))) => {
            vec![Figure::Arrow(by.square, victim.square).red()]
        }
        Some((
            _,
            Verdict::Wrong(
                Fault::Answered(reply) | Fault::AllowsMate(reply) | Fault::NoStalemate(Some(reply)),
            ),
        )) => {
            vec![Figure::of_move(reply).red()]
        }
        Some((_, Verdict::Wrong(_))) => Vec::new(),
        _ if shown.is_king_stuck() => Vec::new(),
        _ if shown.in_check() => {
            let check = |by: PlacedPiece| Figure::Guard(by.square, shown.king(shown.turn));
            let paint = if shown.turn == Color::White { Figure::red } else { Figure::green };
            shown.checkers().map(check).map(paint).collect()
        }
        _ => Vec::from_iter(
            board.arrow.filter(|_| is_at_start).map(|it| Figure::of_move(it).green()),
        ),
    }
}
