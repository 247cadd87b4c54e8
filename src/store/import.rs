//! Reading what a player opens, drops or pastes. Nothing here writes.

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::catalog::{Listing, Source};
use crate::{
    notation::{
        Fen, FenError,
        pgn::{Entry, Reader, Remark},
    },
    record::Scoresheet,
    rules::Board,
    words::say,
};

const BYTE_LIMIT: u64 = 256 << 20;
/// Bounds the memory of the list, however short the games are.
const GAME_LIMIT: usize = 1_000_000;
/// More than any FEN takes, in any encoding.
const FEN_BYTES: u64 = 1024;

/// Hears how many games and what share of the bytes are read, and says whether to go on.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(usize, f32) -> bool;

#[derive(Debug)]
pub(crate) enum Import {
    Position(Board),
    Game(Box<Scoresheet>),
    Games(Vec<Listing>),
}

#[derive(Debug)]
pub(crate) enum ImportError {
    Unreadable(io::Error),
    TooLarge,
    TooManyGames,
    Cancelled,
    Nothing,
    BadFen(FenError),
    BadGame(Remark),
}

/// What was read, with warnings about it; or why nothing could be.
pub(crate) type Imported = Result<(Import, Vec<String>), ImportError>;

impl Import {
    pub(crate) fn from_file(path: &Path, progress: Progress) -> Imported {
        let file = File::open(path).map_err(ImportError::Unreadable)?;
        let length = file.metadata().map_err(ImportError::Unreadable)?.len();
        Self::read(file, length, progress)
    }

    pub(crate) fn from_text(text: &str, progress: Progress) -> Imported {
        Self::read(text.as_bytes(), text.len() as u64, progress)
    }

    fn read(mut source: impl Read, length: u64, progress: Progress) -> Imported {
        if length > BYTE_LIMIT {
            return Err(ImportError::TooLarge);
        }
        let mut head = Vec::new();
        source.by_ref().take(FEN_BYTES).read_to_end(&mut head).map_err(ImportError::Unreadable)?;
        let text = encoding_rs::UTF_8.decode(&head).0;
        if !Fen::is_meant(&text) {
            return Self::read_games(head.as_slice().chain(source), length, progress);
        }
        let fen = Fen::parse(&text, false).map_err(ImportError::BadFen)?;
        Ok((Self::Position(fen.board), fen.warnings.iter().map(ToString::to_string).collect()))
    }

    fn read_games(source: impl Read, length: u64, progress: Progress) -> Imported {
        let mut reader = Reader::new(source.take(BYTE_LIMIT + 1));
        let (mut first, mut listings, mut warnings) = (None, Vec::new(), Vec::new());
        loop {
            let entry = reader.next().transpose().map_err(ImportError::Unreadable)?;
            if warnings.is_empty() {
                warnings.extend(reader.warnings().iter().map(ToString::to_string));
            }
            let Some(Entry { game, error, .. }) = entry else { break };
            let (listing, read) = match error {
                Some(error) => (
                    Listing::unreadable(Source::Text("".into()), game.tags, error.to_string()),
                    Err(error),
                ),
                None => {
                    let (text, sheet) = (game.to_string(), Scoresheet::from_pgn(game));
                    let listing = Listing::of(Source::Text(text.into()), &sheet);
                    (Listing { resumable: false, ..listing }, Ok(sheet))
                }
            };
            listings.push(listing);
            first.get_or_insert(read);

            let bytes_read = BYTE_LIMIT + 1 - reader.source().limit();
            if bytes_read > BYTE_LIMIT {
                return Err(ImportError::TooLarge);
            } else if listings.len() > GAME_LIMIT {
                return Err(ImportError::TooManyGames);
            } else if !progress(listings.len(), (bytes_read as f32 / length as f32).min(1.0)) {
                return Err(ImportError::Cancelled);
            }
        }
        if listings.len() > 1 {
            return Ok((Self::Games(listings), warnings));
        }
        let sheet = first.ok_or(ImportError::Nothing)?.map_err(ImportError::BadGame)?;
        Ok((Self::Game(Box::new(sheet)), warnings))
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mebibytes = BYTE_LIMIT >> 20;
        f.write_str(&match self {
            Self::Unreadable(error) => error.to_string(),
            Self::TooLarge => say!("import-too-large", limit = mebibytes),
            Self::TooManyGames => say!("import-too-many-games", limit = GAME_LIMIT),
            Self::Cancelled => say!("import-cancelled"),
            Self::Nothing => say!("import-nothing"),
            Self::BadFen(error) => say!("bad-fen", cause = error.to_string()),
            Self::BadGame(remark) => remark.to_string(),
        })
    }
}
