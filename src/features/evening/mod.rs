//! An evening for three to twelve at one board: who plays next, and who leads.

mod commands;
mod dialog;
mod fixture;
mod launch;
mod pairing;
mod panel;
mod phones;
mod progress;
mod sharing;
mod standings;
mod state;
mod summary;
mod table;
mod terms;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub(crate) use commands::first_game;
pub(crate) use launch::LaunchEvenings;
#[cfg(test)]
pub(crate) use phones::EveningPart;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        state::plugin,
        dialog::plugin,
        table::plugin,
        terms::plugin,
        panel::plugin,
        phones::plugin,
    ));
}
