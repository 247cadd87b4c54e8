//! The game's tree as rows of the move list.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;

use crate::{
    analysis::{Mark, is_untouched_better_line, mark_at},
    board::{NotesHidden, WithheldAnswers},
    game::{GameEvent, Table, View},
    record::GameTree,
    rules::{Color, NodeId},
    ui::phase::UiPhase,
};

/// The moves that a row of a variation holds. A row of the game holds one of each side's.
pub(super) const CELLS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MoveRows>().add_systems(Update, rebuild.in_set(UiPhase::Derive));
}

#[derive(Resource, Default)]
pub(crate) struct MoveRows {
    pub rows: Vec<MoveRow>,
    row_of: HashMap<u32, usize>,
    commented: HashSet<u32>,
    /// Variations are left out of a live game, and while they would give an answer away.
    pub hides_variations: bool,
}

#[derive(Default)]
pub(crate) struct MoveRow {
    /// How many variations it lies within.
    pub depth: usize,
    pub cells: [Option<NodeId>; CELLS],
    /// In place of moves, the start of what is written on this one.
    pub comment_on: Option<NodeId>,
}

impl MoveRows {
    pub(crate) fn row_of(&self, node: NodeId) -> Option<usize> {
        self.row_of.get(&node.0).copied()
    }

    pub(crate) fn has_comment(&self, node: NodeId) -> bool {
        self.commented.contains(&node.0)
    }

    fn add_game(&mut self, game: &Table, withheld: &WithheldAnswers) {
        let tree = &game.sheet.tree;
        let moves: Vec<_> =
            tree.line_after(NodeId::START).take(game.sheet.history().plies()).collect();
        let mover = |node| tree.at(node).mover();
        for pair in moves.chunk_by(|_, &second| mover(second) == Color::Black) {
            let mut row = MoveRow::default();
            pair.iter().for_each(|&node| row.cells[mover(node) as usize] = Some(node));
            self.push(row);
            if !self.hides_variations {
                for &node in pair {
                    // A review's words on each small slip would bury the moves.
                    let is_slip = mark_at(tree, node) == Some(Mark::Inaccuracy);
                    let notes = tree.notes(node);
                    if !if is_slip { notes.own_prose() } else { notes.prose() }.is_empty() {
                        self.push(MoveRow { depth: 1, comment_on: Some(node), ..default() });
                    }
                    self.add_alternatives(tree, node, 1, withheld.contains(&node));
                }
            }
        }
        if game.is_analysable() {
            let has_comment = |&node: &NodeId| {
                let notes = tree.notes(node);
                !notes.introduction.is_empty()
                    || !notes.comment.is_empty() && !notes.own_prose().is_empty()
            };
            self.commented = tree.nodes().filter(has_comment).map(|node| node.0).collect();
        }
    }

    /// The variations that stand in place of the main move to `node`, with or without a review's.
    fn add_alternatives(
        &mut self,
        tree: &GameTree,
        node: NodeId,
        depth: usize,
        hides_answer: bool,
    ) {
        let firsts = tree.parent(node).into_iter().flat_map(|parent| tree.children(parent).skip(1));
        for first in
            firsts.filter(|&first| !(hides_answer && is_untouched_better_line(tree, first)))
        {
            let has_alternatives = |&node: &NodeId| {
                node != first
                    && tree
                        .parent(node)
                        .is_some_and(|parent| tree.children(parent).nth(1).is_some())
            };
            let line: Vec<_> = [first].into_iter().chain(tree.line_after(first)).collect();
            for stretch in line.split_inclusive(has_alternatives) {
                for moves in stretch.chunks(CELLS) {
                    self.push(MoveRow {
                        depth,
                        cells: std::array::from_fn(|cell| moves.get(cell).copied()),
                        comment_on: None,
                    });
                }
                if let Some(&last) = stretch.last().filter(|last| has_alternatives(last)) {
                    self.add_alternatives(tree, last, depth + 1, false);
                }
            }
        }
    }

    fn push(&mut self, row: MoveRow) {
        self.row_of.extend(row.cells.into_iter().flatten().map(|node| (node.0, self.rows.len())));
        self.rows.push(row);
    }
}

fn rebuild(
    mut events: MessageReader<GameEvent>,
    game: Res<View>,
    (notes_hidden, withheld): (Res<NotesHidden>, Res<WithheldAnswers>),
    mut rows: ResMut<MoveRows>,
) {
    let hides_variations = !game.is_analysable() || notes_hidden.0;
    if events.read().count() > 0
        || hides_variations != rows.hides_variations
        || withheld.is_changed()
    {
        *rows = MoveRows { hides_variations, ..default() };
        rows.add_game(&game, &withheld);
    }
}
