//! Adding, promoting and deleting variations. The moves of a game played here never change.

use super::{Origin, Scoresheet};
use crate::rules::{Move, NodeId};

impl Scoresheet {
    /// The node that a legal move leads to from `node`, which is added if it is new.
    pub(crate) fn try_move(&mut self, node: NodeId, chosen: Move) -> NodeId {
        if node == self.last && self.grows_at_the_end() {
            self.last = self.tree.add_main(node, chosen);
            return self.last;
        }
        let parent = if node == self.last { self.twin_of_last_move() } else { node };
        self.tree.child_by(parent, chosen).unwrap_or_else(|| self.add_variation(parent, chosen))
    }

    /// Someone else's unfinished game, such as a study, simply goes on.
    pub(crate) fn grows_at_the_end(&self) -> bool {
        matches!(self.origin, Origin::Foreign(score) if score.is_none() || self.last == NodeId::START)
    }

    /// PGN has no place for moves after the last, but for a variation that repeats it.
    fn twin_of_last_move(&mut self) -> NodeId {
        let Some((parent, made)) = self.tree.parent(self.last).zip(self.tree.move_to(self.last))
        else {
            return self.last;
        };
        let twin = self
            .tree
            .children(parent)
            .skip(1)
            .find(|&other| self.tree.move_to(other) == Some(made));
        twin.unwrap_or_else(|| self.add_variation(parent, made))
    }

    fn add_variation(&mut self, parent: NodeId, chosen: Move) -> NodeId {
        let node = self.tree.add_aside(parent, chosen);
        self.tree.link(node);
        node
    }

    /// The first move of each variation that `node` is in, the innermost first.
    pub(crate) fn forks(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let is_fork = |&node: &NodeId| {
            self.tree.parent(node).is_some_and(|parent| self.tree.next(parent) != Some(node))
        };
        self.tree.at(node).backward().map(|position| position.node).filter(is_fork)
    }

    /// The moves from a position in the order that promoting `node` would give, if it would.
    pub(crate) fn promoted(&self, node: NodeId) -> Option<(NodeId, Vec<NodeId>)> {
        let mut forks = self.forks(node);
        let (fork, leaves_the_game) = (forks.next()?, forks.next().is_none());
        let parent = self.tree.parent(fork)?;
        let mut order: Vec<_> = self.tree.children(parent).collect();
        let best_place = usize::from(leaves_the_game && self.origin == Origin::PlayedHere);
        let place =
            order.iter().position(|&child| child == fork).filter(|&place| place > best_place)?;
        order[best_place..=place].rotate_right(1);
        Some((parent, order))
    }

    pub(crate) fn promote(&mut self, node: NodeId) {
        if let Some((parent, order)) = self.promoted(node) {
            self.tree.set_children(parent, &order);
            if self.origin != Origin::PlayedHere {
                self.last = self.tree.end_of_line(NodeId::START);
            }
        }
    }

    /// Deletes a variation's move, and all that follows it.
    pub(crate) fn delete(&mut self, node: NodeId) {
        let (Some(parent), Some(_)) = (self.tree.parent(node), self.forks(node).next()) else {
            return;
        };
        self.tree.unlink(node);
        let place = |node| (self.tree.parent(node), self.tree.move_to(node));
        if parent != self.last
            && place(parent) == place(self.last)
            && self.tree.next(parent).is_none()
        {
            self.tree.unlink(parent);
        }
    }
}
