//! The one door through which the game changes.

use std::sync::Arc;

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{Game, Now, Phase, apply_move::apply_move, clocks, endings, loading, undo};
use crate::{
    notation::pgn::PgnGame,
    rules::{Board, Color, History, Move, Score, Scoresheet, Setup},
    store::GameId,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GameRequest>().add_message::<loading::GameLeft>();
    // The flag is looked at first, so that a move made too late is refused.
    app.add_systems(Update, (clocks::drop_flag, handle_requests).chain().in_set(Phase::Play));
}

/// Asks for a change to the [`Game`]. Requests are handled in order, and one that the rules forbid
/// changes nothing.
#[derive(Message, Clone, Debug)]
pub struct GameRequest {
    action: Action,
    answers: Option<u64>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Play(Move),
    Undo,
    Redo,
    Resign(Color),
    /// By claim if one is valid, or else by agreement.
    Draw,
    DeclareDead(Board),
    Rule {
        score: Score,
        mating_line: Option<History>,
    },
    Pause(bool),
    Hold(bool),
    Start(Box<Setup>),
    Rematch,
    Resume(GameId, Box<Scoresheet>),
    Replay(Arc<PgnGame>),
    /// That game's file was deleted.
    Discard(GameId),
}

impl GameRequest {
    /// Makes a move.
    pub fn play(chosen: Move) -> Self {
        Action::Play(chosen).into()
    }

    /// Takes back the last move, or a result that no move brought about.
    pub fn undo() -> Self {
        Action::Undo.into()
    }

    /// Brings back what [`GameRequest::undo`] took.
    pub fn redo() -> Self {
        Action::Redo.into()
    }

    /// Starts an untimed game from `board`.
    pub fn start(board: Board) -> Self {
        Action::Start(Box::new(Setup::from_board(board))).into()
    }

    /// Has the request dropped if the game is no longer at that [`Game::revision`].
    #[must_use]
    pub fn answering(self, revision: u64) -> Self {
        Self { answers: Some(revision), ..self }
    }
}

impl From<Action> for GameRequest {
    fn from(action: Action) -> Self {
        Self { action, answers: None }
    }
}

/// Exclusive, so that each request meets the game as the one before it left it.
fn handle_requests(world: &mut World, mut cursor: Local<MessageCursor<GameRequest>>) -> Result {
    let requests: Vec<_> =
        cursor.read(world.resource::<Messages<GameRequest>>()).cloned().collect();
    let Now(now) = *world.resource::<Now>();
    for GameRequest { action, answers } in requests {
        if answers.is_some_and(|revision| revision != world.resource::<Game>().revision) {
            continue;
        }
        world.resource_mut::<Game>().stop_clock(now);
        match action {
            Action::Play(chosen) => world.run_system_cached_with(apply_move, chosen)?,
            Action::Undo => world.run_system_cached(undo::undo)?,
            Action::Redo => world.run_system_cached(undo::redo)?,
            Action::Resign(loser) => world.run_system_cached_with(endings::resign, loser)?,
            Action::Draw => world.run_system_cached(endings::draw)?,
            Action::DeclareDead(board) => {
                world.run_system_cached_with(endings::declare_dead, board)?
            }
            Action::Rule { score, mating_line } => {
                world.run_system_cached_with(endings::rule, (score, mating_line))?
            }
            Action::Pause(paused) => world.run_system_cached_with(clocks::pause, paused)?,
            Action::Hold(held) => world.run_system_cached_with(clocks::hold, held)?,
            Action::Start(setup) => world.run_system_cached_with(loading::start, *setup)?,
            Action::Rematch => world.run_system_cached(loading::rematch)?,
            Action::Resume(id, sheet) => {
                world.run_system_cached_with(loading::resume, (id, *sheet))?
            }
            Action::Replay(game) => world.run_system_cached_with(loading::replay, game)?,
            Action::Discard(id) => world.run_system_cached_with(loading::discard, id)?,
        }
        world.resource_mut::<Game>().start_clock_if_due(now);
    }
    Ok(())
}
