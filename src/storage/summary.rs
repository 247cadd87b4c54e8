//! What a list says of one game. An opened file has hundreds of thousands, so it is kept small.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::{folder::first_saved, spool::SpooledPgn};
use crate::{
    analysis::{family_of, opening_family},
    i18n::players,
    notation::pgn::PgnGame,
    record::{Origin, Scoresheet, Tags, Team, TimeControl},
    rules::{ByColor, Color, Outcome, Score, Variant},
    text::{one_line, search_key},
};

#[derive(Clone, Debug)]
pub(crate) struct Summary {
    pub source: GameSource,
    /// The search key, the two names, the date, the opening, and for teams their names and
    /// partners, in one allocation and parted by NULs.
    texts: Box<str>,
    /// When Offhand first saved it.
    pub began: Option<Timestamp>,
    /// `None` if neither side has one.
    pub clocks: Option<Box<ByColor<Option<TimeControl>>>>,
    pub outcome: Option<Outcome>,
    pub plies: usize,
    pub variant: Variant,
    /// Saved by Offhand, and unfinished.
    pub resumable: bool,
    /// It stands for a file of several games, whose name is in the place of White's.
    pub is_collection: bool,
    /// Why the game cannot be read.
    pub problem: Option<Box<str>>,
}

#[derive(Clone, Debug)]
pub(crate) enum GameSource {
    File(PathBuf),
    Text(Box<str>),
    /// One game of an opened file.
    Spooled(SpooledPgn),
}

impl Summary {
    pub(super) fn of(source: GameSource, sheet: &Scoresheet) -> Self {
        let (setup, is_ours) = (&sheet.setup, sheet.origin == Origin::PlayedHere);
        let [white, black] =
            Color::ALL.map(|color| one_line(&players::own_name(&setup.seats[color], color)));
        let (mut key, mut teams) = (format!("{white} {black}"), Vec::new());
        if setup.is_between_teams() {
            let partner = |color| match &setup.seats[color].team {
                Some(Team::Brain(brain)) => brain,
                _ => sheet.partner_of(color).unwrap_or_default(),
            };
            teams.extend(Color::ALL.map(|it| one_line(&players::side_name(sheet, it))));
            teams.extend(Color::ALL.map(|it| one_line(partner(it))));
            key = format!("{key} {}", teams.join(" "));
        }
        let key = search_key(&key);
        let date = sheet.tags.known("Date").unwrap_or_default().trim_end_matches(['?', '.']);
        let tagged_clock = || TimeControl::from_tag(sheet.tags.known("TimeControl")?).ok();
        let clocks =
            if is_ours { setup.clocks.clone() } else { ByColor::from_fn(|_| tagged_clock()) };
        let is_timed = Color::ALL.into_iter().any(|color| clocks[color].is_some());
        let outcome = match sheet.origin {
            Origin::Foreign(None) => None,
            _ => sheet.outcome(),
        };
        let opening = match sheet.tags.known("Opening") {
            Some(name) => one_line(family_of(name)),
            // Looking it up would slow the opening of a file with very many games.
            None if source.path().is_some() => {
                opening_family(sheet.history()).unwrap_or_default().into()
            }
            None => String::new(),
        };
        Self {
            began: source.path().and_then(first_saved),
            // Only its evening can go on with both boards of a match.
            resumable: is_ours
                && outcome.is_none()
                && source.path().is_some()
                && sheet.partner.is_none(),
            source,
            texts: [&key, &white, &black, date, &opening, &teams.join("\0")].join("\0").into(),
            clocks: is_timed.then(|| Box::new(clocks)),
            outcome,
            plies: sheet.history().plies(),
            variant: setup.start.variant,
            is_collection: false,
            problem: None,
        }
    }

    /// A game of which no more than `tags` could be read.
    pub(super) fn unreadable(source: GameSource, tags: Tags, problem: String) -> Self {
        let sheet = Scoresheet::from_pgn(PgnGame { tags, ..Default::default() });
        Self { problem: Some(problem.into()), resumable: false, ..Self::of(source, &sheet) }
    }

    pub(super) fn of_collection(path: &Path, name: &str) -> Self {
        let blank =
            Self::of(GameSource::File(path.into()), &Scoresheet::from_pgn(PgnGame::default()));
        Self { texts: [&search_key(name), name].join("\0").into(), is_collection: true, ..blank }
    }

    /// All the names, as a search matches them.
    pub(crate) fn search_key(&self) -> &str {
        self.text(0)
    }

    /// As it is shown.
    pub(crate) fn name(&self, color: Color) -> &str {
        self.text(1 + color as usize)
    }

    /// The same, with any partners.
    pub(crate) fn side_name(&self, color: Color) -> &str {
        Some(self.text(5 + color as usize)).filter(|it| !it.is_empty()).unwrap_or(self.name(color))
    }

    /// Empty unless two play that side.
    pub(crate) fn partner(&self, color: Color) -> &str {
        self.text(7 + color as usize)
    }

    pub(crate) fn date(&self) -> &str {
        self.text(3)
    }

    /// Its family, or nothing if it has no name.
    pub(crate) fn opening(&self) -> &str {
        self.text(4)
    }

    /// None of them holds a control character of its own.
    fn text(&self, index: usize) -> &str {
        self.texts.split('\0').nth(index).unwrap_or_default()
    }

    pub(crate) fn score(&self) -> Option<Score> {
        self.outcome.map(|outcome| outcome.score)
    }
}

impl GameSource {
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Text(_) | Self::Spooled(_) => None,
        }
    }
}
