//! The board as it is drawn. Nothing here changes the game.

mod arrows;
mod art;
mod blast;
mod coordinates;
mod dragging;
mod marks;
mod motion;
mod pieces;
mod placing;
mod promotion_picker;
mod squares;

use bevy::prelude::*;

pub(crate) use arrows::{ARROW, arrow_shape};
pub(crate) use art::{Art, ICON, ICON_SIDE, image_of, piece_svg, pixmap, rasterise, window_icon};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        placing::plugin,
        art::plugin,
        squares::plugin,
        coordinates::plugin,
        pieces::plugin,
        motion::plugin,
        marks::plugin,
        blast::plugin,
        arrows::plugin,
        dragging::plugin,
        promotion_picker::plugin,
    ));
}
