//! Which position is on show. Looking back never changes the game.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Alarm, Game, Now, Phase, game_revised};
use crate::rules::{Board, History};

const MATING_LINE_PACE: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Review>();
    app.add_systems(
        Update,
        (return_to_live.run_if(game_revised), play_mating_line)
            .chain()
            .after(Phase::Play)
            .before(Phase::Follow),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Review {
    #[default]
    Live,
    /// After this many half-moves of the game.
    Earlier(usize),
    /// It plays itself until a player steps through it.
    MatingLine { ply: usize, next_step: Option<Instant> },
}

impl Review {
    /// The line on show, and how many of its half-moves are made.
    pub(crate) fn shown(self, game: &Game) -> (&History, usize) {
        let history = game.sheet.history();
        match (self, &game.mating_line) {
            (Self::MatingLine { ply, .. }, Some(line)) => (line, ply),
            (Self::Earlier(ply), _) => (history, ply),
            _ => (history, history.plies()),
        }
    }

    pub(crate) fn board(self, game: &Game) -> &Board {
        let (line, ply) = self.shown(game);
        line.board_at(ply)
    }

    /// The game after `ply` half-moves, or as near as it goes.
    pub(crate) fn of_game(game: &Game, ply: usize) -> Self {
        if ply < game.sheet.history().plies() { Self::Earlier(ply) } else { Self::Live }
    }

    /// The line now on show, after `ply` half-moves or as near as it goes.
    pub(crate) fn stepped_to(self, game: &Game, ply: usize) -> Self {
        match self {
            Self::MatingLine { .. } => {
                Self::MatingLine { ply: ply.min(self.shown(game).0.plies()), next_step: None }
            }
            Self::Live | Self::Earlier(_) => Self::of_game(game, ply),
        }
    }
}

fn return_to_live(mut review: ResMut<Review>) {
    review.set_if_neq(Review::Live);
}

fn play_mating_line(
    mut review: ResMut<Review>,
    game: Res<Game>,
    now: Res<Now>,
    mut alarm: ResMut<Alarm>,
) {
    if let Review::MatingLine { ply, next_step: Some(due) } = *review
        && ply < review.shown(&game).0.plies()
    {
        if now.0 >= due {
            *review =
                Review::MatingLine { ply: ply + 1, next_step: Some(now.0 + MATING_LINE_PACE) };
        }
        alarm.ring_by(if now.0 >= due { now.0 + MATING_LINE_PACE } else { due });
    }
}
