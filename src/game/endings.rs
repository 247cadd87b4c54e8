//! The endings that players or the arbiter declare.

use bevy::prelude::*;

use super::{event::GameEvent, scribe::Scribe};
use crate::rules::{Board, Color, Ending, Move, Score};

pub(super) fn end(ending: Ending, scribe: &mut Scribe) {
    if scribe.game.is_live() {
        scribe.game.sheet.declare(ending);
        scribe.announce(GameEvent::Declared);
    }
}

pub(super) fn resign(In(loser): In<Color>, mut scribe: Scribe) {
    end(Ending::Resignation(loser), &mut scribe);
}

pub(super) fn drop_flag(mut scribe: Scribe) {
    end(Ending::Timeout(scribe.game.board().turn), &mut scribe);
}

pub(super) fn claim_draw(mut scribe: Scribe) {
    if let Some(claim) = scribe.game.sheet.history().claim() {
        end(claim, &mut scribe);
    }
}

/// All that follows a dead position is dead too, so a late answer holds while `dead` is in the game.
pub(super) fn declare_dead(In(dead): In<Board>, mut scribe: Scribe) {
    if scribe.game.sheet.history().backward().any(|earlier| *earlier.board() == dead) {
        end(Ending::DeadPosition, &mut scribe);
    }
}

pub(super) fn rule(In((score, mating_line)): In<(Score, Vec<Move>)>, mut scribe: Scribe) {
    if scribe.game.sheet.provisional_outcome().is_some() {
        scribe.game.sheet.rule(score, &mating_line);
        scribe.announce(GameEvent::Ruled);
    }
}
