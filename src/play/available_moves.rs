//! The move-generation system: writes a marker entity for each move of the selected piece.

use bevy::prelude::*;

use super::{Game, Phase, Selected};
use crate::rules::{Move, PieceKind, Position, Squares};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, generate_available_moves.in_set(Phase::MoveGeneration));
}

/// A move of the [`Selected`] piece. Its entity's [`Position`] is the square to pick.
///
/// Dots and rings are drawn from these entities, and a pick moves a piece only through one.
#[derive(Component, Clone, Copy, Debug)]
pub struct AvailableMove {
    chosen: Move,
    is_capture: bool,
}

impl AvailableMove {
    /// The move. A promotion square has one marker, which holds the promotion to a queen.
    pub const fn chosen(&self) -> Move {
        self.chosen
    }

    /// Whether the move takes a piece, en passant included.
    pub const fn is_capture(&self) -> bool {
        self.is_capture
    }
}

fn generate_available_moves(
    mut commands: Commands,
    game: Res<Game>,
    selected: Query<&Position, With<Selected>>,
    markers: Query<Entity, With<AvailableMove>>,
    mut marked_from: Local<Option<Position>>,
) {
    let origin = selected.iter().next().copied();
    if std::mem::replace(&mut *marked_from, origin) == origin {
        return;
    }
    for marker in &markers {
        commands.entity(marker).despawn();
    }
    let board = game.board();
    board.for_each_move(origin.map_or(Squares::NONE, Squares::of), Squares::ALL, |chosen| {
        if chosen.promotion().is_none_or(|kind| kind == PieceKind::Queen) {
            let marker = AvailableMove { chosen, is_capture: board.captured_by(chosen).is_some() };
            commands.spawn((marker, board.aim(chosen)));
        }
    });
}
