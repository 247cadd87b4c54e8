//! Browsers in seats. A phone is an entity that belongs to a person, and sits wherever they do.
//!
//! Each is given a page to show, and its calls come back as systems that features register with
//! [`AddRoute`]. The server's thread only authenticates, limits and forwards.

mod absence;
mod action;
mod awake;
mod board_json;
mod code;
mod commands;
mod dialog;
mod downloads;
mod ending;
mod files;
mod illegal_move;
mod invitation;
mod joining;
mod lobby;
mod pages;
mod phone_list;
mod phones;
mod record;
mod routes;
mod saving;
mod seating;
mod server_events;
mod shared_table;
mod snapshot;
mod status;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub(crate) use action::Voted;
pub(crate) use board_json::{BoardJson, FigureJson};
pub(crate) use code::code;
pub(crate) use commands::invite_to_evening;
pub(crate) use dialog::{LINK_SWITCH, link_controls};
pub(crate) use illegal_move::{Attempt, IllegalMoveReply};
pub(crate) use invitation::{Invitation, InvitationConfig, Invited, LinkKind, OpenEvening};
pub(crate) use joining::FriendJoined;
pub(crate) use pages::{PageParts, PublishPages, Shown};
pub(crate) use phone_list::{claim_card, has_claim, phone_list};
pub(crate) use phones::{Phone, PhoneSeat, Phones, Role, Seats, phones_changed};
pub(crate) use routes::{AddRoute, Answer, PhoneCall};
pub(crate) use status::{Button, PageStatus};
#[cfg(test)]
pub(crate) use {action::GuestAction, lobby::Lobby, pages::PageUpdate, record::Ply};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        invitation::plugin,
        server_events::plugin,
        saving::plugin,
        joining::plugin,
        seating::plugin,
        absence::plugin,
        pages::plugin,
        action::plugin,
        downloads::plugin,
    ));
    app.add_plugins((
        awake::plugin,
        commands::plugin,
        dialog::plugin,
        code::plugin,
        phone_list::plugin,
    ));
}
