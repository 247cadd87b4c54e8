//! A lesson on the phone of a friend who is waiting. The host judges it as it does the window's.

use std::sync::{Arc, OnceLock, atomic::AtomicBool};

use axum::{
    Json,
    http::{Method, StatusCode},
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    catalogue::{Goal, LESSONS, Lesson, LessonBoard, Practice},
    judge::Verdict,
    progress::LessonProgress,
    status::{arrows_of, star_signs, status_of},
};
use crate::{
    board::Figure,
    engine::{EnginePosition, quick_search},
    features::{
        guest::{AddRoute, Answer, BoardJson, FigureJson, PageStatus, Phone, PhoneCall},
        learn::phone::{BetweenGames, LastSerial, tree_of},
    },
    game::KnownPeople,
    i18n::{refusals::advice, say},
    record::{GameTree, Setup},
    rules::{Bitboard, Color, History, Move, NodeId},
    server::Reply,
    storage::{Learning, PersonId},
};

/// A race of a few pawns is searched to its end well within this.
const RACE_NODES: u64 = 50_000;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Method::POST, "/lesson", learn);
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LessonAction {
    /// The lesson as it stands, or the first that is still to be done.
    Show,
    Next,
    Hint,
    Retry,
    /// In UCI.
    Move(String),
    /// The lesson with this key.
    Start(String),
}

#[derive(Component, Clone)]
pub(in crate::features::learn) struct PhoneLesson {
    learner: PersonId,
    lesson: usize,
    index: usize,
    played: Vec<Move>,
    /// Black's answer in a race. It is searched for off the frame, along with the reply to the page.
    answer: Arc<OnceLock<Move>>,
    progress: LessonProgress,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Lesson"))]
pub(crate) struct LessonJson {
    side: Color,
    /// `asking`, `wrong` or `solved`.
    stage: &'static str,
    #[serde(flatten)]
    board: BoardJson,
    status: PageStatus,
    /// The squares of those that are still to be collected.
    stars: Vec<String>,
    /// Which of the lesson's boards this is.
    place: String,
    /// Each is a key, and a title with the stars that it has earned.
    lessons: Vec<(&'static str, String)>,
    /// The key of this one.
    lesson: &'static str,
    /// Once its last board is solved, the theme of the puzzles that practise it.
    practice: Option<&'static str>,
}

fn learn(
    In(call): In<PhoneCall<LessonAction>>,
    mut commands: Commands,
    mut phones: Query<(Entity, &Phone, &mut LastSerial, Option<&PhoneLesson>), With<BetweenGames>>,
    mut people: ResMut<KnownPeople>,
) -> Answer {
    let (entity, phone, mut serial, current) =
        phones.get_mut(call.phone).map_err(|_| StatusCode::FORBIDDEN)?;
    let owner = phone.owner.as_ref().ok_or(StatusCode::FORBIDDEN)?;
    let mut learning = people.get(&owner.name).map(|it| it.learning.clone()).unwrap_or_default();
    let open = |lesson: usize| {
        PhoneLesson::new(
            owner.id.clone(),
            lesson,
            LESSONS[lesson].first_undone(&learning).unwrap_or(0),
        )
    };
    let first_undone =
        || LESSONS.iter().position(|it| it.first_undone(&learning).is_some()).unwrap_or(0);

    // A phone that has changed hands must not earn stars with its last owner's moves.
    let current = current.filter(|it| it.learner == owner.id).cloned();
    let mut state = current.unwrap_or_else(|| open(first_undone()));
    state.take_answer();
    match serial.admit(call)?.unwrap_or(LessonAction::Show) {
        LessonAction::Show => {}
        LessonAction::Hint => state.progress.ask_for_hint(),
        LessonAction::Retry => state.retry(),
        LessonAction::Move(text) => state.play(&text).ok_or(StatusCode::UNPROCESSABLE_ENTITY)?,
        LessonAction::Next if !state.is_last_board() => {
            state = PhoneLesson::new(state.learner, state.lesson, state.index + 1);
        }
        LessonAction::Next if state.lesson + 1 < LESSONS.len() => state = open(state.lesson + 1),
        LessonAction::Next => state = open(first_undone()),
        LessonAction::Start(key) => {
            let lesson = LESSONS.iter().position(|it| it.key == key);
            state = open(lesson.ok_or(StatusCode::UNPROCESSABLE_ENTITY)?);
        }
    }
    if let Some(stars) = state.judge() {
        learning.record_stars(LESSONS[state.lesson].key_of(state.index), stars);
        if let Some(person) = people.get_mut(&owner.name) {
            person.learning.clone_from(&learning);
        }
    }
    commands.entity(entity).insert(state.clone());
    Ok(Reply::slow(move || Json(state.json(&learning))))
}

fn race_move(history: History) -> Option<Move> {
    let best = quick_search(&EnginePosition::at(history), RACE_NODES, &AtomicBool::new(false))?;
    best.moves.first().copied()
}

impl PhoneLesson {
    fn new(learner: PersonId, lesson: usize, index: usize) -> Self {
        let played = Vec::from_iter(LESSONS[lesson].boards[index].first);
        Self { learner, lesson, index, played, answer: default(), progress: default() }
    }

