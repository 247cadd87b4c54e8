//! The players' cards, and the panel beside or under the board.

mod arrangement;
mod controls;
mod drill_text;
mod evaluation;
mod graph;
mod move_list;
mod notices;
mod player_card;
mod status;
mod status_text;
mod study_text;
mod tray;

use bevy::prelude::*;

pub(super) use notices::notice_cards;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        arrangement::plugin,
        evaluation::plugin,
        graph::plugin,
        move_list::plugin,
        status::plugin,
        tray::plugin,
    ));
}
