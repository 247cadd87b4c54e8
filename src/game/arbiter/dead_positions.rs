//! Asks of each new position whether anyone can still mate (Article 5.2.2).

use bevy::prelude::*;

use super::solver::Solver;
use crate::{
    game::{
        request::{Action, GameRequest, Source},
        roles::Closed,
        table::Table,
    },
    platform::{Phase, Worker},
    rules::{Board, Effort, SOLVER_STACK, is_dead},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DeadPositionWorkers>()
        .register_required_components::<Table, LastCheckedBoards>();
    app.add_systems(Update, report_dead.in_set(Phase::Input));
    app.add_systems(Update, ask.in_set(Phase::Follow));
}

/// One for each effort, so that a long full search never holds up the quick test. Each answers with
/// its question if that board is dead.
#[derive(Resource)]
struct DeadPositionWorkers([Worker<(Entity, Board), Option<(Entity, Board)>>; 2]);

/// The last of this table's boards that each worker was asked about, unless it was found dead.
#[derive(Component, Default)]
struct LastCheckedBoards([Option<Board>; 2]);

impl FromWorld for DeadPositionWorkers {
    fn from_world(world: &mut World) -> Self {
        Self([Effort::Quick, Effort::Full].map(|effort| {
            let Solver(solve) = world.resource::<Solver>().clone();
            let work = move |(table, board), _: &_| {
                is_dead(&board, |winner| solve(&board, winner, effort)).then_some((table, board))
            };
            Worker::new(world, "dead positions", work).with_stack(SOLVER_STACK)
        }))
    }
}

/// A worker that is free takes the position that has waited longest.
fn ask(
    mut tables: Query<(Entity, &Table, &mut LastCheckedBoards), Without<Closed>>,
    mut workers: ResMut<DeadPositionWorkers>,
) {
    for (index, worker) in workers.0.iter_mut().enumerate().filter(|(_, it)| !it.is_busy()) {
        let due = tables.iter_mut().filter(|(_, table, examined)| {
            table.is_live() && examined.0[index] != Some(*table.board())
        });
        if let Some((entity, table, mut examined)) =
            due.min_by_key(|(_, table, _)| table.position_revision())
        {
            examined.0[index] = Some(*table.board());
            worker.ask((entity, *table.board()));
        }
    }
}

/// A late answer is still worth hearing: if an earlier position was dead, so is this one.
fn report_dead(
    mut workers: ResMut<DeadPositionWorkers>,
    mut tables: Query<&mut LastCheckedBoards>,
    mut requests: MessageWriter<GameRequest>,
) {
    for (table, board) in workers.0.iter_mut().flat_map(Worker::answers).flatten() {
        if let Ok(mut examined) = tables.get_mut(table) {
            *examined = LastCheckedBoards::default();
            requests.write(Action::DeclareDead(board).by(Source::Program).at(table));
        }
    }
}
