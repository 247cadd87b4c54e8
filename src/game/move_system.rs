//! The move system: applies the chosen move.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    endings::drop_flag,
    event::GameEvent,
    permission::Denial,
    request::{Action, PendingRequest, Source},
    table::{MAX_LAG, Offer, OfferKind},
    writer::TableWriter,
};
use crate::{
    notation::pgn::{DEPTH_LIMIT, PLY_LIMIT},
    record::Scoresheet,
    rules::{Move, NodeId},
};

pub(super) fn move_system(request: Single<&PendingRequest>, mut writer: TableWriter) {
    match request.action {
        Action::Play(chosen) => apply_move(request.source, chosen, &mut writer),
        Action::PlayLate(chosen, lag) => apply_late_move(request.source, chosen, lag, &mut writer),
        Action::ConfirmMove => confirm_move(&mut writer),
        Action::WithdrawMove => writer.game.proposed = None,
        _ => {}
    }
}

/// Checks legality again, because anything may have written the request.
fn apply_move(source: Source, chosen: Move, writer: &mut TableWriter) {
    let game = &writer.game;
    if !game.accepts_moves() || !game.board().is_legal(chosen) {
        return;
    }
    if game.sheet.history().plies() >= PLY_LIMIT {
        writer.announce(GameEvent::Denied(source, Denial::TooLong));
    } else if source == Source::Local && game.setup().aids(game.board().turn).coach {
        writer.game.proposed = Some(chosen);
        writer.announce(GameEvent::Proposed);
    } else {
        make(chosen, writer);
    }
}

/// The time that the move spent on its way is given back, within a bound.
fn apply_late_move(source: Source, chosen: Move, lag: Duration, writer: &mut TableWriter) {
    if !writer.game.accepts_moves() || !writer.game.board().is_legal(chosen) {
        return;
    }
    let sheet = &mut writer.game.sheet;
    sheet.move_elapsed = sheet.move_elapsed.saturating_sub(lag.min(MAX_LAG));
    if sheet.allowance().is_some_and(|allowed| sheet.move_elapsed >= allowed) {
        drop_flag(writer);
    } else {
        apply_move(source, chosen, writer);
    }
}

/// A proposed move lapses with its position, so one that is still here is still legal.
fn confirm_move(writer: &mut TableWriter) {
    if let Some(chosen) = writer.game.proposed.filter(|_| writer.game.accepts_moves()) {
        make(chosen, writer);
    }
}

/// A draw that the mover has offered stands until the other side answers it (Article 9.1.2.1).
fn make(chosen: Move, writer: &mut TableWriter) {
    let own_offer = Offer { kind: OfferKind::Draw, by: Some(writer.game.board().turn) };
    let has_offered = writer.game.offer == Some(own_offer);
    writer.game.sheet.play(chosen);
    writer.game.drop_stale_review();
    writer.announce(GameEvent::Moved(writer.game.sheet.last));
    if has_offered && writer.game.is_live() {
        writer.game.offer = Some(own_offer);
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
