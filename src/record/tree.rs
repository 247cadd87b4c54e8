//! The one model of moves: a game's main line, its variations, and the notes on them.

use std::{ops::RangeInclusive, time::Duration};

use crate::{
    rules::{Bitboard, Board, ByColor, History, Move, NodeId, Pocket, Step, Viewer},
    text::words,
};

/// The glyphs that judge a move, and not its position.
pub(crate) const MARKS: RangeInclusive<u8> = 1..=6;

/// Every position of a game. Of the moves from a position, the first is the main line.
///
/// Nodes lie in one list and are never moved, so a [`NodeId`] stays good, in a clone too. A line
/// that is cut off is only unlinked.
#[derive(Clone, Debug)]
pub(crate) struct GameTree {
    steps: Vec<Step>,
    branches: Vec<Branch>,
    /// Whose view of a game in the fog it is, unless it is the whole game.
    viewer: Option<Viewer>,
}

/// Which moves a tree holds and what is written on them, for going back to.
#[derive(Clone, PartialEq)]
pub(crate) struct Links(Vec<Branch>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Branch {
    first_child: Option<NodeId>,
    /// So that a variation is added in one step, however many there are.
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    /// Boxed, because most moves have none.
    notes: Option<Box<Notes>>,
}

/// What is written about a move, or about the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// The comment that opens a variation, before its first move.
    pub introduction: String,
    pub glyphs: Vec<u8>,
    /// The mover's clock after the move.
    pub clock: Option<Duration>,
    pub comment: String,
}

impl Notes {
    /// Adds the words of `text` to the comment.
    pub(crate) fn add_comment(&mut self, text: &str) {
        self.comment.reserve(text.len());
        for word in words(text) {
            if !self.comment.is_empty() {
                self.comment.push(' ');
            }
            self.comment.push_str(word);
        }
    }

    /// The first glyph that judges the move itself, from 1 for `!` to 6 for `?!`.
    pub(crate) fn mark(&self) -> Option<u8> {
        self.glyphs.iter().copied().find(|glyph| MARKS.contains(glyph))
    }

    pub(crate) fn set_mark(&mut self, mark: Option<u8>) {
        if mark != self.mark() {
            self.glyphs.retain(|glyph| !MARKS.contains(glyph));
            self.glyphs.splice(..0, mark);
        }
    }

    /// How much of this a person may have written.
    fn annotations(&self) -> usize {
        let texts = [&self.introduction, &self.comment];
        self.glyphs.len() + texts.iter().filter(|text| !text.is_empty()).count()
    }
}

impl Default for GameTree {
    fn default() -> Self {
        Self::new(Board::default())
    }
}

impl GameTree {
    pub(crate) fn new(start: Board) -> Self {
        Self { steps: vec![Step::first(start)], branches: vec![Branch::default()], viewer: None }
    }

    /// The same nodes as `viewer` saw them in the fog, with no notes but the clocks.
    pub(crate) fn seen_by(&self, viewer: Viewer) -> Self {
        let step = |step: &Step| {
            let before = step.came_by.map_or(&step.board, |(parent, _)| self.at(parent).board());
            step.seen_by(before, viewer)
        };
        let steps = self.steps.iter().map(step).collect();
        let mut seen = Self { steps, branches: self.branches.clone(), viewer: Some(viewer) };
        seen.all_notes_mut()
            .for_each(|notes| *notes = Notes { clock: notes.clock, ..Notes::default() });
        seen
    }

    pub(crate) const fn viewer(&self) -> Option<Viewer> {
        self.viewer
    }

    /// The squares that this tree's viewer cannot see at `node`.
    pub(crate) fn fog(&self, node: NodeId) -> Bitboard {
        self.viewer.map_or(Bitboard::NONE, |viewer| !self.at(node).board().sight(viewer))
    }

    /// Makes room for that many more moves.
    pub(crate) fn reserve(&mut self, moves: usize) {
        self.steps.reserve(moves);
        self.branches.reserve(moves);
    }

