//! The top of the new-game dialog: who the game is with.

use bevy::prelude::*;
use icondata_core::IconData;
use icondata_lu::{LuBot, LuSmartphone, LuUsers};

use super::{
    form::FormEdit,
    options::{is_low, tile, tile_frame},
};
use crate::{
    board::Layout,
    i18n::say,
    storage::SeatChoice,
    theme::{MUTED, TEXT},
    ui::{
        AddToSlot, ButtonStyle, Slot, UiCommand, bind, button_frame, children, column, filling,
        icon, label, row, shown_when,
    },
};

/// The row of tiles. Ours have the orders 10 to 30.
pub(crate) const COMPANY: Slot = Slot("company");

pub(super) fn plugin(app: &mut App) {
    use SeatChoice::{Computer, Guest, Here};
    app.add_to_slot(COMPANY, 10, || {
        opponent("A friend here", Here, LuUsers, say!("with-friend"), say!("with-friend-detail"))
    });
    app.add_to_slot(COMPANY, 20, || {
        opponent(
            "On their phone",
            Guest,
            LuSmartphone,
            say!("with-phone"),
            say!("with-phone-detail"),
        )
    });
    app.add_to_slot(COMPANY, 30, || {
        opponent(
            "The computer",
            Computer,
            LuBot,
            say!("with-computer"),
            say!("with-computer-detail"),
        )
    });
}

pub(super) fn opponents() -> impl Bundle {
    (Node { align_items: AlignItems::Stretch, ..row(10.0) }, COMPANY)
}

/// A tile that leads out of the dialog.
pub(crate) fn company_tile(
    name: &'static str,
    command: UiCommand,
    picture: &'static IconData,
    title: String,
    detail: String,
) -> impl Bundle {
    (button_frame(name, tile_frame(), ButtonStyle::Plain, command), face(picture, title, detail))
}

fn opponent(
    name: &'static str,
    seat: SeatChoice,
    picture: &'static IconData,
    title: String,
    detail: String,
) -> impl Bundle {
    (tile(name, FormEdit::Opponent(seat)), face(picture, title, detail))
}

fn face(picture: &'static IconData, title: String, detail: String) -> impl Bundle {
    let contents = |layout: Res<Layout>| match is_low(&layout) {
        true => filling(row(8.0)),
        false => Node {
            padding: UiRect::all(px(4)),
            align_self: AlignSelf::Start,
            ..filling(column(4.0))
        },
    };
    let detail =
        (label(detail, 13.0, 400, MUTED), shown_when(|layout: Res<Layout>| !is_low(&layout)));
    children![(
        bind(contents),
        Pickable::IGNORE,
        children![icon(picture, 26.0, TEXT), label(title, 15.0, 600, TEXT), detail]
    )]
}
