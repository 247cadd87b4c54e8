//! Reading what a player opens, drops or pastes. Nothing here writes.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::{
    spool::PgnSpool,
    summary::{GameSource, Summary},
};
use crate::{
    i18n::{Localize, say},
    notation::{
        Fen, FenError,
        pgn::{Diagnostic, Entry, Reader},
    },
    record::Scoresheet,
    rules::Board,
};

const BYTE_LIMIT: u64 = 256 << 20;
/// Bounds the memory of the list, however short the games are.
const GAME_LIMIT: usize = 1_000_000;
/// More than any FEN takes, in any encoding.
const FEN_BYTES: u64 = 1024;

/// Once a file has shown that it has several games, this is offered those read so far. It may take
/// them, and says whether to go on.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(&mut Vec<Summary>) -> bool;

#[derive(Debug)]
pub(crate) enum Import {
    Position(Board),
    Game(Box<Scoresheet>),
    Games(Vec<Summary>),
}

#[derive(Debug)]
pub(crate) enum ImportError {
    Unreadable(io::Error),
    TooLarge,
    TooManyGames,
    Cancelled,
    Nothing,
    BadFen(FenError),
    BadGame(Diagnostic),
}

/// What was read, with warnings about it; or why nothing could be.
pub(crate) type Imported = Result<(Import, Vec<String>), ImportError>;

impl Import {
    pub(crate) fn from_file(path: &Path, progress: Progress) -> Imported {
        let file = File::open(path).map_err(ImportError::Unreadable)?;
        if file.metadata().map_err(ImportError::Unreadable)?.len() > BYTE_LIMIT {
            return Err(ImportError::TooLarge);
        }
        Self::read(file, progress)
    }

    pub(crate) fn from_source(source: &GameSource, progress: Progress) -> Imported {
        match source {
            GameSource::File(path) => Self::from_file(path, progress),
            GameSource::Text(text) => Self::read(text.as_bytes(), progress),
            GameSource::Spooled(game) => {
                Self::read_games(game.text().map_err(ImportError::Unreadable)?.as_bytes(), progress)
            }
        }
    }

    fn read(mut source: impl Read, progress: Progress) -> Imported {
        let mut head = Vec::new();
        source.by_ref().take(FEN_BYTES).read_to_end(&mut head).map_err(ImportError::Unreadable)?;
        let text = encoding_rs::UTF_8.decode(&head).0;
        if !Fen::is_meant(&text) {
            return Self::read_games(head.as_slice().chain(source), progress);
        }
        let fen = Fen::of_any_game(&text).map_err(ImportError::BadFen)?;
        Ok((Self::Position(fen.board), fen.warnings.iter().map(Localize::localized).collect()))
    }

    fn read_games(source: impl Read, progress: Progress) -> Imported {
        let mut source = source.take(BYTE_LIMIT + 1);
        let mut reader = Reader::new(&mut source);
        let (spool, mut count) = (PgnSpool::new(), 0);
        let (mut first, mut games, mut warnings) = (None, Vec::new(), Vec::new());
        loop {
            let entry = reader.next().transpose().map_err(ImportError::Unreadable)?;
            if warnings.is_empty() {
                warnings.extend(reader.warnings().iter().map(Localize::localized));
            }
            let Some(Entry { game, error, .. }) = entry else { break };
            let text = spool.put(reader.last_text()).map_err(ImportError::Unreadable)?;
            let (summary, read) = match error {
                Some(error) => (
                    Summary::unreadable(GameSource::Spooled(text), game.tags, error.localized()),
                    Err(error),
                ),
                None => {
                    let sheet = Scoresheet::from_pgn(game);
                    (Summary::of(GameSource::Spooled(text), &sheet), Ok(sheet))
                }
            };
            games.push(summary);
            first.get_or_insert(read);
            count += 1;

            if count > GAME_LIMIT {
                return Err(ImportError::TooManyGames);
            } else if count > 1 && !progress(&mut games) {
                return Err(ImportError::Cancelled);
            }
        }
        if source.limit() == 0 {
            return Err(ImportError::TooLarge);
        } else if count > 1 {
            return Ok((Self::Games(games), warnings));
        }
        let sheet = first.ok_or(ImportError::Nothing)?.map_err(ImportError::BadGame)?;
        Ok((Self::Game(Box::new(sheet)), warnings))
    }
}

impl Localize for ImportError {
    fn localized(&self) -> String {
        let mebibytes = BYTE_LIMIT >> 20;
        match self {
            Self::Unreadable(error) => error.to_string(),
            Self::TooLarge => say!("import-too-large", limit = mebibytes),
            Self::TooManyGames => say!("import-too-many-games", limit = GAME_LIMIT),
            Self::Cancelled => say!("import-cancelled"),
            Self::Nothing => say!("import-nothing"),
            Self::BadFen(error) => say!("bad-fen", cause = error.localized()),
            Self::BadGame(remark) => remark.localized(),
        }
    }
}
