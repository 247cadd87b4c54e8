//! How the drill on the board is going, and the player's best in each.

use bevy::prelude::*;

use super::judge::{DrillQuery, DrillVerdict, judge};
use crate::{
    board::{AddArrows, Arrow, Figure, ViewedPosition},
    engine::EnginePosition,
    engine::SEARCH_STACK,
    features::learn::learner::LearnerMut,
    game::{GameEvent, Table, View},
    platform::{JobContext, Phase, Worker},
    record::{Drill, Goal},
    rules::{NodeId, Score},
    storage::GameId,
};

type DrillWorker = Worker<DrillQuery, Option<(NodeId, DrillVerdict)>>;

pub(super) fn plugin(app: &mut App) {
    let work = |query: DrillQuery, job: &JobContext<_>| {
        Some((query.node, judge(&query, job.stop_flag())?))
    };
    app.insert_resource(DrillWorker::new(app.world(), "drills", work).with_stack(SEARCH_STACK));
    app.init_resource::<DrillProgress>().add_arrows("drill", arrows);
    app.add_systems(
        Update,
        (follow, keep_best.run_if(|progress: Res<DrillProgress>| progress.0.is_some()))
            .chain()
            .in_set(Phase::Follow),
    );
}

/// The verdict, with the position in which it fell. It stands until that move is taken back.
#[derive(Resource, Default, PartialEq)]
pub(super) struct DrillProgress(pub Option<(NodeId, DrillVerdict)>);

impl DrillProgress {
    /// The player's moves up to the verdict.
    pub(super) fn moves(&self, game: &Table) -> u32 {
        self.0.map_or(0, |(node, _)| game.sheet.tree.at(node).plies().div_ceil(2) as u32)
    }
}

fn follow(
    mut events: MessageReader<GameEvent>,
    game: Res<View>,
    mut worker: ResMut<DrillWorker>,
    mut progress: ResMut<DrillProgress>,
) {
    let (history, drill) = (game.sheet.history(), game.setup().drill());
    for event in events.read() {
        let was_taken_back =
            |&(node, _): &(NodeId, _)| history.backward().all(|it| it.node != node);
        match (event, drill) {
            (GameEvent::Started, _) => {
                worker.cancel();
                progress.0 = None;
            }
            (GameEvent::Undone, _) => {
                worker.cancel();
                progress.0.take_if(|verdict| was_taken_back(verdict));
            }
            (&GameEvent::Moved(node), Some(drill)) if progress.0.is_none() => {
                let Some(after) = history.backward().find(|it| it.node == node) else { continue };
                if let (Some(before), Some((board, made))) = (after.before(), after.last_move())
                    && board.turn == drill.start.turn
                {
                    let count = after.plies().div_ceil(2) as u32;
                    worker.ask_next(DrillQuery {
                        goal: drill.goal,
                        before: EnginePosition::at(before),
                        made,
                        count,
                        node,
                    });
                }
            }
            _ => {}
        }
    }
    let found = worker.answers().into_iter().flatten().next();
    let by_result = || by_result(drill?, &game).filter(|_| !worker.is_busy());
    if progress.0.is_none() {
        progress.0 = found.or_else(by_result);
    }
}

/// The reply that shows a slip, until it has been made.
fn arrows(progress: Res<DrillProgress>, viewed: ViewedPosition) -> Vec<Arrow> {
    match progress.0 {
        Some((node, DrillVerdict::Slipped(Some(reply))))
            if node == viewed.cursor.node() && viewed.is_live() =>
        {
            vec![Figure::of_move(reply).red()]
        }
        _ => Vec::new(),
    }
}

/// The game can also end, or come to a claim, by the other side's move.
fn by_result(drill: &Drill, game: &Table) -> Option<(NodeId, DrillVerdict)> {
    let claimable = game.sheet.history().claim().map(|_| Score::Draw);
    let is_reached = match game.sheet.score().or(claimable)? {
        Score::Draw => matches!(drill.goal, Goal::Hold(_)),
        Score::Win(winner) => winner == drill.start.turn,
    };
    Some((
        game.sheet.last,
        if is_reached { DrillVerdict::Reached } else { DrillVerdict::Slipped(None) },
    ))
}

/// A best is kept once, as the verdict falls, so that it goes to nobody who is named later.
fn keep_best(
    (progress, game): (Res<DrillProgress>, Res<View>),
    mut learner: LearnerMut,
    mut kept: Local<Option<(GameId, NodeId)>>,
) {
    if let (Some((node, DrillVerdict::Reached)), Some(drill)) = (progress.0, game.setup().drill())
        && !drill.key.is_empty()
        && kept.replace((game.id, node)) != Some((game.id, node))
    {
        let best = learner.bests().entry(drill.key.clone()).or_insert(u32::MAX);
        *best = progress.moves(&game).min(*best);
    }
}
