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

pub use atomic::replace;
pub use catalog::{Listing, Source, scan, sort_newest_first};
pub use clerk::{Clerk, GameId, Job, Report};
pub use folder::DataFolder;
pub use import::{Import, Imported, Progress};
pub use new_game_choices::{NewGameChoices, OddsChoice, StartChoice};
pub use rivalry::Rivalry;
pub use saved_game::today;
pub use settings::{BoardTheme, SMALLEST_WINDOW, Seating, Settings};

/// A path as it is shown to people.
pub fn shown(path: &std::path::Path) -> String {
    crate::notation::printable(&path.to_string_lossy())
}
