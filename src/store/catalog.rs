//! One line about each game, for lists and for the score between rivals.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::{
    error::{Damage, StoreError},
    files::read,
    folder::{DataFolder, first_saved},
    saved_game,
};
use crate::{
    analysis::{Finding, Mark},
    notation::pgn::PgnGame,
    record::{
        Drill, Goal, Level, Odds, Opponent, Origin, Scoresheet, Seat, Setup, Tags, TimeControl,
    },
    rules::{ByColor, Color, History, Outcome, Score},
    text::{name_key, one_line, search_key, shown},
    words::{players, say},
};

#[derive(Clone, Debug)]
pub(crate) struct Listing {
    pub source: Source,
    /// As they are shown.
    pub names: ByColor<String>,
    pub rivals: ByColor<Rival>,
    /// Both names, as a search matches them.
    pub search_key: String,
    pub date: String,
    /// When Offhand first saved it.
    pub began: Option<Timestamp>,
    pub clocks: ByColor<Option<TimeControl>>,
    pub outcome: Option<Outcome>,
    pub plies: usize,
    pub odds: Odds,
    /// The level that follows this game, if the computer was matching its opponent.
    pub next_level: Option<Level>,
    pub is_from_set_up_position: bool,
    /// Saved by Offhand, and unfinished.
    pub resumable: bool,
    /// The program stopped before the arbiter had ruled.
    pub awaits_ruling: bool,
    /// The mistakes that a review has found in the moves of the people who played it here.
    pub mistakes: Vec<Drill>,
    /// Why the game cannot be read.
    pub problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Source {
    Saved(PathBuf),
    /// The PGN of one game of an opened file.
    Text(Box<str>),
}

/// Whom a score is kept for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rival {
    /// By [`name_key`], which is empty without a name.
    Person(String),
    Level(Level),
    Program(PathBuf),
}

impl Rival {
    pub(super) fn of(seat: &Seat) -> Self {
        match seat.opponent() {
            Some(&Opponent::BuiltIn { level, .. }) => Self::Level(level),
            Some(Opponent::Program(path)) => Self::Program(path.clone()),
            None => Self::Person(name_key(&seat.name)),
        }
    }
}

impl Listing {
    pub(super) fn of(source: Source, sheet: &Scoresheet) -> Self {
        let (setup, is_ours) = (&sheet.setup, sheet.origin == Origin::PlayedHere);
        let names =
            ByColor::from_fn(|color| one_line(&players::full_name(&setup.seats[color], color)));
        let tagged_clock = || TimeControl::from_tag(sheet.tags.known("TimeControl")?).ok();
        let outcome = match sheet.origin {
            Origin::Foreign(None) => None,
            _ => sheet.outcome(),
        };
        Self {
            began: if let Source::Saved(path) = &source { first_saved(path) } else { None },
            source,
            rivals: ByColor::from_fn(|color| Rival::of(&setup.seats[color])),
            search_key: search_key(&format!("{} {}", names[Color::White], names[Color::Black])),
            names,
            date: sheet.tags.known("Date").unwrap_or_default().trim_end_matches(['?', '.']).into(),
            clocks: if is_ours {
                setup.clocks.clone()
            } else {
                ByColor::from_fn(|_| tagged_clock())
            },
            outcome,
            plies: sheet.history().plies(),
            odds: setup.odds,
            next_level: next_level(setup, sheet.score()),
            is_from_set_up_position: setup.is_from_set_up_position(),
            resumable: is_ours && outcome.is_none(),
            awaits_ruling: sheet.provisional_outcome().is_some(),
            mistakes: if is_ours { mistakes(sheet) } else { Vec::new() },
            problem: None,
        }
    }

    /// A game of which no more than `tags` could be read.
    pub(super) fn unreadable(source: Source, tags: Tags, problem: String) -> Self {
        let sheet = Scoresheet::from_pgn(PgnGame { tags, ..Default::default() });
        Self { problem: Some(problem), resumable: false, ..Self::of(source, &sheet) }
    }

    fn of_file(path: &Path) -> Self {
        let source = Source::Saved(path.into());
        match read(path).map_err(Damage::Unreadable).and_then(|bytes| saved_game::read(&bytes)) {
            Ok(sheet) => Self::of(source, &sheet),
            Err(damage) => {
                let name = shown(Path::new(path.file_name().unwrap_or_default()));
                let problem = say!("file-trouble", name = name, cause = damage.to_string());
                Self::unreadable(source, Tags::default(), problem)
            }
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.source {
            Source::Saved(path) => Some(path),
            Source::Text(_) => None,
        }
    }

    pub(crate) fn score(&self) -> Option<Score> {
        self.outcome.map(|outcome| outcome.score)
    }
}

fn mistakes(sheet: &Scoresheet) -> Vec<Drill> {
    let drill = |after: History| {
        let ((&start, played), Finding { mark, better, .. }) =
            (after.last_move()?, Finding::at(&sheet.tree, after.node)?);
        let is_dealt = mark >= Mark::Mistake && sheet.setup.seats[start.turn].is_here();
        is_dealt.then(|| Drill {
            key: String::new(),
            start,
            goal: Goal::Improve { played, better },
        })
    };
    sheet.history().backward().filter_map(drill).collect()
}

fn next_level(setup: &Setup, score: Option<Score>) -> Option<Level> {
    let next = setup.rematch(score);
    match *next.seats[!next.lone_person()?].opponent()? {
        Opponent::BuiltIn { level, adapts: true } => Some(level),
        _ => None,
    }
}

/// Reads every saved game.
pub(crate) fn scan(folder: &DataFolder) -> Result<Vec<Listing>, StoreError> {
    let paths =
        folder.game_paths().map_err(|error| StoreError::NotListed(folder.games(), error))?;
    let mut listings: Vec<_> = paths.iter().map(|path| Listing::of_file(path)).collect();
    sort_newest_first(&mut listings);
    Ok(listings)
}

pub(crate) fn sort_newest_first(listings: &mut [Listing]) {
    listings.sort_by(|one, other| (&other.date, &other.source).cmp(&(&one.date, &one.source)));
}
