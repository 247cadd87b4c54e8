//! Saved games, settings and other people's files on disk. No Bevy.

mod atomic;
mod catalog;
mod clerk;
mod folder;
mod game_file;
mod import;
mod lock;
mod new_game_choices;
mod rivalry;
mod saved_game;
mod settings;
mod settings_file;

pub(crate) use atomic::replace;
pub(crate) use catalog::{Listing, Source, scan, sort_newest_first};
pub(crate) use clerk::{Clerk, GameId, Job, Report};
pub(crate) use folder::DataFolder;
pub(crate) use import::{Import, Imported, Progress};
pub(crate) use new_game_choices::{NewGameChoices, OddsChoice, StartChoice};
pub(crate) use rivalry::Rivalry;
pub(crate) use saved_game::today;
pub(crate) use settings::{BoardTheme, SMALLEST_WINDOW, Seating, Settings};

/// A path as it is shown to people.
pub(crate) fn shown(path: &std::path::Path) -> String {
    crate::notation::printable(&path.to_string_lossy())
}
