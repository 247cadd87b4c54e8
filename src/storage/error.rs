//! What can go wrong in the data folder.

use std::{io, path::PathBuf};

use crate::{
    i18n::{Localize, say},
    notation::{MoveError, pgn::Diagnostic},
    text::{display_path, printable},
};

/// The version of the saved game's format.
pub(super) const GAME_FORMAT: &str = "1";

/// Why a file in the games folder is not a game.
#[derive(Debug)]
pub(crate) enum SavedGameError {
    Unreadable(io::Error),
    NoGame,
    SeveralGames,
    BadGame(Diagnostic),
    CutShort,
    NewerFormat,
    Tag(&'static str),
    /// At this move number.
    NoClock(u32),
    AbsurdClock(u32),
    UndoneMove(MoveError),
}

#[derive(Debug)]
pub(crate) enum StoreError {
    Damaged(PathBuf, SavedGameError),
    OpenElsewhere,
    NotDeleted(PathBuf, io::Error),
    NotListed(PathBuf, io::Error),
    SettingsUnreadable(PathBuf, io::Error),
    SettingsDamaged {
        line: usize,
    },
    SettingsIgnored {
        bad_values: Vec<String>,
        unknown_keys: Vec<String>,
    },
    NotRead(PathBuf, io::Error),
    NotWritten(PathBuf, io::Error),
    /// With where the file is now, and what is wrong with it.
    SetAside(PathBuf, String),
    EntryDamaged {
        file: String,
        line: usize,
        cause: String,
    },
}

impl Localize for SavedGameError {
    fn localized(&self) -> String {
        match *self {
            Self::Unreadable(ref error) => error.to_string(),
            Self::NoGame => say!("damage-no-game"),
            Self::SeveralGames => say!("damage-several-games"),
            Self::BadGame(ref remark) => remark.localized(),
            Self::CutShort => say!("damage-cut-short"),
            Self::NewerFormat => say!("damage-newer", version = GAME_FORMAT),
            Self::Tag(name) => say!("damage-tag", name = name),
            Self::NoClock(number) => say!("damage-no-clock", number = number),
            Self::AbsurdClock(number) => say!("damage-absurd-clock", number = number),
            Self::UndoneMove(ref error) => say!("damage-undone-move", cause = error.localized()),
        }
    }
}

impl Localize for StoreError {
    fn localized(&self) -> String {
        match self {
            Self::Damaged(path, damage) => {
                say!("game-unreadable", path = display_path(path), cause = damage.localized())
            }
            Self::NotRead(path, error) | Self::NotWritten(path, error) => {
                say!("file-trouble", name = display_path(path), cause = error.to_string())
            }
            Self::SetAside(path, cause) => {
                say!("file-set-aside", path = display_path(path), cause = printable(cause))
            }
            Self::EntryDamaged { file, line, cause } => {
                say!("entry-damaged", file = file.as_str(), line = line, cause = printable(cause))
            }
            Self::OpenElsewhere => say!("game-elsewhere"),
            Self::NotDeleted(path, error) => {
                say!("game-not-deleted", path = display_path(path), cause = error.to_string())
            }
            Self::NotListed(path, error) => {
                say!("games-not-listed", path = display_path(path), cause = error.to_string())
            }
            Self::SettingsUnreadable(path, error) => {
                say!("settings-unreadable", path = display_path(path), cause = error.to_string())
            }
            &Self::SettingsDamaged { line } => say!("settings-damaged", line = line),
            Self::SettingsIgnored { bad_values, unknown_keys } => {
                let bad =
                    bad_values.iter().map(|key| say!("settings-bad-value", key = key.as_str()));
                let unknown = unknown_keys
                    .iter()
                    .map(|key| say!("settings-unknown-key", key = printable(key)));
                say!("settings-ignored", list = bad.chain(unknown).collect::<Vec<_>>().join(", "))
            }
        }
    }
}
