//! Reading what a player opens, drops or pastes. Nothing here writes.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::{Listing, Source, shown};
use crate::{
    notation::{
        Fen,
        pgn::{Entry, PgnGame, Reader},
    },
    rules::Board,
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
    Game(Box<PgnGame>),
    Games(Vec<Listing>),
}

/// What was read, with warnings about it; or why nothing could be.
pub(crate) type Imported = Result<(Import, Vec<String>), String>;

impl Import {
    pub(crate) fn from_file(path: &Path, progress: Progress) -> Imported {
        let name = shown(path);
        let opened = File::open(path).and_then(|file| Ok((file.metadata()?.len(), file)));
        let (length, file) = opened.map_err(|error| format!("{name}: {error}"))?;
        Self::read(file, length, &name, progress)
    }

    /// `name` stands in messages where a file's name would.
    pub(crate) fn from_text(text: &str, name: &str, progress: Progress) -> Imported {
        Self::read(text.as_bytes(), text.len() as u64, name, progress)
    }

    fn read(mut source: impl Read, length: u64, name: &str, progress: Progress) -> Imported {
        let mut read = || {
            if length > BYTE_LIMIT {
                return Err(too_large());
            }
            let mut head = Vec::new();
            source
                .by_ref()
                .take(FEN_BYTES)
                .read_to_end(&mut head)
                .map_err(|error| error.to_string())?;
            let text = encoding_rs::UTF_8.decode(&head).0;
            match lone_fen(&text) {
                Some(fen) => Fen::parse(fen, false)
                    .map(|fen| (Self::Position(fen.board), fen.warnings))
                    .map_err(|cause| format!("bad FEN: {cause}")),
                None => Self::read_games(head.as_slice().chain(&mut source), length, progress),
            }
        };
        read().map_err(|cause| format!("{name}: {cause}"))
    }

    fn read_games(source: impl Read, length: u64, progress: Progress) -> Imported {
        let mut reader = Reader::new(source.take(BYTE_LIMIT + 1));
        let (mut first, mut listings, mut warnings) = (None, Vec::new(), Vec::new());
        loop {
            let entry = reader.next().transpose().map_err(|error: io::Error| error.to_string())?;
            if warnings.is_empty() {
                warnings.extend(reader.warnings().iter().map(ToString::to_string));
            }
            let Some(entry) = entry else { break };
            listings.push(listing(&entry));
            first.get_or_insert(entry);

            let bytes_read = BYTE_LIMIT + 1 - reader.source().limit();
            if bytes_read > BYTE_LIMIT {
                return Err(too_large());
            } else if listings.len() > GAME_LIMIT {
                return Err(format!("it is over the window's limit of {GAME_LIMIT} games"));
            } else if !progress(listings.len(), (bytes_read as f32 / length as f32).min(1.0)) {
                return Err("reading was cancelled".into());
            }
        }
        match first.ok_or("there is no game or FEN in it")? {
            _ if listings.len() > 1 => Ok((Self::Games(listings), warnings)),
            Entry { error: Some(error), .. } => Err(error.to_string()),
            Entry { game, .. } => Ok((Self::Game(Box::new(game)), warnings)),
        }
    }
}

fn too_large() -> String {
    format!("it is over the window's limit of {} MiB; `offhand check` has none", BYTE_LIMIT >> 20)
}

/// A single line that opens with ranks is meant as a FEN, even if it is a bad one.
fn lone_fen(text: &str) -> Option<&str> {
    let line = text.trim().trim_matches('"');
    let ranks = line.split_whitespace().next()?.matches('/').count();
    (ranks > 2 && line.starts_with(char::is_alphanumeric) && !line.contains(['\n', ':']))
        .then_some(line)
}

fn listing(entry: &Entry) -> Listing {
    let text = if entry.error.is_some() { String::new() } else { entry.game.to_string() };
    let problem = entry.error.as_ref().map(ToString::to_string);
    Listing { problem, ..Listing::of_game(Source::Text(text.into()), &entry.game) }
}
