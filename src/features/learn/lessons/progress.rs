//! How the lesson on the board is going: its verdict, its stars, and Black's first move.

use bevy::prelude::*;

use super::{catalogue::lesson_of, judge::Verdict};
use crate::{
    board::{Stars, ViewedPosition},
    features::learn::{learner::LearnerMut, pace::Script},
    game::{GameEvent, View},
    platform::Phase,
    rules::Color,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LessonProgress>();
    app.add_systems(Update, (follow, lay_stars, make_first_move).in_set(Phase::Follow));
}

#[derive(Resource, Default)]
pub(super) struct LessonProgress {
    /// With the number of half-moves that led to it.
    pub verdict: Option<(usize, Verdict)>,
    /// The learner's, with those that were taken back.
    pub moves: u32,
    pub wrong_tries: u32,
}

fn follow(
    mut events: MessageReader<GameEvent>,
    game: Res<View>,
    mut progress: ResMut<LessonProgress>,
    mut learner: LearnerMut,
) {
    let (lesson, history) = (lesson_of(game.setup()), game.sheet.history());
    for event in events.read() {
        match *event {
            GameEvent::Started => *progress = default(),
            GameEvent::Moved(node) if progress.verdict.is_none() => {
                progress.moves +=
                    u32::from(node == history.node && history.mover() == Color::White);
            }
            _ => {}
        }
    }
    let Some((lesson, index)) = lesson else { return };
    let (board, verdict) = (&lesson.boards[index], lesson.boards[index].verdict(history));
    match verdict.filter(|_| progress.verdict != verdict) {
        Some((_, Verdict::Solved)) => {
            learner.learning().record_stars(lesson.key_of(index), board.stars_for(progress.moves))
        }
        Some((_, Verdict::Wrong(_))) => progress.wrong_tries += 1,
        None => {}
    }
    progress.verdict = verdict;
}

fn lay_stars(viewed: ViewedPosition, mut stars: ResMut<Stars>) {
    let lesson = lesson_of(viewed.game.setup()).filter(|_| !viewed.is_draft());
    let left = lesson.map(|(lesson, index)| lesson.boards[index].stars_left(viewed.history()));
    stars.set_if_neq(Stars(left.unwrap_or_default()));
}

fn make_first_move(game: Res<View>, mut script: Script) {
    if let Some((lesson, index)) = lesson_of(game.setup())
        && let Some(first) = lesson.boards[index].first
        && game.sheet.history().plies() == 0
    {
        script.play_soon(first);
    }
}
