//! What the window asks of the save thread, and what it hears back.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{
    Evenings, People, SavedInvitation, catalog::Listing, error::StoreError, settings::Settings,
};
use crate::{
    record::{Scoresheet, Setup},
    rules::Score,
};

/// Tells games apart for as long as the program runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameId(u64);

impl GameId {
    pub(crate) fn unique() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// Where a game is being played, which decides what the next launch does with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GameLocation {
    /// The next launch opens with it.
    Window,
    /// At another table, to which the next launch brings it back.
    Room,
    /// Nowhere. It waits in the list of games.
    Away,
}

pub(crate) enum SaveJob {
    Save {
        id: GameId,
        sheet: Box<Scoresheet>,
        place: GameLocation,
    },
    /// The game on the board, if it has terms worth keeping and no move yet.
    SaveUnbegun(Option<(GameId, Box<Scoresheet>)>),
    /// The time used on the move so far, which is written every few seconds and on quitting.
    SetMoveElapsed(GameId, Duration),
    /// The game will not change again, so another window may have it.
    Close(GameId),
    /// A finished game comes back only to a table in the room.
    Resume {
        path: PathBuf,
        place: GameLocation,
    },
    /// Later saves of this finished game go to the file that it was read from.
    Adopt {
        id: GameId,
        path: PathBuf,
        sheet: Box<Scoresheet>,
    },
    /// Deletes whatever has been saved under this id.
    Forget(GameId),
    Delete(PathBuf),
    /// Has the finished game in this file count in no score.
    Annul(PathBuf),
    /// Gives the game in this file that result.
    Record(PathBuf, Score),
    SaveSettings(Box<Settings>),
    /// Both as they were, and as they are now.
    SavePeople(People, People),
    SaveEvenings(Evenings, Evenings),
    /// `None` removes the one that is kept.
    KeepInvitation(Option<SavedInvitation>),
    /// The game that the invitation is for.
    SetInvitedGame(Option<GameId>),
}

pub(crate) enum SaveReport {
    /// The game that was asked for has not been let go of.
    AlreadyOpen(GameId),
    Saved(Box<Listing>),
    Resumed {
        id: GameId,
        sheet: Box<Scoresheet>,
        place: GameLocation,
    },
    /// The game to be resumed is over, and this would be its rematch.
    Finished(Box<Setup>),
    Deleted {
        path: PathBuf,
        id: Option<GameId>,
    },
    /// A job failed for good.
    Refused(StoreError),
    /// Where and why something cannot be saved, or `None` once everything is.
    SaveFailed(Option<String>),
}
