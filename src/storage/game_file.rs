//! The file behind one game in play.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    error::{SavedGameError, StoreError},
    files::{create_private_folder, read, replace},
    folder::DataFolder,
    lock::Lock,
    saved_game,
};
use crate::{
    i18n::Localize,
    record::{Origin, Scoresheet},
};

pub(super) struct GameFile {
    pub path: PathBuf,
    lock: Option<Lock>,
    /// What the file held when we last read or wrote it; `None` until then.
    known: Option<Contents>,
    /// The comments, glyphs and variations that were in the file when it was opened.
    annotations_found: usize,
}

struct Contents {
    bytes: Vec<u8>,
    /// The same game as we would write it, which is how two files are found to mean the same.
    meaning: String,
}

impl GameFile {
    pub(super) fn new(folder: &DataFolder) -> Self {
        Self { path: folder.unused_game_path(), lock: None, known: None, annotations_found: 0 }
    }

    /// For a file that was read elsewhere, and held `sheet`.
    pub(super) fn holding(path: PathBuf, sheet: &Scoresheet) -> Self {
        let known = Contents { bytes: Vec::new(), meaning: sheet.to_pgn().to_string() };
        Self { path, lock: None, known: Some(known), annotations_found: 0 }
    }

    /// Reads a game, and claims its file if Offhand saved it and it is not finished.
    pub(super) fn open(
        folder: &DataFolder,
        path: &Path,
    ) -> Result<(Option<Self>, Scoresheet), StoreError> {
        // In a read-only folder the game still opens, and saving reports the trouble.
        let lock = Lock::acquire(folder.lock_of(path));
        let damaged = |damage| StoreError::Damaged(path.into(), damage);
        let bytes = read(path).map_err(|error| damaged(SavedGameError::Unreadable(error)))?;
        let sheet = saved_game::read(&bytes).map_err(damaged)?;
        if sheet.origin != Origin::PlayedHere || sheet.outcome().is_some() {
            return Ok((None, sheet));
        }
        if let Ok(None) = lock {
            return Err(StoreError::OpenElsewhere);
        }
        let file = Self {
            path: path.into(),
            lock: lock.ok().flatten(),
            known: Some(Contents { bytes, meaning: sheet.to_pgn().to_string() }),
            annotations_found: sheet.tree.annotations(),
        };
        Ok((Some(file), sheet))
    }

    /// Moves to a new file rather than lose what another window, program or person has written.
    pub(super) fn save(
        &mut self,
        folder: &DataFolder,
        sheet: &Scoresheet,
        as_latest: bool,
    ) -> io::Result<()> {
        let text = sheet.to_pgn().to_string();
        let is_unchanged = self.known.as_ref().is_some_and(|known| known.meaning == text);
        if is_unchanged && self.path.exists() {
            return if as_latest { folder.mark_latest(&self.path) } else { Ok(()) };
        }
        create_private_folder(&folder.games())?;
        if !self.lock.as_ref().is_some_and(Lock::is_current) {
            self.lock = Lock::acquire(folder.lock_of(&self.path))?;
        }
        let is_read_only = fs::metadata(&self.path).is_ok_and(|file| file.permissions().readonly());
        if self.lock.is_none()
            || is_read_only
            || self.holds_another_game()
            || self.would_lose_notes(sheet)
        {
            *self = Self::new(folder);
            self.lock = Lock::acquire(folder.lock_of(&self.path))?;
        }
        // The mark comes first: if it names no file yet, the newest game is still found.
        let marked = if as_latest { folder.mark_latest(&self.path) } else { Ok(()) };
        let other_text =
            read(&self.path).map(|old| saved_game::other_text(&old)).unwrap_or_default();
        let bytes = (other_text + &text).into_bytes();
        replace(&self.path, &bytes)?;
        self.known = Some(Contents { bytes, meaning: text });
        marked
    }

    /// Whether the file has come to mean something else. How it is spelt does not matter.
    fn holds_another_game(&self) -> bool {
        let (Ok(bytes), Some(known)) = (read(&self.path), &self.known) else {
            return self.path.exists();
        };
        (bytes.is_empty() || bytes != known.bytes)
            && !saved_game::read(&bytes).is_ok_and(|now| now.to_pgn().to_string() == known.meaning)
    }

    /// The notes on a move that has been undone have no place in the file. In a finished game,
    /// notes go only when someone deletes them.
    fn would_lose_notes(&self, sheet: &Scoresheet) -> bool {
        if self.annotations_found == 0 || sheet.is_over() {
            return false;
        }
        let mut written = sheet.tree.clone();
        written.cut_after(sheet.last);
        written.annotations() < self.annotations_found
    }

    pub(super) fn delete(folder: &DataFolder, path: &Path) -> Result<(), StoreError> {
        let failed = |error| StoreError::NotDeleted(path.into(), error);
        let _lock = Lock::acquire(folder.lock_of(path))
            .map_err(failed)?
            .ok_or(StoreError::OpenElsewhere)?;
        // The list showed one game, and more may have been added since.
        if let Ok(Err(several @ SavedGameError::SeveralGames)) =
            read(path).map(|it| saved_game::read(&it))
        {
            return Err(failed(io::Error::other(several.localized())));
        }
        folder.mark_in_room(path, false).map_err(failed)?;
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(failed(error)),
            _ => Ok(()),
        }
    }

    pub(super) fn unlock(&mut self) {
        self.lock = None;
    }
}
