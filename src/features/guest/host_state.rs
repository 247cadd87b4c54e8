//! One state of the game, as the server's thread is given it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::prelude::Entity;

use super::standings::Standings;
use crate::{
    game::Cue,
    game::{Offer, Table},
    record::Guest,
    rules::Color,
    storage::{BoardTheme, HeadToHead, People},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Presence {
    /// No device has taken the seat.
    #[default]
    Awaited,
    Connected,
    /// Its device has not been heard from for a while.
    Away,
}

#[derive(Clone)]
pub(super) struct HostState {
    /// A page's requests name it.
    pub table: Entity,
    pub game: Arc<Table>,
    /// If not, the host's board has a game to which nobody was invited, and `game` is blank.
    pub has_game: bool,
    /// Whether the window is watching it.
    pub is_watched: bool,
    /// When `game` was copied, by the game's own clock.
    pub copied_at: Instant,
    /// How many offers have been made or turned down. Neither is a revision of the game.
    pub offers: u64,
    /// How often its notes have changed, as they do during a review.
    pub edits: u64,
    /// The offer that was turned down last, until the next change, with who did.
    pub declined: Option<(Offer, Color)>,
    pub cue: Option<Cue>,
    pub score: Option<HeadToHead>,
    pub theme: BoardTheme,
    pub explains: bool,
    pub people: Arc<People>,
    /// Only if the invitation is for it.
    pub evening: Option<Standings>,
}

impl HostState {
    pub(super) fn color_of(&self, guest: Guest) -> Option<Color> {
        self.game.setup().color_of(guest)
    }

    pub(super) fn can_review(&self) -> bool {
        self.is_watched && self.game.is_reviewable()
    }

    pub(super) fn move_elapsed(&self) -> Duration {
        self.game.move_elapsed(Instant::now().max(self.copied_at))
    }
}
