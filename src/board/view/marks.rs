//! Dots and rings on the available moves, the glow of a king in check, and a lesson's stars.

use bevy::prelude::*;

use super::{
    art::{Art, Shape},
    placing::{Layer, OnBoard, ViewPhase},
};
use crate::{
    board::{
        cursor::{ViewCursor, ViewedPosition},
        pipeline::AvailableMove,
        stars::Stars,
    },
    game::Preferences,
    rules::Position,
    theme::{DANGER, Palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            mark_available_moves,
            show_stars.run_if(resource_changed::<Stars>),
            show_check_glow.run_if(resource_changed::<ViewCursor>),
        )
            .in_set(ViewPhase::Spawn),
    );
}

#[derive(Component)]
struct CheckGlow;

#[derive(Component)]
struct Star;

fn show_stars(
    mut commands: Commands,
    stars: Res<Stars>,
    art: Res<Art>,
    shown: Query<Entity, With<Star>>,
) {
    shown.iter().for_each(|star| commands.entity(star).despawn());
    for square in stars.0 {
        commands.spawn((
            Name::new(format!("Star {square}")),
            Star,
            Sprite::from_image(art.star()),
            OnBoard::square(square.coordinates(), Layer::Stars),
        ));
    }
}

fn mark_available_moves(
    mut commands: Commands,
    art: Res<Art>,
    viewed: ViewedPosition,
    preferences: Res<Preferences>,
    markers: Query<(Entity, &Position, &AvailableMove), Added<AvailableMove>>,
) {
    let palette = Palette::of(preferences.theme);
    for (entity, &square, marker) in markers.iter().filter(|_| preferences.move_marks) {
        // In Chess960 the castling mark is on the rook, which would hide a dot.
        let is_ring = marker.is_capture() || viewed.board().piece(square).is_some();
        let image = art.shape(if is_ring { Shape::Ring } else { Shape::Dot });
        let color = palette.mark(square.shade());
        commands.entity(entity).insert((
            Sprite { image, color, ..default() },
            OnBoard::square(square.coordinates(), Layer::Marks),
        ));
    }
}

fn show_check_glow(
    mut commands: Commands,
    viewed: ViewedPosition,
    art: Res<Art>,
    glows: Query<Entity, With<CheckGlow>>,
) {
    for glow in &glows {
        commands.entity(glow).despawn();
    }
    let board = viewed.board();
    if !viewed.is_draft() && board.in_check() {
        commands.spawn((
            Name::new("Check glow"),
            CheckGlow,
            Sprite { image: art.shape(Shape::Glow), color: DANGER, ..default() },
            OnBoard::square(board.king(board.turn).coordinates(), Layer::Marks),
        ));
    }
}
