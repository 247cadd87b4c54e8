//! The evening's players as they are just now: what each plays on, and whether they are there.

use bevy::prelude::*;

use super::standings::Pairing;
use crate::{i18n::say, rules::Color, storage::PlayerKey, text::shorten, ui::Avatar};

/// In the order of the evening's own list.
#[derive(Clone, Default, PartialEq, Deref, DerefMut)]
pub(crate) struct Roster(pub Vec<Player>);

#[derive(Clone, PartialEq)]
pub(crate) struct Player {
    pub key: PlayerKey,
    /// As it is spelt now.
    pub full_name: String,
    pub phone: Option<Entity>,
    pub is_wooden: bool,
    pub is_away: bool,
    /// Their phone has long been silent.
    pub is_missing: bool,
    /// They have said so on their phone.
    pub is_ready: bool,
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Venue {
    /// At least one of the two needs the host's.
    Screen,
    Wooden,
    /// On phones, or by the computer.
    Elsewhere,
}

impl Player {
    pub(crate) const fn is_computer(&self) -> bool {
        !matches!(self.key, PlayerKey::Person(_))
    }

    /// Short enough for a sentence.
    pub(crate) fn name(&self) -> String {
        match self.key {
            PlayerKey::Level(level) => say!("computer-short-name", level = level.number()),
            _ => shorten(&self.full_name, 20),
        }
    }

    pub(crate) fn avatar(&self) -> Avatar {
        if self.is_computer() { Avatar::Computer } else { Avatar::Named(self.full_name.clone()) }
    }

    pub(crate) const fn needs_screen(&self) -> bool {
        self.phone.is_none() && !self.is_computer()
    }
}

impl Roster {
    pub(crate) fn venue(&self, pairing: Pairing) -> Venue {
        let players = Color::ALL.map(|color| &self[pairing[color]]);
        if players.iter().any(|it| it.is_wooden) && !players.iter().any(|it| it.is_computer()) {
            Venue::Wooden
        } else if players.iter().any(|it| it.needs_screen()) {
            Venue::Screen
        } else {
            Venue::Elsewhere
        }
    }

    pub(super) fn everyone(&self) -> Vec<usize> {
        (0..self.len()).collect()
    }

    /// Those who are not sitting out.
    pub(crate) fn here(&self) -> Vec<usize> {
        (0..self.len()).filter(|&player| !self[player].is_away).collect()
    }

    /// Those here who can be reached.
    pub(super) fn at_hand(&self) -> Vec<usize> {
        self.here().into_iter().filter(|&player| !self[player].is_missing).collect()
    }

    /// Whether all the games are played at this screen, one after another.
    pub(crate) fn has_one_board(&self) -> bool {
        let others = self.iter().filter(|it| !it.is_away && !it.needs_screen());
        others.count() < 2 && self.iter().all(|it| !it.is_wooden)
    }

    pub(crate) fn names(&self, players: &[usize]) -> Vec<String> {
        players.iter().map(|&player| self[player].name()).collect()
    }
}
