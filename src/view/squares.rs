//! The squares' colours: their shade, the last move, the selection and the drop target.

use bevy::prelude::*;

use super::{
    ViewPhase,
    theme::{Palette, tint},
};
use crate::{
    play::{AvailableMove, Game, Hand, IsSquare, Preferences, Review, Selected},
    rules::{Color, Position},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_squares.in_set(ViewPhase::Spawn));
}

fn paint_squares(
    game: Res<Game>,
    review: Res<Review>,
    preferences: Res<Preferences>,
    hand: Res<Hand>,
    selected: Query<&Position, With<Selected>>,
    markers: Query<&Position, With<AvailableMove>>,
    mut squares: Query<(&Position, &Color, &mut Sprite), IsSquare>,
) {
    let palette = Palette::of(preferences.theme);
    let (line, ply) = review.shown(&game);
    let last_move =
        line.move_to(ply).filter(|_| !game.paused).map(|(_, made)| [made.from, made.destination()]);
    let drop_target =
        hand.dragging().and(hand.over).filter(|over| markers.iter().any(|marked| marked == over));

    for (square, &shade, sprite) in &mut squares {
        let plain = palette.square(shade);
        let paint = if selected.iter().any(|origin| origin == square) {
            tint(plain, palette.selection, 0.55)
        } else if drop_target == Some(*square) {
            tint(plain, palette.selection, 0.35)
        } else if last_move.is_some_and(|ends| ends.contains(square)) {
            tint(plain, palette.last_move, 0.42)
        } else {
            plain
        };
        sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(paint);
    }
}
