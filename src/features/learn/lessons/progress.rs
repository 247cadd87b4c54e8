//! How the lesson on the board is going: its verdict, its stars, and Black's first move.

use bevy::prelude::*;

use super::{
    catalogue::{LessonBoard, lesson_of},
    judge::Verdict,
};
use crate::{
    board::{Stars, ViewedPosition},
    features::learn::{learner::LearnerMut, pace::Script},
    game::{GameEvent, View},
    platform::Phase,
    rules::{Color, History},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LessonProgress>();
    app.add_systems(Update, (follow, lay_stars, make_first_move).in_set(Phase::Follow));
}

/// After this many the hint comes unasked.
const WRONG_TRIES: u32 = 2;

/// As a resource, it is that of the window's lesson.
#[derive(Resource, Clone, Default)]
pub(super) struct LessonProgress {
    /// With the number of half-moves that led to it.
    pub verdict: Option<(usize, Verdict)>,
    /// The learner's, with those that were taken back.
    pub moves: u32,
    wrong_tries: u32,
}

impl LessonProgress {
    /// Judges the moves so far. Returns the stars, if they have just solved the board.
    pub(super) fn judge(&mut self, board: &LessonBoard, history: History) -> Option<u8> {
        let verdict = board.verdict(history);
        let (_, news) = verdict.filter(|_| self.verdict != verdict).unzip();
        self.verdict = verdict;
        self.wrong_tries += u32::from(matches!(news, Some(Verdict::Wrong(_))));
        (news == Some(Verdict::Solved)).then(|| board.stars_for(self.moves))
    }

    /// Like a wrong try, it counts as a move.
    pub(super) const fn ask_for_hint(&mut self) {
        if !self.has_hint() {
            (self.moves, self.wrong_tries) = (self.moves + 1, WRONG_TRIES);
        }
    }

    pub(super) const fn has_hint(&self) -> bool {
        self.wrong_tries >= WRONG_TRIES
    }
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
    if let Some((lesson, index)) = lesson
        && let Some(stars) = progress.judge(&lesson.boards[index], history)
    {
        learner.learning().record_stars(lesson.key_of(index), stars);
    }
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
