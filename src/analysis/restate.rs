//! A verdict read back from a game's notes, so that it can be drawn, or told in another language.

use super::{
    notes::{ReviewNote, value_at},
    reason::{Motif, Reason},
    review::Verdict,
};
use crate::{
    engine::{Value, Variation},
    record::GameTree,
    rules::NodeId,
};

/// `None` unless the move has a review's note, whose lines still give the kind of reason that it names.
pub(crate) fn restate<T>(tree: &GameTree, node: NodeId, tell: impl Fn(&Verdict) -> T) -> Option<T> {
    let (note, history) = (ReviewNote::at(tree, node)?, tree.at(node));
    let mover = history.last_move()?.0.turn;
    // The start has no value written, but a mate shows in its line.
    let end =
        note.better_line.iter().fold(*history.before()?.board(), |board, &made| board.after(made));
    let mate = (end.winner() == Some(mover))
        .then(|| Value::mate_in(note.better_line.len().div_ceil(2) as i32));
    let value_before = value_at(tree, tree.parent(node)?)
        .map(|it| it.for_white(mover))
        .or(mate)
        .unwrap_or_default();
    let better = Variation { value: value_before, moves: note.better_line };
    let refutation =
        Variation { value: value_at(tree, node)?.for_white(!mover), moves: note.refutation };
    let reason = match note.motif {
        None => None,
        Some(Motif::Position) => {
            let found = Reason::of(history, &better, &refutation);
            Some(if found.motif() == Motif::Position { found } else { Reason::Position })
        }
        Some(motif) => {
            let found = [
                Some(Reason::of(history, &better, &refutation)),
                Reason::of_loss(history, &refutation.moves),
            ];
            Some(found.into_iter().flatten().find(|reason| reason.motif() == motif)?)
        }
    };
    Some(tell(&Verdict {
        mark: note.mark,
        history,
        better: &better,
        refutation: &refutation,
        reason,
    }))
}
