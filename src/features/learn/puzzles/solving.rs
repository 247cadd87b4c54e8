//! The puzzle on the board: the opponent's moves, the answer to a wrong one, and the result.

use bevy::prelude::*;

use crate::{
    analysis::puzzles::{Attempt, PUZZLES, Puzzle, PuzzleResult, Refutation, Stage},
    engine::SEARCH_STACK,
    features::learn::{learner::LearnerMut, pace::Script},
    game::{GameEvent, View},
    platform::{JobContext, Phase, Worker},
    record::Exercise,
    rules::Move,
};

type RefutationWorker = Worker<(&'static Puzzle, usize, Move), Refutation>;

pub(super) fn plugin(app: &mut App) {
    let refute = |(puzzle, ply, made), job: &JobContext<_>| {
        Refutation::of(puzzle, ply, made, job.stop_flag())
    };
    app.insert_resource(
        RefutationWorker::new(app.world(), "puzzles", refute).with_stack(SEARCH_STACK),
    );
    app.init_resource::<Solving>().init_resource::<PuzzleSet>();
    app.add_systems(Update, (follow_game, score, answer).chain().in_set(Phase::Follow));
}

/// `None` unless a puzzle is on the board.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Solving(Option<PuzzleState>);

/// For each puzzle of the set so far, whether it was solved at the first go.
#[derive(Resource, Default)]
pub(super) struct PuzzleSet(pub Vec<bool>);

impl PuzzleSet {
    pub(super) const LENGTH: usize = 5;

    pub(super) const fn is_done(&self) -> bool {
        self.0.len() >= Self::LENGTH
    }
}

pub(super) struct PuzzleState {
    pub attempt: Attempt,
    pub stage: Stage,
    /// Of the wrong move on the board, once the search has found it.
    pub refutation: Option<Refutation>,
    pub rating_change: i32,
}

impl Solving {
    pub(super) fn stage(&self) -> Option<Stage> {
        self.0.as_ref().map(|state| state.stage)
    }
}

fn follow_game(
    mut events: MessageReader<GameEvent>,
    game: Res<View>,
    mut solving: ResMut<Solving>,
    mut worker: ResMut<RefutationWorker>,
) {
    if events.read().filter(|event| matches!(event, GameEvent::Started)).count() > 0 {
        worker.cancel();
        solving.0 = None;
        if let Some(Exercise::Puzzle(id)) = game.setup().exercise
            && let Some(puzzle) = PUZZLES.iter().find(|puzzle| puzzle.id == id)
        {
            solving.0 = Some(PuzzleState {
                attempt: Attempt::new(puzzle),
                stage: puzzle.stage(&[]),
                refutation: None,
                rating_change: 0,
            });
        }
    }
    let Some(state) = &mut solving.0 else { return };
    let (puzzle, moves) = (state.attempt.puzzle, game.sheet.history().moves());
    let stage = puzzle.stage(&moves);
    if std::mem::replace(&mut state.stage, stage) != stage {
        state.refutation = None;
        match stage {
            Stage::Wrong(ply) => worker.ask((puzzle, ply, moves[ply])),
            _ => worker.cancel(),
        }
    }
    if let Some(found) = worker.answers().pop() {
        state.refutation = Some(found);
    }
}

fn score(mut solving: ResMut<Solving>, mut set: ResMut<PuzzleSet>, mut learner: LearnerMut) {
    if let Some(state) = &mut solving.0
        && let Some(result) = state.attempt.score(state.stage)
    {
        set.0.push(result != PuzzleResult::Failed);
        state.rating_change = learner.learning().record_puzzle(state.attempt.puzzle, result);
    }
}

fn answer(solving: Res<Solving>, game: Res<View>, mut script: Script) {
    let Some(state) = &solving.0 else { return };
    let reply = match state.stage {
        Stage::Reply(reply) => Some(reply),
        Stage::Wrong(ply) if game.sheet.history().plies() == ply + 1 => {
            state.refutation.as_ref().and_then(Refutation::reply)
        }
        _ => None,
    };
    if let Some(reply) = reply {
        script.play_soon(reply);
    }
}
