//! An evening for three to thirty-two, on as many boards as there are: who plays whom, and who leads.

mod awards;
mod counting;
mod launch;
mod organiser;
mod page;
mod pairing;
mod phone_actions;
mod phones;
mod pictures;
mod plan;
mod progress;
mod roster;
mod running;
mod schedule;
mod simul;
mod standings;
mod state;
mod summary;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub(crate) use awards::Award;
pub(crate) use launch::LaunchEvenings;
pub(crate) use organiser::{Organiser, first_game, terms};
#[cfg(test)]
pub(crate) use page::EveningPart;
pub(crate) use pairing::{round_robin::berger, swiss::rounds as swiss_rounds};
pub(crate) use pictures::{results_picture, sheet_picture};
pub(crate) use plan::{Estimate, estimate, proposal};
pub(crate) use progress::Progress;
pub(crate) use roster::{Player, Venue};
pub(crate) use running::{StartGames, waiting_tables};
pub(crate) use standings::{Pairing, Played, Standing, scored};
pub(crate) use state::{Tonight, admit, editing};
pub(crate) use summary::{format_title, game_title, rule};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, counting::plugin, running::plugin));
    app.add_plugins((phones::plugin, phone_actions::plugin, page::plugin));
}
