//! The endings that players or the arbiter declare.

use bevy::prelude::*;

use super::Game;
use crate::rules::{Board, Color, Ending, History, Score};

pub(super) fn resign(In(loser): In<Color>, mut game: ResMut<Game>) {
    game.end(Ending::Resignation(loser));
}

pub(super) fn draw(mut game: ResMut<Game>) {
    let ending = game.sheet.history().claim().unwrap_or(Ending::Agreement);
    game.end(ending);
}

/// All that follows a dead position is dead too, so a late answer holds while `dead` is in the game.
pub(super) fn declare_dead(In(dead): In<Board>, mut game: ResMut<Game>) {
    let history = game.sheet.history();
    if (0..=history.plies()).any(|ply| *history.board_at(ply) == dead) {
        game.end(Ending::DeadPosition);
    }
}

pub(super) fn rule(In((score, mating_line)): In<(Score, Option<History>)>, mut game: ResMut<Game>) {
    let Some(provisional) = game.sheet.provisional_outcome() else { return };
    game.revise().rule(score);
    if let Ending::Timeout(loser) = provisional.ending
        && game.board().has_little_material(!loser)
    {
        game.mating_line = mating_line;
    }
}

impl Game {
    pub(super) fn end(&mut self, ending: Ending) {
        if self.is_live() {
            self.revise().declare(ending);
            self.paused = false;
        }
    }
}
