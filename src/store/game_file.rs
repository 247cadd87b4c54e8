//! The file behind one game in play.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{DataFolder, lock::Lock, replace, saved_game, shown};
use crate::{notation::pgn::PgnGame, rules::Scoresheet};

const ELSEWHERE: &str = "That game is open in another window.";

/// Well past any game that the reader accepts.
const MOST_BYTES: u64 = 16 << 20;

#[derive(Debug)]
pub(super) struct GameFile {
    pub path: PathBuf,
    lock: Option<Lock>,
    /// The only contents that a save may replace.
    ours: Option<Vec<u8>>,
    /// The game as it was last saved or read, which need not be written again.
    safe: String,
}

impl GameFile {
    pub(crate) fn new(folder: &DataFolder) -> Self {
        Self { path: folder.unused_game_path(), lock: None, ours: None, safe: String::new() }
    }

    /// Claims a game to go on with it. `None` if it is finished, or was not saved by Offhand.
    pub(crate) fn resume(
        folder: &DataFolder,
        path: &Path,
    ) -> Result<Option<(Self, Scoresheet)>, String> {
        // In a read-only folder the game still opens, and saving reports the trouble.
        let lock = Lock::acquire(folder.lock_of(path));
        let damaged = |cause: String| {
            format!("{} cannot be read and was left untouched: {cause}", shown(path))
        };
        let bytes = read(path).map_err(|error| damaged(error.to_string()))?;
        let (game, sheet) = saved_game::read(&bytes).map_err(damaged)?;
        let Some(sheet) = sheet.filter(|sheet| sheet.outcome().is_none()) else { return Ok(None) };
        if let Ok(None) = lock {
            return Err(ELSEWHERE.into());
        }
        // Saving would drop notes that someone has added, so such a game goes on in a new file.
        let safe = sheet.to_pgn().to_string();
        let ours = (game.to_string() == safe).then_some(bytes);
        Ok(Some((Self { path: path.into(), lock: lock.ok().flatten(), ours, safe }, sheet)))
    }

    /// Moves to a new file rather than overwrite what another window or program has written.
    pub(crate) fn save(
        &mut self,
        folder: &DataFolder,
        game: &PgnGame,
        as_latest: bool,
    ) -> io::Result<()> {
        let text = game.to_string();
        if text == self.safe {
            return if as_latest { folder.mark_latest(&self.path) } else { Ok(()) };
        }
        fs::create_dir_all(folder.games())?;
        if self.lock.is_none() {
            self.lock = Lock::acquire(folder.lock_of(&self.path))?;
        }
        let foreign =
            read(&self.path).map_or_else(|_| self.path.exists(), |bytes| Some(bytes) != self.ours);
        if foreign || self.lock.is_none() {
            *self = Self::new(folder);
            self.lock = Lock::acquire(folder.lock_of(&self.path))?;
        }
        // The mark comes first: if it names no file yet, the newest game is still found.
        let marked = if as_latest { folder.mark_latest(&self.path) } else { Ok(()) };
        replace(&self.path, &text)?;
        (self.ours, self.safe) = (Some(text.clone().into_bytes()), text);
        marked
    }

    pub(crate) fn delete(folder: &DataFolder, path: &Path) -> Result<(), String> {
        let failed = |error: io::Error| format!("{} could not be deleted: {error}", shown(path));
        let _lock = Lock::acquire(folder.lock_of(path)).map_err(failed)?.ok_or(ELSEWHERE)?;
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(failed(error)),
            _ => Ok(()),
        }
    }

    pub(crate) fn unlock(&mut self) {
        self.lock = None;
    }
}

pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
