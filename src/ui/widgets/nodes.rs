//! Rows, columns and text.

use bevy::prelude::*;

use super::child_list::children;
use crate::{
    board::Layout,
    theme::{ThemeColor, ThemeText, font},
    ui::{
        binding::{HiddenWhileEmpty, bind},
        callback::Getter,
    },
};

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

/// Gives `control` an equal share of its row, however long its caption.
pub(crate) fn evenly(control: impl Bundle) -> impl Bundle {
    (filling(row(0.0)), children![control])
}

/// Upside down for a reader across the screen.
pub(crate) fn turned(faces_away: bool) -> UiTransform {
    UiTransform::from_rotation(if faces_away { Rot2::PI } else { Rot2::IDENTITY })
}

/// A node that covers a rectangle of the layout.
pub(crate) fn placed_at(place: Rect, layout: &Layout) -> Node {
    let (corner, size) = (place.min / layout.ui_scale, place.size() / layout.ui_scale);
    Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        width: px(size.x),
        height: px(size.y),
        ..default()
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

pub(crate) fn label(
    text: String,
    size: f32,
    weight: u16,
    color: impl Into<ThemeColor>,
) -> impl Bundle {
    (Text::new(text), type_style(size, weight), ThemeText(color.into()))
}

/// Text that is bound to `text`, and takes no room while it is empty.
pub(crate) fn live_text<M>(text: impl Getter<String, M>) -> impl Bundle {
    (bind(text.into_callback().map(Text)), HiddenWhileEmpty)
}
