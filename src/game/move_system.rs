//! The move system: applies the chosen move.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    endings::drop_flag,
    event::GameEvent,
    permission::Denial,
    request::Asker,
    scribe::Scribe,
    state::{MOST_LAG, Offer, OfferKind},
};
use crate::{
    notation::pgn::{DEPTH_LIMIT, PLY_LIMIT},
    record::Scoresheet,
    rules::{Move, NodeId},
};

/// Checks legality again, because anything may have written the request.
pub(super) fn apply_move(In((asker, chosen)): In<(Asker, Move)>, mut scribe: Scribe) {
    let game = &scribe.game;
    if !game.accepts_moves() || !game.board().is_legal(chosen) {
        return;
    }
    if game.sheet.history().plies() >= PLY_LIMIT {
        scribe.announce(GameEvent::Denied(asker, Denial::TooLong));
    } else if asker == Asker::Table && game.seat_to_move().aids.coach {
        scribe.game.proposed = Some(chosen);
        scribe.announce(GameEvent::Proposed);
    } else {
        make(chosen, &mut scribe);
    }
}

/// The time that the move spent on its way is given back, within a bound.
pub(super) fn apply_late_move(
    In((asker, chosen, lag)): In<(Asker, Move, Duration)>,
    mut scribe: Scribe,
) {
    if !scribe.game.accepts_moves() || !scribe.game.board().is_legal(chosen) {
        return;
    }
    let sheet = &mut scribe.game.sheet;
    sheet.thought = sheet.thought.saturating_sub(lag.min(MOST_LAG));
    if sheet.allowance().is_some_and(|allowed| sheet.thought >= allowed) {
        drop_flag(scribe);
    } else {
        apply_move(In((asker, chosen)), scribe);
    }
}

/// A proposed move lapses with any revision, so one that is still here is still legal.
pub(super) fn confirm_move(mut scribe: Scribe) {
    if let Some(chosen) = scribe.game.proposed {
        make(chosen, &mut scribe);
    }
}

/// A draw that the mover has offered stands until the other side answers it (Article 9.1.2.1).
fn make(chosen: Move, scribe: &mut Scribe) {
    let own_offer = Offer { kind: OfferKind::Draw, by: Some(scribe.game.board().turn) };
    let has_offered = scribe.game.offer == Some(own_offer);
    scribe.game.sheet.play(chosen);
    scribe.announce(GameEvent::Moved(scribe.game.sheet.last));
    if has_offered && scribe.game.is_live() {
        scribe.game.offer = Some(own_offer);
    }
}

/// In a game that is over, the move makes a variation. Returns the position that it leads to.
pub(super) fn try_move(sheet: &mut Scoresheet, node: NodeId, chosen: Move) -> Option<NodeId> {
    let history = sheet.tree.at(node);
    let adds_a_fork =
        sheet.tree.next(node).is_some() && sheet.tree.child_by(node, chosen).is_none();
    // What is saved must be within what the reader accepts.
    let fits =
        history.plies() < PLY_LIMIT && (!adds_a_fork || sheet.forks(node).count() < DEPTH_LIMIT);
    (fits && history.board().is_legal(chosen)).then(|| sheet.try_move(node, chosen))
}
