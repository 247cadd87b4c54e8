//! A move chosen while the other seat is to move, and made as soon as it is legal to.

use bevy::prelude::*;

use crate::{
    game::{Action, GameEvent, GameRequest, Source, View},
    platform::Phase,
    rules::{Bitboard, Move},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Premove>();
    app.add_systems(Update, play_premove.in_set(Phase::Follow));
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Premove(pub Option<Move>);

/// Any change of position but the opponent's move drops it, and so does a reply that makes it illegal.
fn play_premove(
    mut events: MessageReader<GameEvent>,
    game: Res<View>,
    mut premove: ResMut<Premove>,
    mut requests: MessageWriter<GameRequest>,
) {
    let Some(change) = events.read().filter(|event| event.changes_position()).last() else {
        return;
    };
    let has_moved = matches!(change, GameEvent::Moved(_));
    let Some(wanted) = premove.0 else { return };
    premove.0 = None;
    // What the move takes, and so whether it is en passant, was not known when it was chosen.
    let legal = game.board().moves_between(Bitboard::of(wanted.from), Bitboard::of(wanted.to));
    let is_meant = |legal: &Move| {
        (legal.kind, legal.promotion(), legal.castling_side())
            == (wanted.kind, wanted.promotion(), wanted.castling_side())
    };
    if has_moved
        && game.seat_to_move().is_here()
        && let Some(chosen) = legal.into_iter().find(is_meant)
    {
        requests.write(Action::Play(chosen).by(Source::Local).for_position_at(game.revision()));
    }
}
