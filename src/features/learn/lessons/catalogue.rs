//! The lessons of `assets/lessons.toml`.

use std::{ops::Range, sync::LazyLock};

use serde::{Deserialize, Deserializer, de::Error};

use super::ideas::Idea;
use crate::{
    i18n::say,
    notation::Fen,
    record::{Exercise, Setup},
    rules::{Bitboard, Board, Move, Position, Variant},
    storage::Learning,
};

pub(super) const FILE: &str = include_str!("../../../../assets/lessons.toml");

/// A test makes sure that the file can be read.
pub(super) static LESSONS: LazyLock<Vec<Lesson>> =
    LazyLock::new(|| toml::from_str(FILE).map_or(Vec::new(), |file: File| file.lessons));

#[derive(Deserialize)]
pub(super) struct File {
    pub lessons: Vec<Lesson>,
}

#[derive(Deserialize)]
pub(super) struct Lesson {
    pub key: String,
    /// For its tile.
    pub picture: String,
    pub boards: Vec<LessonBoard>,
    pub practice: Option<Practice>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Practice {
    /// With the key of their theme.
    Puzzles(String),
    /// Against the first level, from this FEN.
    Game(String),
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::features::learn) enum Course {
    FirstSteps,
    NextSteps,
}

impl Course {
    const LENGTH: usize = 12;

    pub(super) const fn of(lesson: usize) -> Self {
        if lesson < Self::LENGTH { Self::FirstSteps } else { Self::NextSteps }
    }

    pub(super) fn lessons(self) -> Range<usize> {
        let first = self as usize * Self::LENGTH;
        first..LESSONS.len().min(first + Self::LENGTH)
    }

    pub(in crate::features::learn) fn title(self) -> String {
        if self == Self::FirstSteps { say!("first-steps") } else { say!("next-steps") }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "BoardEntry")]
pub(super) struct LessonBoard {
    pub task: String,
    pub start: Board,
    /// Black's move, if one comes before the learner's.
    pub first: Option<Move>,
    pub arrow: Option<Move>,
    pub goal: Goal,
    pub fewest_moves: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Goal {
    // In these four, White moves again and again.
    #[serde(deserialize_with = "squares")]
    Stars(Bitboard),
    /// That many men.
    Take(u32),
    Castle,
    EnPassant,
    // These four are one move of real chess.
    Check,
    Escape,
    Mate,
    Stalemate,
    /// A pawn race, against the computer's best.
    Race,
    #[serde(untagged)]
    Idea(Idea),
}

#[derive(Deserialize)]
struct BoardEntry {
    task: String,
    fen: String,
    first: Option<String>,
    arrow: Option<String>,
    goal: Goal,
    moves: u32,
}

fn squares<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Bitboard, D::Error> {
    String::deserialize(deserializer)?.split(' ').try_fold(Bitboard::NONE, |all, name| {
        let square = Position::from_name(name).ok_or_else(|| D::Error::custom(name))?;
        Ok(all | Bitboard::of(square))
    })
}

impl TryFrom<BoardEntry> for LessonBoard {
    type Error = Box<dyn std::error::Error>;

    fn try_from(
        BoardEntry { task, fen, first, arrow, goal, moves }: BoardEntry,
    ) -> Result<Self, Self::Error> {
        let variant = match goal {
            Goal::Stars(_) | Goal::Take(_) | Goal::Castle | Goal::EnPassant => Variant::Lesson,
            Goal::Check | Goal::Escape | Goal::Mate | Goal::Stalemate | Goal::Idea(_) => {
                Variant::Standard
            }
            Goal::Race => Variant::PawnRace,
        };
        let start = Fen::parse(&fen, variant, false)?.board;
        let first = first.map(|text| start.parse_move(&text)).transpose()?;
        let ready = first.map_or(start, |first| start.after(first));
        let arrow = arrow.map(|text| ready.parse_move(&text)).transpose()?;
        Ok(Self { task, start, first, arrow, goal, fewest_moves: moves })
    }
}

impl Lesson {
    pub(super) fn title(&self) -> String {
        say!("lesson-title", lesson = self.key.as_str())
    }

    /// What a person's stars for that board are kept under.
    pub(super) fn key_of(&self, board: usize) -> String {
        format!("{}-{}", self.key, board + 1)
    }

    pub(super) fn first_undone(&self, learning: &Learning) -> Option<usize> {
        (0..self.boards.len()).find(|&board| !learning.stars.contains_key(&self.key_of(board)))
    }

    pub(super) fn is_finished_at(&self, board: usize, learning: &Learning) -> bool {
        board + 1 == self.boards.len() && self.first_undone(learning).is_none()
    }

    /// There are none until every board is done.
    pub(super) fn stars(&self, learning: &Learning) -> u8 {
        if self.first_undone(learning).is_none() { self.stars_so_far(learning) } else { 0 }
    }

    /// The mean of the boards that are done, rounded down.
    pub(super) fn stars_so_far(&self, learning: &Learning) -> u8 {
        let earned = Vec::from_iter(
            (0..self.boards.len()).filter_map(|board| learning.stars.get(&self.key_of(board))),
        );
        earned
            .iter()
            .map(|&&stars| usize::from(stars))
            .sum::<usize>()
            .checked_div(earned.len())
            .unwrap_or(0) as u8
    }
}

/// How far one person has come through all the lessons.
#[derive(Clone, PartialEq)]
pub(crate) struct CourseProgress {
    pub done: usize,
    pub all: usize,
    /// The title of the first that is still to be done.
    pub next: Option<String>,
}

impl CourseProgress {
    pub(crate) fn of(learning: &Learning) -> Self {
        let mut undone = LESSONS.iter().filter(|it| it.first_undone(learning).is_some());
        let done = LESSONS.len() - undone.clone().count();
        Self { done, all: LESSONS.len(), next: undone.next().map(Lesson::title) }
    }
}

/// The lesson that `setup` is from, and the index of its board.
pub(super) fn lesson_of(setup: &Setup) -> Option<(&'static Lesson, usize)> {
    let Some(Exercise::Lesson(lesson, board)) = setup.exercise else { return None };
    Some((LESSONS.get(lesson)?, board))
}
