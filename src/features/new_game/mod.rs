//! The new-game dialog: who with, the players, the clock and the game.

mod clock;
mod dialog;
mod form;
mod games;
mod known_people;
mod levels;
mod opponents;
mod options;
mod players;
mod set_up;

use bevy::prelude::*;

pub(crate) use form::PRESETS;
pub(crate) use form::{NEW_GAME, NewGameForm};
pub(crate) use games::{TEAM_GAMES, games, team_tile};
pub(crate) use opponents::{COMPANY, company_tile};
pub(crate) use players::BETWEEN_NAMES;
pub(crate) use set_up::OTHER_STARTS;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((form::plugin, known_people::plugin, opponents::plugin, dialog::plugin));
}
