//! The engine in a seat. It reads the game's events and writes requests, like any player.

mod failure;
mod offers;
mod opponent;
mod pace;
mod partner;
mod session;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((opponent::plugin, offers::plugin, failure::plugin));
}
