//! The pieces offered to a pawn, over a dimmed board.

use bevy::prelude::*;

use super::{
    art::Art,
    pieces::piece_sprite,
    placing::{Layer, OnBoard, ViewPhase},
};
use crate::{
    board::{cursor::ViewedPosition, layout::Layout, pipeline::BoardPointer, promotion::Promotion},
    game::Preferences,
    rules::Position,
    theme::{Palette, VEIL, WHITE_CHIP, tint},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            offer_pieces.run_if(resource_changed::<Promotion>.or_else(resource_changed::<Layout>)),
            light_hovered_tile,
        )
            .chain()
            .in_set(ViewPhase::Spawn),
    );
}

#[derive(Component)]
struct PickerPart;

#[derive(Component)]
struct Tile(Position);

fn offer_pieces(
    mut commands: Commands,
    promotion: Res<Promotion>,
    viewed: ViewedPosition,
    art: Res<Art>,
    layout: Res<Layout>,
    parts: Query<Entity, With<PickerPart>>,
) {
    parts.iter().for_each(|part| commands.entity(part).despawn());
    if promotion.0.is_some() {
        let whole_board = OnBoard { centre: Vec2::splat(3.5), side: 8.0, layer: Layer::Veil };
        commands.spawn((PickerPart, Sprite { color: VEIL, ..default() }, whole_board));
    }
    for (square, kind) in promotion.choices() {
        commands.spawn((
            PickerPart,
            Tile(square),
            OnBoard::square(square.coordinates(), Layer::Tiles),
        ));
        commands.spawn((
            PickerPart,
            Name::new(format!("Offer {} {square}", kind.key())),
            piece_sprite(kind.of(viewed.board().turn), &art, &layout),
            OnBoard::square(square.coordinates(), Layer::Choices),
        ));
    }
}

fn light_hovered_tile(
    pointer: Res<BoardPointer>,
    preferences: Res<Preferences>,
    mut tiles: Query<(&Tile, &mut Sprite)>,
) {
    for (&Tile(square), mut sprite) in &mut tiles {
        let share = if pointer.over == Some(square) { 0.55 } else { 0.0 };
        sprite.color = tint(WHITE_CHIP, Palette::of(preferences.theme).selection, share);
    }
}
