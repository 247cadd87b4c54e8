//! What passes between those who play together: the other board's moves, a wish, and a named piece.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    event::GameEvent,
    table::{Mode, Table},
    writer::TableWriter,
};
use crate::{
    record::{EveningGame, PartnerBoard},
    rules::{ByColor, Piece, PieceKind, Variant},
};

/// What each player of a Bughouse table has been asked by their partner.
#[derive(Component, Clone, Default, PartialEq, Deref, DerefMut)]
pub(crate) struct Wishes(ByColor<Option<Wish>>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Wish {
    Man(PieceKind),
    Wait,
}

impl Table {
    /// Whether they are the two boards of one match.
    pub(crate) fn is_partner_of(&self, other: &Self) -> bool {
        let is_board =
            |it: &Self| it.mode == Mode::Playing && it.board().variant == Variant::Bughouse;
        let games = self.setup().evening.as_ref().zip(other.setup().evening.as_ref());
        is_board(self)
            && is_board(other)
            && games.is_some_and(|(one, other)| {
                one.evening == other.evening && EveningGame::other_board(one.round) == other.round
            })
    }

    /// A hand moves only what its brain has named.
    pub(crate) fn may_move(&self, piece: Piece) -> bool {
        !self.is_live()
            || self.setup().seats[piece.color].brain().is_none()
            || piece.color == self.board().turn && self.named == Some(piece.kind)
    }

    /// The kinds that the brain may name now. Castling is the king's.
    pub(crate) fn nameable(&self) -> Vec<PieceKind> {
        if self.seat_to_move().brain().is_none() || self.named.is_some() || !self.accepts_moves() {
            return Vec::new();
        }
        let moves = self.board().legal_moves();
        PieceKind::ALL.into_iter().filter(|&kind| moves.iter().any(|it| it.kind == kind)).collect()
    }
}

pub(super) fn name_piece(kind: PieceKind, writer: &mut TableWriter) {
    if writer.game.nameable().contains(&kind) {
        writer.game.named = Some(kind);
        writer.announce(GameEvent::PieceNamed);
    }
}

pub(super) fn follow(partner: PartnerBoard, writer: &mut TableWriter) {
    writer.game.sheet.follow_partner(partner);
    writer.announce(GameEvent::PartnerMoved);
}
