//! The move system: applies the chosen move.

use bevy::prelude::*;

use super::{Game, Notices};
use crate::{notation::pgn::PLY_LIMIT, rules::Move};

/// Checks legality again, because anything may have written the request.
pub(super) fn apply_move(
    In(chosen): In<Move>,
    mut game: ResMut<Game>,
    mut notices: ResMut<Notices>,
) {
    if !game.accepts_moves() || !game.board().is_legal(chosen) {
        return;
    }
    notices.clear();
    if game.sheet.history().plies() < PLY_LIMIT {
        game.revise().play(chosen);
    } else {
        notices.add(format!("The game has reached the limit of {PLY_LIMIT} half-moves."));
    }
}
