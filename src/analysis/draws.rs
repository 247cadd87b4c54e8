//! Draws by rule, in the game or in a line from it.

use crate::{
    engine::EnginePosition,
    record::GameTree,
    rules::{Ending, History, Move, NodeId, Score},
};

/// A sentence names no more moves in a row than this.
const MAX_PLIES: usize = 4;

/// The rule by which the game is drawn here, or by which either player may claim that it is.
pub(super) fn draw_at(history: History) -> Option<Ending> {
    match history.outcome() {
        Some(outcome) => (outcome.score == Score::Draw).then_some(outcome.ending),
        None => history.claim(),
    }
}

/// The draw that stands after the fewest of `line`'s first moves, and how many those are.
pub(super) fn draw_in(history: History, line: &[Move]) -> Option<(Ending, usize)> {
    let position = EnginePosition::at(history);
    let mut tree = GameTree::new(*position.start());
    let mut node =
        position.moves().fold(NodeId::START, |node, (_, made)| tree.add_main(node, made));
    if let Some(ending) = draw_at(history) {
        return Some((ending, 0));
    }
    (1..=MAX_PLIES).zip(line).find_map(|(plies, &made)| {
        node = tree.add_main(node, made);
        // If the last piece is simply taken, that is the thing to say.
        let ending = draw_at(tree.at(node)).filter(|&it| it != Ending::InsufficientMaterial)?;
        Some((ending, plies))
    })
}
