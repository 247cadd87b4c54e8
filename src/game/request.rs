//! What can be asked of the game, and by whom.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{
    edit::Edit,
    table::{ClockHold, OfferKind},
};
use crate::{
    record::{Occupant, PartnerBoard, Scoresheet, Setup},
    rules::{Board, Color, Move, NodeId, PieceKind, Score},
    storage::GameId,
};

/// Asks for a change to the [`Game`](crate::Game). Requests are handled in order, and one that the
/// rules forbid changes nothing.
#[derive(Message, Clone, Debug)]
pub struct GameRequest {
    /// `None` for whichever the window watches when its turn comes.
    pub(super) table: Option<Entity>,
    pub(super) source: Source,
    pub(super) action: Action,
    pub(super) precondition: Precondition,
}

/// The request that is being carried out at this table.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(super) struct PendingRequest {
    pub source: Source,
    pub action: Action,
    pub at: Instant,
}

/// A request is dropped unless this holds when its turn comes.
#[derive(Clone, Copy, Debug)]
pub(super) enum Precondition {
    None,
    /// Nothing at all has changed since this revision.
    SameRevision(u64),
    /// At most details have changed since this revision.
    SamePosition(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// The arbiter, the save thread, or the program that embeds the game. It may do anything.
    Program,
    /// The pointer and the keys, which speak for every person at this screen.
    Local,
    /// Whoever plays this colour from elsewhere.
    Seat(Color),
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Play(Move),
    /// A guest's move, with the time that it spent on the network.
    PlayLate(Move, Duration),
    /// Makes the move that waited for the coach.
    ConfirmMove,
    WithdrawMove,
    /// One step back, with nobody's consent. A seat offers a takeback instead.
    Undo,
    Redo,
    Resign(Color),
    ClaimDraw,
    /// The result of a game that was played on another board, or one that the host has decided.
    Record(Score),
    /// In Bughouse, the result that the other board has brought about here.
    EndWithPartner(Score),
    FollowPartner(Box<PartnerBoard>),
    /// The brain says what the hand must move.
    NamePiece(PieceKind),
    Offer(OfferKind),
    AcceptOffer,
    /// From the seat that made it, this withdraws it.
    DeclineOffer,

    Pause(bool),
    /// A pause for a game with or without clocks, which only this can end.
    Adjourn(bool),
    /// Takes this much off the time that is used on the present move.
    GiveTimeBack(Duration),
    Hold(ClockHold),
    LiftCurtain,
    Rename(Color, String),
    Reseat(Color, Occupant),
    SwapEnds,
    Start(Box<Setup>),
    /// Turns the window to the table that the request names.
    Watch,
    /// Turns the window back to the table of the people here.
    GoHome,
    /// A new game in which these moves have been made.
    Continue(Box<Setup>, Vec<Move>),
    /// With the file that work on it is saved to, if there is one.
    Replay(Box<Scoresheet>, Option<PathBuf>),
    Edit(Edit),
    Demonstrate(NodeId, Vec<Move>),

    DropFlag,
    DeclareDead(Board),
    /// With a line in which the winner mates, if one is known.
    Rule(Score, Vec<Move>),
    Resume(GameId, Box<Scoresheet>),
    /// That game's file was deleted.
    Discard(GameId),
}

impl Action {
    pub(crate) const fn by(self, source: Source) -> GameRequest {
        GameRequest { table: None, source, action: self, precondition: Precondition::None }
    }
}

impl GameRequest {
    /// Makes a move, for whichever side is to move.
    pub fn play(chosen: Move) -> Self {
        Action::Play(chosen).by(Source::Program)
    }

    /// Takes back the last move, or a result that no move brought about.
    pub fn undo() -> Self {
        Action::Undo.by(Source::Program)
    }

    /// Brings back what [`GameRequest::undo`] took.
    pub fn redo() -> Self {
        Action::Redo.by(Source::Program)
    }

    /// Starts an untimed game from `board`.
    pub fn start(board: Board) -> Self {
        Action::Start(Box::new(Setup::from_board(board))).by(Source::Program)
    }

    /// Has the request dropped if the game is no longer at that [`Game::revision`](crate::Game::revision).
    #[must_use]
    pub fn answering(self, revision: u64) -> Self {
        Self { precondition: Precondition::SameRevision(revision), ..self }
    }

    /// Has it carried out at that table, whichever the window watches.
    pub(crate) fn at(self, table: Entity) -> Self {
        Self { table: Some(table), ..self }
    }

    /// Has the request dropped if the position has changed since that revision.
    pub(crate) fn for_position_at(self, revision: u64) -> Self {
        Self { precondition: Precondition::SamePosition(revision), ..self }
    }
}
