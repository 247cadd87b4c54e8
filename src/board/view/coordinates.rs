//! File letters and rank numbers, inside the edge squares or, on a small board, under them.

use bevy::{prelude::*, sprite::Anchor};

use super::placing::{Layer, ViewPhase};
use crate::{
    board::{cursor::ViewedPosition, layout::Layout},
    game::Preferences,
    record::End,
    rules::{Bitboard, Position},
    theme::{Look, MUTED, Palette, ThemeFont, font},
};

/// In a square smaller than this, a piece's base covers the file's letter.
const ROOMY_SQUARE: f32 = 64.0;
/// What a letter under the board needs.
const LINE_HEIGHT: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_coordinates);
    app.add_systems(Update, place_coordinates.in_set(ViewPhase::Place));
}

#[derive(Component, Clone, Copy)]
#[require(ThemeFont = font(10.0, 700))]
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
    look: Res<Look>,
    viewed: ViewedPosition,
    mut last_fog: Local<Bitboard>,
    mut labels: Query<(
        &Coordinate,
        &mut ThemeFont,
        &mut TextColor,
        &mut Transform,
        &mut Visibility,
    )>,
) {
    let fog = if viewed.is_hidden() { Bitboard::NONE } else { viewed.fog() };
    let has_new_fog = std::mem::replace(&mut *last_fog, fog) != fog;
    if !(has_new_fog || layout.is_changed() || preferences.is_changed() || look.is_changed()) {
        return;
    }
    let (edge, side) = (layout.color_at(End::Near).rank(0), layout.square());
    let to_corner = Vec2::new(0.455, -0.48) * side;
    let letters_go_under = side < ROOMY_SQUARE && layout.room_below() >= LINE_HEIGHT;
    for (&coordinate, mut text_font, mut color, mut transform, mut visibility) in &mut labels {
        let inside = |square: Position, offset| {
            (
                layout.centre(square) + offset,
                Palette::of(preferences.theme).coordinate(square.shade(), fog.contains(square)),
            )
        };
        let (place, paint) = match coordinate {
            Coordinate::File(file) if letters_go_under => {
                let under = Vec2::new(3.0, -side / 2.0 - LINE_HEIGHT);
                (layout.centre(Position::at(file, edge)) + under, MUTED.of(*look))
            }
            Coordinate::File(file) => inside(Position::at(file, edge), to_corner),
            Coordinate::Rank(rank) => inside(Position::at(edge, rank), -to_corner),
        };
        text_font.set_if_neq(font((side * 0.14).round().max(10.0), 700));
        color.0 = paint;
        transform.translation = place.round().extend(Layer::Coordinates as u8 as f32);
        *visibility =
            if preferences.coordinates { Visibility::Inherited } else { Visibility::Hidden };
    }
}
