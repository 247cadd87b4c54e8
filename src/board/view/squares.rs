//! The squares' colours: their shade, the fog or the goal, the last move, a premove, the selection,
//! the drop target and the blast of a capture.

use bevy::prelude::*;

use super::placing::ViewPhase;
use crate::{
    board::{
        cursor::ViewedPosition,
        pipeline::{AvailableMove, BoardPointer, Selected},
        premove::Premove,
        squares::IsSquare,
    },
    game::Preferences,
    rules::{Bitboard, Color, Move, Position},
    theme::{CAUTION, DANGER, PREMOVE, Palette, tint},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_squares.in_set(ViewPhase::Spawn));
}

fn paint_squares(
    viewed: ViewedPosition,
    premove: Res<Premove>,
    preferences: Res<Preferences>,
    pointer: Res<BoardPointer>,
    selected: Query<&Position, With<Selected>>,
    markers: Query<(&Position, &AvailableMove)>,
    mut squares: Query<(&Position, &Color, &mut Sprite), IsSquare>,
) {
    let palette = Palette::of(preferences.theme);
    let (board, fog, last_squares) =
        (viewed.board(), viewed.fog(), viewed.history().last_squares());
    let rules = board.variant.rules();
    // Every blast of the piece in hand shows, until the pointer is over one of its captures.
    let is_aimed =
        markers.iter().any(|(&at, marker)| pointer.over == Some(at) && marker.is_capture());
    let shown = markers.iter().filter(|&(&at, _)| !is_aimed || pointer.over == Some(at));
    let blast =
        shown.fold(Bitboard::NONE, |all, (_, marker)| all | rules.blast(board, marker.chosen()));
    let last_move = viewed.history().last_move();
    let last_blast = last_move.map_or(Bitboard::NONE, |(before, made)| rules.blast(before, made));
    let touches = |made: Option<Move>, square| {
        made.is_some_and(|made| [made.from, made.destination()].contains(&square))
    };
    let drop_target = pointer
        .over
        .filter(|over| pointer.is_dragging() && markers.iter().any(|(marked, _)| marked == over));

    for (square, &shade, sprite) in &mut squares {
        let plain = palette.ground(*square, fog, rules.goal());
        let paint = if viewed.is_hidden() {
            palette.square(shade)
        } else if selected.iter().any(|origin| origin == square) {
            tint(plain, palette.selection, 0.55)
        } else if blast.contains(*square) {
            tint(plain, DANGER, if is_aimed { 0.5 } else { 0.28 })
        } else if drop_target == Some(*square) {
            tint(plain, palette.selection, 0.35)
        } else if touches(premove.0, *square) {
            tint(plain, PREMOVE, 0.5)
        } else if last_squares.contains(square) {
            tint(plain, palette.last_move, Palette::LAST_MOVE_SHARE)
        } else if last_blast.contains(*square) {
            tint(plain, CAUTION.dark, 0.3)
        } else {
            plain
        };
        sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(paint);
    }
}
