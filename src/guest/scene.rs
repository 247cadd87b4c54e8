//! One state of the game, as the server's thread is given it.

use std::time::{Duration, Instant};

use crate::{
    game::{Game, Hold, Offer},
    record::{Guest, Scoresheet},
    rules::{ByColor, Color},
    store::{BoardTheme, Rivalry},
    view::Cue,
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

pub(super) struct Scene {
    pub sheet: Scoresheet,
    pub revision: u64,
    /// How many offers have been made or turned down. Neither is a revision of the game.
    pub offers: u64,
    pub offer: Option<Offer>,
    /// The offer that was turned down last, until the next change, with who did.
    pub declined: Option<(Offer, Color)>,
    pub paused: bool,
    pub hold: Hold,
    /// The time used on this move, at the instant from which the clock has run.
    pub running: Option<(Duration, Instant)>,
    pub can_take_back: ByColor<bool>,
    pub cue: Option<Cue>,
    pub score: Option<Rivalry>,
    pub theme: BoardTheme,
    pub explains: bool,
}

impl Scene {
    pub(super) fn of(game: &Game, now: Instant, theme: BoardTheme, explains: bool) -> Self {
        Self {
            sheet: game.sheet.clone(),
            revision: game.revision(),
            offers: 0,
            offer: game.offer,
            declined: None,
            paused: game.paused,
            hold: game.hold,
            running: game.running_clock().map(|_| (game.thought(now), now)),
            can_take_back: ByColor::from_fn(|color| game.can_take_back(Some(color))),
            cue: None,
            score: None,
            theme,
            explains,
        }
    }

    pub(super) fn color_of(&self, guest: Guest) -> Option<Color> {
        self.sheet.setup.color_of(guest)
    }

    pub(super) fn thought(&self) -> Duration {
        self.running.map_or(self.sheet.thought, |(thought, since)| thought + since.elapsed())
    }

    pub(super) fn accepts_moves(&self) -> bool {
        !self.sheet.is_over() && !self.paused && self.hold != Hold::Dialog
    }
}
