//! A browser in a seat. Like the computer, it reads the game's events and writes requests.
//!
//! The window hands each state of the game to a server on one thread of its own. That thread tells
//! the pages and answers their questions, and wakes the window only when a guest acts, comes or goes.

mod action;
mod addresses;
mod awake;
mod code;
mod commands;
mod dialog;
mod ending;
mod host_state;
mod invitation;
mod phone_list;
mod public_url;
mod puzzle;
mod record;
mod relay;
mod server;
mod shared_game;
mod snapshot;
mod standings;
mod status;
#[cfg(test)]
mod tests;
mod tunnel;
mod view;

use bevy::prelude::*;

pub(crate) use dialog::joining;
pub(crate) use invitation::{FriendJoined, Invitation, InvitationConfig};
pub(crate) use phone_list::claim_card;
pub(crate) use public_url::PublicUrl;
pub(crate) use standings::{SharedEvening, Standings, StandingsLine, Upcoming};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        invitation::plugin,
        relay::plugin,
        awake::plugin,
        commands::plugin,
        dialog::plugin,
        code::plugin,
        tunnel::plugin,
        phone_list::plugin,
    ));
}
