//! File letters and rank numbers, inside the edge squares.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    Layer, ViewPhase,
    theme::{Palette, font},
};
use crate::{
    play::{Layout, Preferences},
    rules::Position,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_coordinates);
    app.add_systems(
        Update,
        place_coordinates
            .run_if(resource_changed::<Layout>.or_else(resource_changed::<Preferences>))
            .in_set(ViewPhase::Place),
    );
}

#[derive(Component, Clone, Copy)]
enum Coordinate {
    File(u8),
    Rank(u8),
}

fn spawn_coordinates(mut commands: Commands) {
    for line in 0..8 {
        let square = Position::at(line, line);
        commands.spawn((
            Coordinate::File(line),
            Text2d::new(square.file_letter()),
            Anchor::BOTTOM_RIGHT,
        ));
        commands.spawn((
            Coordinate::Rank(line),
            Text2d::new(square.rank_digit()),
            Anchor::TOP_LEFT,
        ));
    }
}

fn place_coordinates(
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    mut labels: Query<(
        &Coordinate,
        &mut TextFont,
        &mut TextColor,
        &mut Transform,
        &mut Visibility,
    )>,
) {
    let edge = layout.near.rank(0);
    let to_corner = Vec2::new(0.455, -0.48) * layout.square();
    for (&coordinate, mut text_font, mut color, mut transform, mut visibility) in &mut labels {
        let (square, offset) = match coordinate {
            Coordinate::File(file) => (Position::at(file, edge), to_corner),
            Coordinate::Rank(rank) => (Position::at(edge, rank), -to_corner),
        };
        text_font.set_if_neq(font((layout.square() * 0.14).round().max(9.0), 700));
        color.0 = Palette::of(preferences.theme).coordinate(square.shade());
        transform.translation =
            (layout.centre(square) + offset).round().extend(Layer::Coordinates as u8 as f32);
        *visibility =
            if preferences.coordinates { Visibility::Inherited } else { Visibility::Hidden };
    }
}
