//! Asks after every change whether anyone can still mate (Article 5.2.2).

use std::sync::mpsc;

use bevy::prelude::*;

use super::{Solver, spawn_search};
use crate::{
    play::{Action, Game, GameRequest, Mailbox, Phase, game_revised},
    rules::{Board, Effort, is_dead},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mailbox<Dead>>().init_resource::<Lanes>();
    app.add_systems(Update, report_dead.in_set(Phase::Input));
    app.add_systems(Update, ask.run_if(game_revised).in_set(Phase::Follow));
}

struct Dead(Board);

/// A thread for each effort, so that a long full search never holds up the quick test.
#[derive(Resource)]
struct Lanes([mpsc::Sender<Board>; 2]);

impl FromWorld for Lanes {
    fn from_world(world: &mut World) -> Self {
        Self([Effort::Quick, Effort::Full].map(|effort| {
            let (Solver(solve), post) =
                (world.resource::<Solver>().clone(), world.resource::<Mailbox<Dead>>().poster());
            let (lane, questions) = mpsc::channel();
            spawn_search(move || {
                for oldest in &questions {
                    // Only the newest matters: if an earlier position was dead, so is this one.
                    let board: Board = questions.try_iter().last().unwrap_or(oldest);
                    if is_dead(|winner| solve(&board, winner, effort)) {
                        post(Dead(board));
                    }
                }
            });
            lane
        }))
    }
}

fn ask(game: Res<Game>, lanes: Res<Lanes>) {
    for lane in lanes.0.iter().filter(|_| game.is_live()) {
        // A lane whose thread could not start answers nothing.
        let _ = lane.send(*game.board());
    }
}

fn report_dead(answers: Res<Mailbox<Dead>>, mut requests: MessageWriter<GameRequest>) {
    requests.write_batch(
        answers.collect().into_iter().map(|Dead(board)| Action::DeclareDead(board).into()),
    );
}
