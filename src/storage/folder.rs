//! Where things are in the data folder.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::atomic::{AtomicI64, Ordering},
};

use jiff::{Timestamp, tz::TimeZone};

use super::files::{create_private_folder, read, replace};

/// How the name of a game's file starts. The time is UTC.
const STAMP: &str = "%Y-%m-%d_%H%M%S";

#[derive(Clone, Debug)]
pub(crate) struct DataFolder(pub PathBuf);

impl DataFolder {
    /// `None` where the system names no home folder.
    pub(crate) fn of_this_user() -> Option<Self> {
        directories::ProjectDirs::from("", "", "Offhand")
            .map(|folders| Self(folders.data_dir().into()))
    }

    /// Makes it if it is missing.
    pub(super) fn create(&self) -> io::Result<()> {
        create_private_folder(&self.0)
    }

    /// Takes away what other users may do in a folder that an earlier release or the user has made.
    #[cfg(unix)]
    pub(super) fn make_private(&self) -> io::Result<()> {
        use std::os::unix::fs::PermissionsExt;

        /// Marks a folder that is there for everyone, such as `/tmp`.
        const STICKY: u32 = 0o1000;
        let mode = fs::metadata(&self.0)?.permissions().mode();
        if mode & 0o077 == 0 || mode & STICKY != 0 {
            return Ok(());
        }
        fs::set_permissions(&self.0, fs::Permissions::from_mode(mode & !0o077))
    }

    /// Holds the terms of a game in which no move has been made.
    pub(super) fn unbegun_game(&self) -> PathBuf {
        self.0.join("new-game.pgn")
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.0.join("settings.toml")
    }

    pub(super) fn toml(&self, stem: &str) -> PathBuf {
        self.0.join(format!("{stem}.toml"))
    }

    pub(super) fn invitation(&self) -> PathBuf {
        self.0.join("invitation.toml")
    }

    pub(crate) fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    pub(super) fn lock_of(&self, game: &Path) -> PathBuf {
        self.0.join("locks").join(game.file_name().unwrap_or_default()).with_extension("lock")
    }

    /// Names sort by age, and hold nothing that a player typed.
    pub(super) fn unused_game_path(&self) -> PathBuf {
        // Games that waited for a slow disk are named all at once, and must keep their order.
        static LAST_MILLISECOND: AtomicI64 = AtomicI64::new(0);
        let now = Timestamp::now().as_millisecond();
        let next = |last: i64| now.max(last + 1);
        let time = next(LAST_MILLISECOND.update(Ordering::Relaxed, Ordering::Relaxed, next));
        let now = Timestamp::from_millisecond(time).unwrap_or_default();
        let now = now.strftime(&format!("{STAMP}_%3f")).to_string();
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

    /// The game that was on the board last. A one-line file names it, so that starting lists no folder.
    pub(super) fn latest_game(&self) -> Option<PathBuf> {
        let marked = self.marked_latest().filter(|path| path.is_file());
        let played = marked.or_else(|| self.game_paths().ok()?.into_iter().max());
        // A kill just after the first move leaves both.
        let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        match (modified(&self.unbegun_game()), played.as_deref().and_then(modified)) {
            (Some(set_up), moved) if Some(set_up) >= moved => Some(self.unbegun_game()),
            _ => played,
        }
    }

    pub(super) fn mark_latest(&self, game: &Path) -> io::Result<()> {
        if self.marked_latest().as_deref() == Some(game) {
            return Ok(());
        }
        replace(&self.0.join("latest"), game.file_name().unwrap_or_default().as_encoded_bytes())
    }

    /// The games that were being played at other tables than the window's. Each has an empty file of
    /// its name in `tables`, so that two windows never write the same list.
    pub(super) fn games_in_room(&self) -> Vec<PathBuf> {
        let marks = fs::read_dir(self.0.join("tables")).into_iter().flatten().flatten();
        let mut games = Vec::from_iter(marks.map(|mark| self.games().join(mark.file_name())));
        games.sort();
        games
    }

    pub(super) fn mark_in_room(&self, game: &Path, is_in_room: bool) -> io::Result<()> {
        let folder = self.0.join("tables");
        let mark = folder.join(game.file_name().unwrap_or_default());
        match (mark.exists(), is_in_room) {
            (false, true) => create_private_folder(&folder).and_then(|()| replace(&mark, &[])),
            (true, false) => fs::remove_file(mark),
            _ => Ok(()),
        }
    }

    fn marked_latest(&self) -> Option<PathBuf> {
        let name = String::from_utf8(read(&self.0.join("latest")).ok()?).ok()?;
        Some(self.games().join(Path::new(name.trim()).file_name()?))
    }
}

/// When a game was first saved, if its file still has the name that it was given then.
pub(super) fn first_saved(game: &Path) -> Option<Timestamp> {
    let stamp = game.file_name()?.to_str()?.get(.."2000-01-01_000000".len())?;
    TimeZone::UTC
        .to_timestamp(jiff::fmt::strtime::parse(STAMP, stamp).ok()?.to_datetime().ok()?)
        .ok()
}

/// The date that it was then, in `format`.
pub(crate) fn days_ago(days: u64, format: &str) -> String {
    let then =
        jiff::ZonedDateTime::now().saturating_sub(std::time::Duration::from_hours(24 * days));
    then.strftime(format).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_that_are_named_at_once_keep_their_order() {
        let folder = DataFolder(PathBuf::new());
        assert!(Vec::from_iter((0..50).map(|_| folder.unused_game_path())).is_sorted());
    }
}
