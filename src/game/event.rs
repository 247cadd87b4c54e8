//! What has happened to the game. Only the systems that handle requests write these.

use bevy::prelude::*;

use super::{
    permission::Denial,
    request::Source,
    table::{Offer, Table},
};
use crate::rules::NodeId;

/// What has happened at any table.
#[derive(Message)]
pub(crate) struct TableEvent {
    pub table: Entity,
    pub event: GameEvent,
}

/// As a message of its own, it is of the watched table, so a move elsewhere disturbs nothing here.
#[derive(Message, Clone, Debug)]
pub(crate) enum GameEvent {
    /// Another game is on the board.
    Started,
    /// A move was made or redone, and led to this node.
    Moved(NodeId),
    Undone,
    /// A result was declared or brought back. It may still be provisional.
    Declared,
    /// The game is over, by the move or the declaration just announced.
    Ended,
    /// A provisional result has become final.
    Ruled,
    PauseChanged,
    /// A seat has another occupant: a guest, a person here or the computer.
    Reseated,
    Renamed,
    /// Two people who sit face to face have changed ends.
    EndsSwapped,
    /// Its variations or its notes have changed.
    Edited,
    /// A move was tried in a game that is over, and led to this node.
    Tried(NodeId),
    /// An aside that starts with this node is to be played out.
    Demonstrated(NodeId),
    /// In Bughouse the other board has moved, and a man may have come.
    PartnerMoved,
    PieceNamed,
    Proposed,
    Offered,
    Declined(Offer, Source),
    Denied(Source, Denial),
}

impl GameEvent {
    /// Whether the position, its result or who plays it has changed. What was selected, offered or
    /// searched for before this no longer applies.
    pub(crate) const fn changes_position(&self) -> bool {
        matches!(
            self,
            Self::Started
                | Self::Moved(_)
                | Self::Undone
                | Self::Declared
                | Self::Ruled
                | Self::Reseated
        )
    }

    /// Whether something has changed that is saved and shown, but that leaves the position alone.
    pub(crate) const fn changes_details(&self) -> bool {
        matches!(
            self,
            Self::PauseChanged
                | Self::Renamed
                | Self::EndsSwapped
                | Self::Edited
                | Self::PartnerMoved
                | Self::PieceNamed
        )
    }

    /// Whether the table's revision rises. Notes and variations do not count.
    pub(crate) const fn raises_revision(&self) -> bool {
        self.changes_position() || self.changes_details() && !matches!(self, Self::Edited)
    }
}

impl Table {
    /// Whether `event` is the move that has just been made, by a seat that is not at this screen.
    pub(crate) fn is_move_from_elsewhere(&self, event: &GameEvent) -> bool {
        matches!(*event, GameEvent::Moved(node) if node == self.sheet.last)
            && !self.setup().seats[self.sheet.history().mover()].is_here()
    }
}

/// A run condition: see [`GameEvent::changes_position`].
pub(crate) fn position_changed(mut events: MessageReader<GameEvent>) -> bool {
    events.read().filter(|event| event.changes_position()).count() > 0
}

/// A run condition: the position or the details have changed.
pub(crate) fn game_changed(mut events: MessageReader<GameEvent>) -> bool {
    events.read().filter(|event| event.changes_position() || event.changes_details()).count() > 0
}

/// A run condition: at some table a game has begun or ended, or its players have changed.
pub(crate) fn tables_changed(
    mut events: MessageReader<TableEvent>,
    mut gone: RemovedComponents<Table>,
) -> bool {
    use GameEvent::{Declared, Ended, Renamed, Reseated, Ruled, Started, Undone};

    let is_news = |it: &&TableEvent| {
        matches!(it.event, Started | Ended | Declared | Ruled | Undone | Renamed | Reseated)
    };
    events.read().filter(is_news).last().is_some() | gone.read().last().is_some()
}
