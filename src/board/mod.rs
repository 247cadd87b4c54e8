//! The squares and pieces as entities, which position they show, the pointer's way to a move, and how
//! they are drawn.

mod arrows;
mod cursor;
mod drawings;
mod explanation;
mod fog;
mod layout;
mod pieces;
mod pipeline;
mod premove;
mod promotion;
mod squares;
mod stars;
mod view;

use bevy::prelude::*;

pub(crate) use arrows::{
    AddArrows, Arrow, Figure, MateHidden, NotesHidden, WithheldAnswers, danger_arrows, dangers,
    puzzle_hint_arrow, verdict_arrows,
};
pub(crate) use cursor::{ViewCursor, ViewedPosition};
pub(crate) use drawings::Drawings;
pub(crate) use explanation::Explanation;
pub(crate) use fog::ReplayedView;
pub(crate) use layout::{CardsHidden, Flipped, Layout};
pub use pipeline::{AvailableMove, Selected, SelectionEvent};
pub(crate) use pipeline::{BoardPointer, InPocket, KeepsSelection, board_pressed, pickable_color};
pub(crate) use promotion::Promotion;
pub(crate) use squares::{BoardCamera, IsSquare};
pub(crate) use stars::Stars;
pub(crate) use view::{
    ARROW, Art, ICON, ICON_SIDE, arrow_shape, image_of, piece_svg, pixmap, rasterise, window_icon,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        cursor::plugin,
        fog::plugin,
        layout::plugin,
        squares::plugin,
        stars::plugin,
        pieces::plugin,
        explanation::plugin,
        promotion::plugin,
        premove::plugin,
        pipeline::plugin,
        drawings::plugin,
        arrows::plugin,
        view::plugin,
    ));
}