    pub(crate) fn at(&self, node: NodeId) -> History<'_> {
        History::new(&self.steps, node)
    }

    pub(crate) fn start(&self) -> &Board {
        self.at(NodeId::START).board()
    }

    pub(super) fn set_pockets(&mut self, node: NodeId, pockets: ByColor<Pocket>) {
        self.steps[node.index()].board.pockets = pockets;
    }

    pub(crate) fn notes(&self, node: NodeId) -> &Notes {
        static NONE: Notes = Notes {
            introduction: String::new(),
            glyphs: Vec::new(),
            clock: None,
            comment: String::new(),
        };
        self.branches[node.index()].notes.as_deref().unwrap_or(&NONE)
    }

    pub(crate) fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.branches[node.index()].notes.get_or_insert_default()
    }

    /// The notes of every node that has any.
    pub(crate) fn all_notes_mut(&mut self) -> impl Iterator<Item = &mut Notes> {
        self.branches.iter_mut().filter_map(|branch| branch.notes.as_deref_mut())
    }

    /// The move that leads to `node`.
    pub(crate) fn move_to(&self, node: NodeId) -> Option<Move> {
        self.at(node).last_move().map(|(_, made)| made)
    }

    pub(crate) fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.at(node).before().map(|before| before.node)
    }

    /// Where the line that `node` is on goes next.
    pub(crate) fn next(&self, node: NodeId) -> Option<NodeId> {
        self.branches[node.index()].first_child
    }

    /// The main move from `node`, and then each variation.
    pub(crate) fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.next(node), |child| self.branches[child.index()].next_sibling)
    }

    /// The node that `chosen` leads to from `node`, if that move is there.
    pub(crate) fn child_by(&self, node: NodeId, chosen: Move) -> Option<NodeId> {
        self.children(node).find(|&child| self.move_to(child) == Some(chosen))
    }

    /// The nodes after `node`, to the end of its line.
    pub(crate) fn line_after(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.next(node), |&later| self.next(later))
    }

    pub(crate) fn end_of_line(&self, node: NodeId) -> NodeId {
        self.line_after(node).last().unwrap_or(node)
    }

    /// Every node that can be reached from the start, each before those that follow from it.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![NodeId::START];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.children(node));
            Some(node)
        })
    }

    /// How many comments, glyphs and variations there are.
    pub(crate) fn annotations(&self) -> usize {
        let at = |node| self.notes(node).annotations() + self.children(node).skip(1).count();
        self.nodes().map(at).sum()
    }

    /// Adds a legal move that leads from `parent`, but that no line through `parent` takes. It is
    /// for showing, and is not written to a file unless it is linked in.
    #[inline]
    pub(crate) fn add_aside(&mut self, parent: NodeId, chosen: Move) -> NodeId {
        let Step { board, plies, .. } = &self.steps[parent.index()];
        let step =
            Step { board: board.after(chosen), came_by: Some((parent, chosen)), plies: plies + 1 };
        self.steps.push(step);
        self.branches.push(Branch::default());
        NodeId(self.steps.len() as u32 - 1)
    }

    /// Adds a legal move as the main line from `parent`, ahead of any that it has.
    #[inline]
    pub(crate) fn add_main(&mut self, parent: NodeId, chosen: Move) -> NodeId {
        let node = self.add_aside(parent, chosen);
        let branch = &mut self.branches[parent.index()];
        branch.last_child.get_or_insert(node);
        self.branches[node.index()].next_sibling = branch.first_child.replace(node);
        node
    }

    /// Adds moves that are legal in turn as an aside, and returns the node of the first.
    pub(crate) fn add_aside_line(&mut self, parent: NodeId, moves: &[Move]) -> Option<NodeId> {
        let (&first, rest) = moves.split_first()?;
        let first = self.add_aside(parent, first);
        rest.iter().fold(first, |node, &chosen| self.add_main(node, chosen));
        Some(first)
    }

    /// Makes an aside the last of the moves from its position.
    pub(crate) fn link(&mut self, aside: NodeId) {
        let Some(parent) = self.parent(aside) else { return };
        match self.branches[parent.index()].last_child.replace(aside) {
            Some(last) => self.branches[last.index()].next_sibling = Some(aside),
            None => self.branches[parent.index()].first_child = Some(aside),
        }
    }

    /// Makes a move an aside again, with all that follows it.
    pub(crate) fn unlink(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            let others: Vec<_> = self.children(parent).filter(|&child| child != node).collect();
            self.set_children(parent, &others);
            self.branches[node.index()].next_sibling = None;
        }
    }

    /// Puts the moves from `parent` in this order.
    pub(crate) fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        self.branches[parent.index()].first_child = children.first().copied();
        self.branches[parent.index()].last_child = children.last().copied();
        for (place, child) in children.iter().enumerate() {
            self.branches[child.index()].next_sibling = children.get(place + 1).copied();
        }
    }

    /// The nearest of `node` and those before it that is not in an aside.
    pub(crate) fn nearest_linked(&self, node: NodeId) -> NodeId {
        let cut_off = |position: History| {
            self.parent(position.node)
                .filter(|&parent| self.children(parent).all(|child| child != position.node))
        };
        self.at(node).backward().filter_map(cut_off).last().unwrap_or(node)
    }

    pub(crate) fn links(&self) -> Links {
        let mut branches = self.branches.clone();
        for branch in &mut branches {
            branch.notes.take_if(|notes| **notes == Notes::default());
        }
        Links(branches)
    }

    /// Nodes that were added since `links` were taken become asides.
    pub(crate) fn restore(&mut self, links: Links) {
        self.branches = links.0;
        self.branches.resize_with(self.steps.len(), Branch::default);
    }

    /// Drops every move from `node`.
    pub(crate) fn cut_after(&mut self, node: NodeId) {
        self.set_children(node, &[]);
    }
}

/// Trees are equal if they have the same moves and notes, however they were built.
impl PartialEq for GameTree {
    fn eq(&self, other: &Self) -> bool {
        fn contents(tree: &GameTree) -> impl Iterator<Item = (Option<Move>, &Notes, usize)> {
            tree.nodes()
                .map(|node| (tree.move_to(node), tree.notes(node), tree.children(node).count()))
        }
        self.start() == other.start() && contents(self).eq(contents(other))
    }
}
