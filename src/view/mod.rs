//! The board as it is drawn and heard. Nothing here changes the game.

mod arrows;
mod art;
mod coordinates;
mod cues;
mod dragging;
mod marks;
mod motion;
mod pieces;
mod promotion_picker;
mod speaker;
mod squares;
pub(crate) mod theme;
mod tones;

use bevy::prelude::*;

pub(crate) use art::{Art, ICON_SIDE, window_icon};
pub(crate) use cues::Cue;

use crate::play::{Layout, Phase};

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(Update, (ViewPhase::Spawn, ViewPhase::Place).chain().in_set(Phase::View));
    app.add_plugins((
        theme::plugin,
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
    app.add_systems(Update, place_on_board.in_set(ViewPhase::Place));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ViewPhase {
    Spawn,
    Place,
}

/// From the squares upward.
#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Coordinates = 1,
    Marks,
    Captured,
    Pieces,
    Sliding,
    Arrows,
    Veil,
    Tiles,
    Choices,
}

/// Keeps a sprite over the board through resizing and turning. Both fields are in squares.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
struct OnBoard {
    centre: Vec2,
    side: f32,
    layer: Layer,
}

impl OnBoard {
    const fn square(centre: Vec2, layer: Layer) -> Self {
        Self { centre, side: 1.0, layer }
    }
}

fn place_on_board(
    layout: Res<Layout>,
    mut sprites: Query<(Ref<OnBoard>, &mut Sprite, &mut Transform)>,
) {
    for (place, mut sprite, mut transform) in &mut sprites {
        if place.is_changed() || layout.is_changed() {
            sprite.custom_size = Some(Vec2::splat(place.side * layout.square()));
            transform.translation = layout.point(place.centre).extend(place.layer as u8 as f32);
        }
    }
}
