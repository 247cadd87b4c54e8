//! The parts that the panel and the dialogs are built from.

mod button;
mod elision;
mod field;
mod focus;
mod scrolling;
mod virtual_list;

use bevy::{color::Color as Paint, prelude::*};

pub(crate) use button::{
    AddButtonMessage, Look, button, button_frame, button_with, chosen_when, enabled_when,
};
pub(crate) use elision::elided;
pub(crate) use field::{AddField, field};
pub(crate) use focus::TakesFocus;
pub(crate) use scrolling::{ScrollByKey, ScrollsByKey, scroll_view};
pub(crate) use virtual_list::{following, virtual_list};

use super::binding::{Derive, HiddenWhileEmpty, bind};
use crate::view::theme::font;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        button::plugin,
        elision::plugin,
        focus::plugin,
        scrolling::plugin,
        virtual_list::plugin,
    ));
}

pub(crate) const CORNERS: BorderRadius = BorderRadius::all(Val::Px(8.0));

pub(crate) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), flex_shrink: 0.0, ..default() }
}

pub(crate) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), flex_shrink: 0.0, ..default() }
}

/// Takes an equal share of the room that is left, whatever it holds.
pub(crate) fn filling(node: Node) -> Node {
    Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(0),
        ..node
    }
}

/// Wraps even a path or a name that has no spaces.
pub(crate) fn type_style(size: f32, weight: u16) -> impl Bundle {
    (
        font(size, weight),
        TextLayout { linebreak: LineBreak::WordOrCharacter, ..default() },
        Pickable::IGNORE,
    )
}

pub(crate) fn label(text: &str, size: f32, weight: u16, paint: Paint) -> impl Bundle + use<> {
    (Text::new(text), type_style(size, weight), TextColor(paint))
}

/// Text that follows the facts, and takes no room while it is empty.
pub(crate) fn live_text(text: impl Derive<String>) -> impl Bundle {
    (bind(move |facts| Text(text(facts))), HiddenWhileEmpty)
}
