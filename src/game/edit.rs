//! The changes that can be made to a game's variations and notes, and their undo history.

use std::sync::Arc;

use crate::{
    analysis::{Opening, Review},
    record::{Links, Scoresheet, Tags},
    rules::{Move, NodeId, Position},
};

/// How many edits can be undone.
pub(super) const MAX_UNDOS: usize = 100;

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// A move from that position, which starts a variation or goes on with one.
    Try(NodeId, Move),
    Promote(NodeId),
    Delete(NodeId),
    /// New words on a move, if there are any, and its mark.
    Annotate(NodeId, Option<String>, Option<u8>),
    Draw(NodeId, Position, Position),
    Review(Box<Review>, Option<Opening>),
    Undo,
    Redo,
}

/// The states that undo and redo lead to. They lapse when the position changes.
#[derive(Clone, Default)]
pub(crate) struct EditHistory {
    pub(super) earlier: Vec<Snapshot>,
    pub(super) undone: Vec<Snapshot>,
    /// The move whose note the last edit changed. Typing on in it is the same step.
    pub(super) annotated: Option<NodeId>,
    /// A review is no step of its own, so it is written into whichever state is gone back to.
    pub(super) review: Option<(Box<Review>, Option<Opening>)>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Snapshot {
    /// Shared, as the window's view is a copy of the table with all its snapshots.
    links: Arc<Links>,
    tags: Tags,
    last: NodeId,
}

impl Snapshot {
    pub(super) fn of(sheet: &Scoresheet) -> Self {
        Self { links: sheet.tree.links().into(), tags: sheet.tags.clone(), last: sheet.last }
    }

    /// Returns the state that it has replaced.
    pub(super) fn restore(self, sheet: &mut Scoresheet) -> Self {
        let replaced = Self::of(sheet);
        sheet.tree.restore(Arc::unwrap_or_clone(self.links));
        (sheet.tags, sheet.last) = (self.tags, self.last);
        replaced
    }
}

impl EditHistory {
    /// Whether the game differs from the one that was put on the board.
    pub(crate) const fn has_changes(&self) -> bool {
        self.can_undo() || self.review.is_some()
    }

    pub(crate) const fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) const fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }
}
