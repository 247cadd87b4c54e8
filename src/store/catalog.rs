//! One line about each game, for lists and for the score between rivals.

use std::path::{Path, PathBuf};

use super::{DataFolder, game_file, saved_game, shown};
use crate::{
    notation::{name_key, one_line, pgn::PgnGame},
    rules::{ByColor, Odds, Score, Scoresheet},
};

#[derive(Clone, Debug)]
pub(crate) struct Listing {
    pub source: Source,
    /// Empty for a player without a name.
    pub names: ByColor<String>,
    pub keys: ByColor<String>,
    pub date: String,
    pub score: Option<Score>,
    pub plies: usize,
    pub odds: Odds,
    /// Saved by Offhand, and unfinished.
    pub resumable: bool,
    /// The program stopped before the arbiter had ruled.
    pub awaits_ruling: bool,
    /// Why the game cannot be read.
    pub problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Source {
    Saved(PathBuf),
    /// The PGN of one game of an opened file.
    Text(Box<str>),
}

impl Listing {
    pub(super) fn of_game(source: Source, game: &PgnGame) -> Self {
        let names = ByColor::from_fn(|color| one_line(game.tags.player(color).unwrap_or_default()));
        Self {
            source,
            keys: ByColor::from_fn(|color| name_key(&names[color])),
            names,
            date: game.tags.known("Date").unwrap_or_default().trim_end_matches(['?', '.']).into(),
            score: game.score,
            plies: game.line.nodes.len(),
            odds: Odds::default(),
            resumable: false,
            awaits_ruling: false,
            problem: None,
        }
    }

    pub(super) fn of_sheet(path: &Path, game: &PgnGame, sheet: &Scoresheet) -> Self {
        Self {
            odds: sheet.setup.odds,
            resumable: sheet.outcome().is_none(),
            awaits_ruling: sheet.provisional_outcome().is_some(),
            ..Self::of_game(Source::Saved(path.into()), game)
        }
    }

    fn of_file(path: &Path) -> Self {
        let source = || Source::Saved(path.into());
        let bytes = game_file::read(path).map_err(|error| error.to_string());
        match bytes.and_then(|bytes| saved_game::read(&bytes)) {
            Ok((game, Some(sheet))) => Self::of_sheet(path, &game, &sheet),
            Ok((game, None)) => Self::of_game(source(), &game),
            Err(cause) => {
                let name = shown(Path::new(path.file_name().unwrap_or_default()));
                Self {
                    problem: Some(format!("{name}: {cause}")),
                    ..Self::of_game(source(), &PgnGame::default())
                }
            }
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.source {
            Source::Saved(path) => Some(path),
            Source::Text(_) => None,
        }
    }
}

/// Reads every saved game.
pub(crate) fn scan(folder: &DataFolder) -> Result<Vec<Listing>, String> {
    let paths = folder
        .game_paths()
        .map_err(|error| format!("{} cannot be listed: {error}", shown(&folder.games())))?;
    let mut listings: Vec<_> = paths.iter().map(|path| Listing::of_file(path)).collect();
    sort_newest_first(&mut listings);
    Ok(listings)
}

pub(crate) fn sort_newest_first(listings: &mut [Listing]) {
    listings.sort_by(|one, other| (&other.date, &other.source).cmp(&(&one.date, &one.source)));
}
