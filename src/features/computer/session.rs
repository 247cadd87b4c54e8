//! The engine behind a seat, which lives on a worker's thread.

use std::sync::{Mutex, PoisonError, atomic::AtomicBool};

use crate::{
    engine::{
        Budget, Decision, EnginePosition, FogView, Limits, Player, Searcher, UciEngine, UciError,
    },
    record::{Level, Opponent},
    rules::Move,
};

/// Why a seat's program gave no move.
#[derive(Debug)]
pub(super) enum EngineFailure {
    /// A game's file names it, but the user has never chosen it.
    NotChosen,
    Program(UciError),
}

pub(super) enum EngineRequest {
    /// With the moves to choose among, if not all.
    Move(Box<EnginePosition>, Opponent, Budget, Vec<Move>),
    /// The built-in engine is given only what it can see.
    MoveInFog(Box<FogView>, Level),
    /// Nobody needs the transposition table or the program now.
    Release,
}

/// What the opponent keeps from one move to the next.
#[derive(Default)]
pub(super) struct EngineSession {
    player: Mutex<Option<Player>>,
    program: Mutex<Option<UciEngine>>,
}

impl EngineSession {
    pub(super) fn answer(
        &self,
        request: EngineRequest,
        stop: &AtomicBool,
    ) -> Option<Result<Decision, EngineFailure>> {
        let mut player = self.player.lock().unwrap_or_else(PoisonError::into_inner);
        let mut kept = self.program.lock().unwrap_or_else(PoisonError::into_inner);
        match request {
            EngineRequest::Move(position, Opponent::BuiltIn { level, .. }, budget, candidates) => {
                let player = player.get_or_insert_with(|| {
                    Player::new(Searcher::USUAL_TABLE).with_varied_openings()
                });
                player
                    .choose(
                        &position,
                        level,
                        &Limits { candidates, ..Limits::time(budget) },
                        stop,
                        |_| {},
                    )
                    .map(Ok)
            }
            EngineRequest::Move(position, Opponent::Program(path), budget, _) => {
                let running = kept.take().filter(|program| program.path == path);
                let decision =
                    running.map_or_else(|| UciEngine::start(&path), Ok).and_then(|mut program| {
                        let time = budget.usual.unwrap_or(budget.most);
                        let chosen = program.search(&position, 0, time, stop, |_| {})?.chosen;
                        *kept = Some(program);
                        Ok(Decision { chosen, difficulty: 0.0 })
                    });
                Some(decision.map_err(EngineFailure::Program))
            }
            EngineRequest::MoveInFog(view, level) => {
                let chosen = view.choose(level, &mut fastrand::Rng::new())?;
                Some(Ok(Decision { chosen, difficulty: 0.4 }))
            }
            EngineRequest::Release => {
                (*player, *kept) = (None, None);
                None
            }
        }
    }
}
