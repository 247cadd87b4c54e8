//! Saved games, settings and other people's files on disk. No Bevy.

mod catalog;
mod clerk;
mod desk;
mod error;
mod files;
mod folder;
mod game_file;
mod import;
mod invitation;
mod lock;
mod new_game_choices;
mod rivalry;
mod saved_game;
mod settings;
mod settings_file;
mod setup_tags;
mod shelf;
mod summary;

pub(crate) use catalog::{Listing, scan, sort_newest_first};
pub(crate) use clerk::Clerk;
pub(crate) use desk::{GameId, Job, Report};
pub(crate) use error::StoreError;
pub(crate) use files::replace;
pub(crate) use folder::DataFolder;
pub(crate) use import::Import;
pub(crate) use invitation::KeptInvitation;
pub(crate) use new_game_choices::{
    LevelNumber, NewGameChoices, OddsChoice, SeatChoice, SetupError, StartChoice, StrengthChoice,
    parse_name,
};
pub(crate) use rivalry::{Ladder, Rivalry};
pub(crate) use settings::{BoardTheme, Notation, SMALLEST_WINDOW, Seating, Settings};
pub(crate) use summary::{Source, Summary};
