//! Carries out every request that is not a move.

use bevy::prelude::*;

use super::{
    clocks, editing, endings, loading, offers, partners,
    preferences::Preferences,
    request::{Action, PendingRequest},
    seating, undo,
    writer::TableWriter,
};
use crate::rules::{Ending, Outcome};

pub(super) fn apply_other_action(
    request: Single<&PendingRequest>,
    preferences: Res<Preferences>,
    mut writer: TableWriter,
) {
    let (source, writer) = (request.source, &mut writer);
    match request.action.clone() {
        Action::Undo => undo::take_back(None, writer),
        Action::Redo => undo::redo(source, writer),
        Action::Resign(loser) => endings::end(Ending::Resignation(loser), writer),
        Action::ClaimDraw => endings::claim_draw(writer),
        Action::Record(score) => {
            endings::record(Outcome { score, ending: Ending::Recorded }, writer)
        }
        Action::EndWithPartner(score) => {
            endings::record(Outcome { score, ending: Ending::OtherBoard }, writer)
        }
        Action::FollowPartner(partner) => partners::follow(*partner, writer),
        Action::NamePiece(kind) => partners::name_piece(kind, writer),
        Action::Offer(kind) => offers::make(source, kind, writer),
        Action::AcceptOffer => offers::accept(writer),
        Action::DeclineOffer => offers::decline(source, writer),
        Action::Pause(paused) => clocks::pause(paused, writer),
        Action::Adjourn(is_adjourned) => clocks::adjourn(is_adjourned, writer),
        Action::GiveTimeBack(time) => clocks::give_back(time, writer),
        Action::Hold(hold) => writer.game.hold = hold,
        Action::LiftCurtain => writer.game.is_curtained = false,
        Action::Rename(color, name) => seating::rename(color, name, writer),
        Action::Reseat(color, occupant) => seating::reseat(color, occupant, writer),
        Action::SwapEnds => seating::swap_ends(writer),
        Action::Start(setup) => loading::start(*setup, &[], &preferences, writer),
        Action::Continue(setup, moves) => loading::start(*setup, &moves, &preferences, writer),
        Action::Replay(sheet, file) => loading::replay(*sheet, file, writer),
        Action::Resume(id, sheet) => loading::resume(id, *sheet, &preferences, writer),
        Action::Discard(id) => loading::discard(id, writer),
        Action::Edit(edit) => editing::edit(edit, writer),
        Action::Demonstrate(node, moves) => editing::demonstrate(node, &moves, writer),
        Action::DropFlag => endings::drop_flag(writer),
        Action::DeclareDead(board) => endings::declare_dead(board, writer),
        Action::Rule(score, line) => endings::rule(score, &line, writer),
        // The move system has these.
        Action::Play(_) | Action::PlayLate(..) | Action::ConfirmMove | Action::WithdrawMove => {}
        // The window has turned already.
        Action::Watch | Action::GoHome => {}
    }
}
