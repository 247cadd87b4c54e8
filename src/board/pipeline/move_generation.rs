//! The move-generation system: writes a marker entity for each move of the selected piece.

use bevy::prelude::*;

use super::markers::{AvailableMove, Selected};
use crate::{
    board::cursor::ViewedPosition,
    platform::Phase,
    rules::{Bitboard, Board, Color, Move, Piece, PieceKind, Position},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, generate_available_moves.in_set(Phase::MoveGeneration));
}

fn generate_available_moves(
    mut commands: Commands,
    viewed: ViewedPosition,
    selected: Query<(Option<&Position>, &Color, &PieceKind), With<Selected>>,
    markers: Query<Entity, With<AvailableMove>>,
    mut marked: Local<Option<(Option<Position>, Piece, Board)>>,
) {
    let held = selected.iter().next().filter(|_| !viewed.is_draft());
    let held = held.filter(|&(_, &color, &kind)| viewed.game.may_move(kind.of(color)));
    let wanted =
        held.map(|(origin, &color, kind)| (origin.copied(), kind.of(color), *viewed.board()));
    if std::mem::replace(&mut *marked, wanted) == wanted {
        return;
    }
    for marker in &markers {
        commands.entity(marker).despawn();
    }
    let Some((origin, piece, board)) = wanted else { return };
    let is_its_turn = piece.color == board.turn;
    let moves = match origin {
        _ if is_its_turn => legal_moves(&board, origin, piece.kind),
        Some(origin) => board.premoves(origin),
        None => board.premove_drops(piece.kind),
    };
    for chosen in moves {
        let is_capture = if is_its_turn {
            board.is_capture(chosen)
        } else {
            board.piece(chosen.to).is_some_and(|piece| piece.color == board.turn)
        };
        commands.spawn((AvailableMove { chosen, is_capture }, board.aim(chosen)));
    }
}

/// One for each square, so a pawn's promotion to a queen stands for all four. With no `origin` they
/// are the drops of that kind.
fn legal_moves(board: &Board, origin: Option<Position>, kind: PieceKind) -> Vec<Move> {
    let origins = origin.map_or(!board.occupied(), Bitboard::of);
    let mut moves = board.moves_between(origins, Bitboard::ALL);
    moves
        .retain(|it| it.kind == kind && it.promotion().is_none_or(|kind| kind == PieceKind::Queen));
    moves
}
