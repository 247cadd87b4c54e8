//! The command table. Buttons, keys and the list under F1 all read the same row.

mod answers;
mod inviting;
mod looking;
mod playing;
mod practising;
mod program;
mod row;
mod sending;
mod setting_up;
mod sharing;
mod studying;

use bevy::prelude::*;

pub(super) use row::{Chord, Command, Invoke, command_button, offered_button};
pub(super) use sending::show;
pub(super) use {
    answers::*, inviting::*, looking::*, playing::*, practising::*, program::*, setting_up::*,
    sharing::*, studying::*,
};

use super::{phase::UiPhase, widgets::AddButtonMessage};

/// The commands that have keys, in the order of the list under F1.
pub(crate) static KEYED: &[&Command] = &[
    &BACK,
    &FORWARD,
    &LINE_ABOVE,
    &LINE_BELOW,
    &FIRST,
    &LAST,
    &UNDO,
    &REDO,
    &PAUSE,
    &DRAW,
    &RESIGN,
    &HINT,
    &FLIP,
    &REVIEW,
    &EVALUATE,
    &MORE,
    &PROMOTE,
    &DELETE,
    &NEW_GAME,
    &SET_UP,
    &GAMES,
    &SHARE,
    &SETTINGS,
    &OPEN_FILE,
    &SAVE_COPY,
    &COPY_PGN,
    &COPY_FEN,
    &PASTE,
    &FOCUS_BOARD,
    &READ_CLOCKS,
    &READ_WHITE,
    &READ_BLACK,
    &FULL_SCREEN,
    &KEYS,
    &QUIT,
];

pub(super) fn plugin(app: &mut App) {
    app.add_button_message::<Invoke>().add_systems(Update, row::invoke.in_set(UiPhase::Command));
}
