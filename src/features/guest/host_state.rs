//! One state of the game, as the server's thread is given it.

use std::time::{Duration, Instant};

use super::evening_table::EveningTable;
use crate::{
    game::Cue,
    game::{Game, Offer},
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

pub(super) struct HostState {
    pub game: Game,
    /// If not, the host's board has a game to which nobody was invited, and `game` is blank.
    pub has_game: bool,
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
    pub people: People,
    /// Only if the invitation is for it.
    pub evening: Option<EveningTable>,
}

impl HostState {
    pub(super) fn color_of(&self, guest: Guest) -> Option<Color> {
        self.game.setup().color_of(guest)
    }

    pub(super) fn move_elapsed(&self) -> Duration {
        self.game.move_elapsed(Instant::now().max(self.copied_at))
    }
}
