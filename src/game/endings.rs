//! The endings that players or the arbiter declare.

use super::{event::GameEvent, table::Mode, writer::TableWriter};
use crate::rules::{Board, Ending, Move, Outcome, Score};

pub(super) fn end(ending: Ending, writer: &mut TableWriter) {
    if writer.game.is_live() {
        writer.game.sheet.declare(ending);
        writer.announce(GameEvent::Declared);
    }
}

pub(super) fn record(outcome: Outcome, writer: &mut TableWriter) {
    if writer.game.mode == Mode::Playing && writer.game.sheet.score() != Some(outcome.score) {
        writer.game.sheet.record(outcome);
        writer.announce(GameEvent::Declared);
    }
}

pub(super) fn drop_flag(writer: &mut TableWriter) {
    end(Ending::Timeout(writer.game.board().turn), writer);
}

pub(super) fn claim_draw(writer: &mut TableWriter) {
    if let Some(claim) = writer.game.sheet.history().claim() {
        end(claim, writer);
    }
}

/// All that follows a dead position is dead too, so a late answer holds while `dead` is in the game.
pub(super) fn declare_dead(dead: Board, writer: &mut TableWriter) {
    if writer.game.sheet.history().backward().any(|earlier| *earlier.board() == dead) {
        end(Ending::DeadPosition, writer);
    }
}

pub(super) fn rule(score: Score, mating_line: &[Move], writer: &mut TableWriter) {
    if writer.game.sheet.provisional_outcome().is_some() {
        writer.game.sheet.rule(score, mating_line);
        writer.announce(GameEvent::Ruled);
    }
}
