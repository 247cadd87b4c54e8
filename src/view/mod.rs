//! The board as it is drawn and heard. Nothing here changes the game.

mod arrows;
mod art;
mod coordinates;
mod cues;
mod dragging;
mod glyphs;
mod marks;
mod motion;
mod pieces;
mod placing;
mod promotion_picker;
mod speaker;
mod squares;
pub(crate) mod theme;
mod tones;

use bevy::prelude::*;

pub(crate) use arrows::{ARROW, Figure, arrow_shape, dangers};
pub(crate) use art::{Art, ICON, ICON_SIDE, image_of, piece_svg, window_icon};
pub(crate) use cues::Cue;
pub(crate) use tones::samples;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        placing::plugin,
        theme::plugin,
        glyphs::plugin,
        art::plugin,
        squares::plugin,
        coordinates::plugin,
        pieces::plugin,
        motion::plugin,
        marks::plugin,
        arrows::plugin,
        dragging::plugin,
        promotion_picker::plugin,
        cues::plugin,
        speaker::plugin,
    ));
}
