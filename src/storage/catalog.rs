//! The saved games: a line about each, with what the scores, the ladders and practice need.

use std::{
    num::NonZero,
    panic,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use jiff::Timestamp;

use super::{
    error::{SavedGameError, StoreError},
    files::read,
    folder::{DataFolder, first_saved},
    people::PersonId,
    saved_game,
    summary::{GameSource, Summary},
};
use crate::{
    analysis::{ACCURACY_TAGS, Habit, Mark, ReviewNote},
    i18n::{Localize, say},
    notation::pgn::PgnGame,
    record::{
        Drill, EveningGame, Goal, Level, Odds, Opponent, Origin, Scoresheet, Seat, Setup, Tags,
    },
    rules::{Board, ByColor, Color, History, Score},
    text::display_path,
};

/// Fewer games are read before another thread would help.
const MIN_PER_THREAD: usize = 200;

#[derive(Clone, Debug)]
pub(crate) struct Listing {
    pub summary: Summary,
    pub players: ByColor<PlayerKey>,
    /// The names of those who shared each seat.
    pub mates: ByColor<Vec<String>>,
    pub odds: Odds,
    /// `None` too for a copy, and for a game that was annulled.
    pub evening: Option<EveningGame>,
    /// See [`Scoresheet::comeback`]. It is worked out only for an evening's game.
    pub comeback: u32,
    /// In per cent, if it has been reviewed.
    pub accuracy: ByColor<Option<u8>>,
    /// The level that follows this game, if the computer was matching its opponent.
    pub next_level: Option<Level>,
    /// A game from a set-up position does not count, and nor does a copy, a team's or an annulled game.
    pub is_scored: bool,
    /// The program stopped before the arbiter had ruled.
    pub awaits_ruling: bool,
    /// The mistakes that a review has found in the moves of the people who played it.
    pub mistakes: Vec<Mistake>,
    /// `None` until the game is over, as an unfinished one may have hidden men.
    pub last_board: Option<Box<Board>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    pub drill: Drill,
    pub habit: Option<Habit>,
    /// It was made at this screen, and not on a phone.
    pub is_here: bool,
}

/// Whom a score is kept for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayerKey {
    Person(PersonId),
    Level(Level),
    Program(PathBuf),
}

impl PlayerKey {
    pub(crate) fn of(seat: &Seat) -> Self {
        match seat.opponent() {
            Some(&Opponent::BuiltIn { level, .. }) => Self::Level(level),
            Some(Opponent::Program(path)) => Self::Program(path.clone()),
            None => Self::Person(PersonId::of_name(&seat.name)),
        }
    }
}

impl Listing {
    pub(super) fn of(path: &Path, sheet: &Scoresheet) -> Self {
        let (setup, counts) = (&sheet.setup, !sheet.is_copy() && !sheet.is_annulled());
        Self {
            summary: Summary::of(GameSource::File(path.into()), sheet),
            players: ByColor::from_fn(|color| PlayerKey::of(&setup.seats[color])),
            mates: ByColor::from_fn(|color| setup.seats[color].mates().into()),
            odds: setup.odds,
            evening: setup.evening.clone().filter(|_| counts),
            comeback: if setup.evening.is_some() { sheet.comeback() } else { 0 },
            accuracy: ByColor::from_fn(|color| {
                sheet.tags.get(ACCURACY_TAGS[color])?.parse().ok().filter(|&it| it <= 100)
            }),
            next_level: next_level(setup, sheet.score()),
            is_scored: counts && !setup.is_from_set_up_position() && !setup.is_between_teams(),
            awaits_ruling: sheet.provisional_outcome().is_some(),
            mistakes: if sheet.origin == Origin::PlayedHere { mistakes(sheet) } else { Vec::new() },
            last_board: sheet.is_over().then(|| Box::new(*sheet.board())),
        }
    }

    fn of_file(path: &Path) -> Self {
        let name = || display_path(Path::new(path.file_name().unwrap_or_default()));
        let summary = match read(path)
            .map_err(SavedGameError::Unreadable)
            .and_then(|it| saved_game::read(&it))
        {
            Ok(sheet) => return Self::of(path, &sheet),
            Err(SavedGameError::SeveralGames) => Summary::of_collection(path, &name()),
            Err(damage) => {
                let problem = say!("file-trouble", name = name(), cause = damage.localized());
                Summary::unreadable(GameSource::File(path.into()), Tags::default(), problem)
            }
        };
        Self { summary, ..Self::of(path, &Scoresheet::from_pgn(PgnGame::default())) }
    }

    /// The colour that `player` had, if they played in it.
    pub(crate) fn color_of(&self, player: &PlayerKey) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.players[color] == *player)
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.summary.source.path()
    }
}

fn mistakes(sheet: &Scoresheet) -> Vec<Mistake> {
    let drill = |after: History| {
        let ((&start, played), ReviewNote { mark, better, .. }) =
            (after.last_move()?, ReviewNote::at(&sheet.tree, after.node)?);
        let seat = &sheet.setup.seats[start.turn];
        (mark >= Mark::Mistake && seat.is_person()).then(|| Mistake {
            drill: Drill { key: String::new(), start, goal: Goal::Improve { played, better } },
            habit: Habit::at(&sheet.tree, after.node),
            is_here: seat.is_here(),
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

/// Reads only the games that were first saved in the last `days`, which is quick enough for a launch.
pub(crate) fn scan_since(folder: &DataFolder, days: u64) -> Vec<Listing> {
    let since = Timestamp::now().checked_sub(Duration::from_hours(24 * days)).ok();
    let paths = folder.game_paths().unwrap_or_default();
    let recent = paths.iter().filter(|path| first_saved(path) >= since);
    let mut listings = Vec::from_iter(recent.map(|path| Listing::of_file(path)));
    sort_newest_first(&mut listings);
    listings
}

/// Reads every saved game, on all cores.
pub(crate) fn scan(folder: &DataFolder) -> Result<Vec<Listing>, StoreError> {
    let mut paths =
        folder.game_paths().map_err(|error| StoreError::NotListed(folder.games(), error))?;
    // Our files are named by their time, so this leaves little to sort once they are read.
    paths.sort_unstable_by(|one, other| other.as_os_str().cmp(one.as_os_str()));
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let shares = paths.chunks(paths.len().div_ceil(cores).max(MIN_PER_THREAD));
    let list = |share: &[PathBuf]| Vec::from_iter(share.iter().map(|path| Listing::of_file(path)));
    let mut listings = thread::scope(|scope| {
        let start =
            |share| (share, thread::Builder::new().spawn_scoped(scope, move || list(share)));
        let readers = Vec::from_iter(shares.map(start));
        Vec::from_iter(readers.into_iter().flat_map(|(share, reader)| match reader {
            Ok(reader) => reader.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
            Err(_) => list(share),
        }))
    });
    sort_newest_first(&mut listings);
    Ok(listings)
}

pub(crate) fn sort_newest_first(listings: &mut [Listing]) {
    listings.sort_by(|one, other| {
        (other.summary.date(), other.path()).cmp(&(one.summary.date(), one.path()))
    });
}
