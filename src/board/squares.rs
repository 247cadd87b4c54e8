//! The 64 square entities, which are all that the pointer can pick on the board.

use bevy::{prelude::*, sprite::SpritePickingMode};

use super::layout::Layout;
use crate::{
    platform::Phase,
    rules::{Color, PieceKind, Position},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SpritePickingSettings {
        picking_mode: SpritePickingMode::BoundingBox,
        ..default()
    });
    app.add_systems(Startup, spawn_squares);
    app.add_systems(Update, place_squares.run_if(resource_changed::<Layout>).in_set(Phase::Follow));
}

/// A square has a [`Position`] and a shade, but no [`PieceKind`].
pub(crate) type IsSquare = (With<Position>, With<Color>, Without<PieceKind>);

fn spawn_squares(mut commands: Commands) {
    commands.spawn((Camera2d, BoardCamera, Msaa::Off));
    for square in Position::all() {
        commands.spawn((square, square.shade(), Sprite::default(), Pickable::default()));
    }
}

fn place_squares(
    layout: Res<Layout>,
    mut squares: Query<(&Position, &mut Sprite, &mut Transform), IsSquare>,
) {
    for (&square, mut sprite, mut transform) in &mut squares {
        sprite.custom_size = Some(Vec2::splat(layout.square()));
        transform.translation = layout.centre(square).extend(0.0);
    }
}

#[derive(Component)]
pub(crate) struct BoardCamera;