    fn board(&self) -> &'static LessonBoard {
        &LESSONS[self.lesson].boards[self.index]
    }

    fn is_last_board(&self) -> bool {
        self.index + 1 == LESSONS[self.lesson].boards.len()
    }

    pub(in crate::features::learn) fn tree(&self) -> (GameTree, NodeId) {
        let played = Vec::from_iter(self.played.iter().chain(self.answer.get()).copied());
        tree_of(self.board().start, &played)
    }

    fn take_answer(&mut self) {
        if let Some(&answer) = self.answer.get() {
            self.played.push(answer);
            self.answer = default();
            self.judge();
        }
    }

    fn judge(&mut self) -> Option<u8> {
        let (tree, last) = self.tree();
        self.progress.judge(self.board(), tree.at(last))
    }

    /// `None` if the learner can make no such move.
    fn play(&mut self, text: &str) -> Option<()> {
        let (tree, last) = self.tree();
        let board = *tree.at(last).board();
        let may_move = self.progress.verdict.is_none() && board.turn == Color::White;
        self.played.push(board.parse_move(text).ok().filter(|_| may_move)?);
        self.progress.moves += 1;
        self.answer = default();
        Some(())
    }

    fn retry(&mut self) {
        match self.progress.verdict {
            Some((_, Verdict::Wrong(fault))) if fault.needs_a_fresh_start() => {
                *self = Self::new(self.learner.clone(), self.lesson, self.index);
            }
            Some((plies, Verdict::Wrong(_))) => self.played.truncate(plies - 1),
            _ => {}
        }
    }

    fn hint(&self, tree: &GameTree, last: NodeId) -> Option<Move> {
        match self.board().goal {
            _ if !self.progress.has_hint() || self.progress.verdict.is_some() => None,
            Goal::Race => race_move(tree.at(last)),
            _ => self.board().solution(tree.clone(), last)?.first().copied(),
        }
    }

    /// It may search for a hint or for Black's answer, so it takes a moment.
    fn json(mut self, learning: &Learning) -> LessonJson {
        let (tree, last) = self.tree();
        if self.progress.verdict.is_none()
            && tree.at(last).board().turn == Color::Black
            && let Some(answer) = race_move(tree.at(last))
        {
            self.answer.get_or_init(|| answer);
        }
        self.take_answer();

        let ((tree, last), lesson) = (self.tree(), &LESSONS[self.lesson]);
        let (history, hint) = (tree.at(last), self.hint(&tree, last));
        let verdict = self.progress.verdict.map(|(_, verdict)| verdict);
        let player = verdict.is_none().then_some(Color::White);
        let stars = self.board().stars_left(history);
        let mut board = BoardJson::of(history, &Setup::default(), Bitboard::NONE, player);
        board.name_stars(stars);
        board.figures.retain(|_| verdict != Some(Verdict::Solved));
        let arrows = arrows_of(self.board(), history, &self.progress).into_iter();
        board
            .figures
            .extend(arrows.chain(hint.map(|it| Figure::of_move(it).green())).map(FigureJson::of));

        let hint = hint.map(|it| advice(history.board(), it)).unwrap_or_default();
        let status = status_of(lesson, self.index, &self.progress, learning, hint);
        let entry = |(index, it): (usize, &'static Lesson)| {
            (
                it.key.as_str(),
                format!("{}. {} {}", index + 1, it.title(), star_signs(it.stars(learning))),
            )
        };
        LessonJson {
            side: Color::White,
            stage: match verdict {
                None => "asking",
                Some(Verdict::Wrong(_)) => "wrong",
                Some(Verdict::Solved) => "solved",
            },
            board,
            status: status.into(),
            stars: stars.into_iter().map(|it| it.to_string()).collect(),
            place: say!("place-among", place = (self.index + 1), count = lesson.boards.len()),
            lessons: LESSONS.iter().enumerate().map(entry).collect(),
            lesson: &lesson.key,
            practice: match &lesson.practice {
                Some(Practice::Puzzles(theme))
                    if self.is_last_board() && verdict == Some(Verdict::Solved) =>
                {
                    Some(theme)
                }
                _ => None,
            },
        }
    }
}
