//! Saved games, settings and other people's files on disk. No Bevy.

mod catalog;
mod document;
mod error;
mod evenings;
mod files;
mod folder;
mod game_file;
mod head_to_head;
mod import;
mod invitation;
mod learning;
mod lock;
mod merge;
mod new_game_choices;
mod people;
mod save_job;
mod save_queue;
mod save_thread;
mod saved_game;
mod section;
mod settings;
mod settings_file;
mod setup_tags;
mod spool;
mod stored_choices;
mod summary;
mod unbegun_game;

pub(crate) use catalog::{Listing, PlayerKey, scan, scan_since, sort_newest_first};
pub(crate) use document::{Document, DocumentEntry};
pub(crate) use error::StoreError;
pub(crate) use evenings::{
    Entrant, Evening, EveningFormat, Evenings, Fixture, MAX_PLAYERS, MIN_PLAYERS, Skip,
};
pub(crate) use files::{read_text, replace};
pub(crate) use folder::{DataFolder, days_ago};
pub(crate) use head_to_head::{HeadToHead, Ladder};
pub(crate) use import::Import;
pub(crate) use invitation::{SavedInvitation, SavedPhone};
pub(crate) use learning::Learning;
pub(crate) use new_game_choices::{
    LevelNumber, NewGameChoices, OddsChoice, SeatChoice, SetupError, SideChoices, StartChoice,
    StrengthChoice, parse_name,
};
pub(crate) use people::{MAX_PEOPLE, PERSON_COLORS, People, Person, PersonId};
pub(crate) use save_job::{GameId, GameLocation, SaveJob, SaveReport};
pub(crate) use save_thread::SaveThread;
pub(crate) use settings::{
    BoardTheme, LookChoice, Notation, PieceSet, SMALLEST_WINDOW, Seating, Settings,
};
pub(crate) use summary::{GameSource, Summary};
