//! A game as a PGN file holds it: tags, and a tree of annotated moves.

use crate::{
    record::{GameTree, Tags},
    rules::{Color, History, NodeId, Score},
};

/// Bytes of text in one game.
pub(crate) const TEXT_LIMIT: usize = 4 << 20;
/// Half-moves in a game's main line.
pub(crate) const PLY_LIMIT: usize = 20_000;
/// Variations within variations.
pub(crate) const DEPTH_LIMIT: usize = 256;
/// Tags, beside those that the writer adds where they are missing.
pub(crate) const TAG_LIMIT: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PgnGame {
    pub tags: Tags,
    pub tree: GameTree,
    pub score: Option<Score>,
}

impl PgnGame {
    pub(crate) fn main_line(&self) -> History<'_> {
        self.tree.at(self.tree.end_of_line(NodeId::START))
    }
}

pub(crate) const fn result_text(score: Option<Score>) -> &'static str {
    match score {
        Some(Score::Win(Color::White)) => "1-0",
        Some(Score::Win(Color::Black)) => "0-1",
        Some(Score::Draw) => "1/2-1/2",
        None => "*",
    }
}
