//! Where things are in the data folder.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::replace;

#[derive(Clone, Debug)]
pub(crate) struct DataFolder(pub PathBuf);

impl DataFolder {
    /// `None` where the system names no home folder.
    pub(crate) fn of_this_user() -> Option<Self> {
        directories::ProjectDirs::from("", "", "Offhand")
            .map(|folders| Self(folders.data_dir().into()))
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.0.join("settings.toml")
    }

    pub(crate) fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    pub(super) fn lock_of(&self, game: &Path) -> PathBuf {
        self.0.join("locks").join(game.file_name().unwrap_or_default()).with_extension("lock")
    }

    /// Names sort by age, and hold nothing that a player typed.
    pub(super) fn unused_game_path(&self) -> PathBuf {
        let now = jiff::Timestamp::now().strftime("%Y-%m-%d_%H%M%S_%3f");
        self.games().join(format!("{now}_{:08x}.pgn", fastrand::u32(..)))
    }

    pub(super) fn game_paths(&self) -> io::Result<Vec<PathBuf>> {
        let entries = match fs::read_dir(self.games()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let is_pgn = |path: &PathBuf| {
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pgn"))
        };
        Ok(entries.flatten().map(|entry| entry.path()).filter(is_pgn).collect())
    }

    /// The game played last. A one-line file names it, so that starting lists no folder.
    pub(super) fn latest_game(&self) -> Option<PathBuf> {
        self.marked_latest()
            .filter(|path| path.is_file())
            .or_else(|| self.game_paths().ok()?.into_iter().max())
    }

    pub(super) fn mark_latest(&self, game: &Path) -> io::Result<()> {
        if self.marked_latest().as_deref() == Some(game) {
            return Ok(());
        }
        replace(&self.0.join("latest"), &game.file_name().unwrap_or_default().to_string_lossy())
    }

    fn marked_latest(&self) -> Option<PathBuf> {
        let name = fs::read_to_string(self.0.join("latest")).ok()?;
        Some(self.games().join(Path::new(name.trim()).file_name()?))
    }
}
