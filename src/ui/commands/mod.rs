//! The command table. Buttons, keys and the list under F1 all read the same row.

mod row;
mod table;

use bevy::prelude::*;

pub(super) use row::{Chord, Command, Invoke, command_button};
pub(super) use table::*;

use super::{phase::UiPhase, widgets::AddButtonMessage};

pub(super) fn plugin(app: &mut App) {
    app.add_button_message::<Invoke>().add_systems(Update, row::invoke.in_set(UiPhase::Command));
}
