//! What a review picks out for someone who has played one of the computer's lower levels.

use std::cmp::Reverse;

use super::{Mark, Motif, ReviewNote, mark_at, notes::cost};
use crate::{
    engine::{exchange, worth},
    record::{Opponent, Scoresheet},
    rules::{Color, History, NodeId, PieceKind},
};

const MAX_LEVEL: u8 = 3;
const MAX_MISTAKES: usize = 3;
const SAME_MISTAKE_PLIES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Highlights {
    pub beginner: Color,
    /// Those that cost most, in the order of the game.
    pub mistakes: Vec<NodeId>,
    /// A capture that won something, and was no mistake.
    pub best_capture: Option<NodeId>,
}

impl Highlights {
    pub(crate) fn of(sheet: &Scoresheet) -> Option<Self> {
        let is_easy = |color: Color| matches!(sheet.setup.seats[color].opponent(), Some(Opponent::BuiltIn { level, .. }) if level.number() <= MAX_LEVEL);
        let beginner =
            Color::ALL.into_iter().find(|&it| sheet.setup.seats[it].is_person() && is_easy(!it))?;
        let tree = &sheet.tree;
        let own = || {
            sheet.history().backward().filter(move |it| it.plies() > 0 && it.mover() == beginner)
        };

        let faults = own().filter_map(|it| {
            Some((
                it.node,
                ReviewNote::at(tree, it.node).filter(|note| note.mark >= Mark::Mistake)?,
            ))
        });
        let mut faults = Vec::from_iter(faults);
        // One with no man or mate in it teaches a beginner nothing, if there is another.
        if faults.iter().any(|(_, note)| note.motif != Some(Motif::Position)) {
            faults.retain(|(_, note)| note.motif != Some(Motif::Position));
        }
        faults.sort_by_key(|&(node, _)| Reverse(cost(tree, node)));
        // A man that is left to be taken move after move is one mistake.
        let victim = |(node, note): &(NodeId, ReviewNote)| {
            let square = note.refutation.first()?.to;
            Some((square, tree.at(*node).board().piece(square)?))
        };
        let repeats = |one: &(NodeId, ReviewNote), other: &(NodeId, ReviewNote)| {
            tree.at(one.0).plies().abs_diff(tree.at(other.0).plies()) <= SAME_MISTAKE_PLIES
                && victim(one).is_some_and(|it| Some(it) == victim(other))
        };
        let mut chosen = Vec::new();
        for fault in faults {
            if chosen.len() < MAX_MISTAKES && !chosen.iter().any(|known| repeats(known, &fault)) {
                chosen.push(fault);
            }
        }
        let mut mistakes = Vec::from_iter(chosen.into_iter().map(|(node, _)| node));
        mistakes.sort_by_key(|&node| tree.at(node).plies());

        let sound =
            own().filter(|it| mark_at(tree, it.node).is_none_or(|mark| mark < Mark::Mistake));
        let gains = sound
            .filter_map(|it| Some((gain(it)?, it.node)))
            .filter(|&(gain, _)| gain > worth(PieceKind::Pawn));
        Some(Self {
            beginner,
            mistakes,
            best_capture: gains.max_by_key(|&(gain, _)| gain).map(|(_, node)| node),
        })
    }
}

/// In centipawns, what the last move wins beyond what was just taken from its player.
fn gain(history: History) -> Option<i32> {
    let (board, made) = history.last_move().filter(|(board, made)| {
        board.variant.is_standard() && board.piece(made.to).is_some_and(|it| it.color != board.turn)
    })?;
    let lost = history.before()?.last_move().and_then(|(before, made)| before.captured_by(made));
    Some(exchange(board, made) - lost.map_or(0, worth))
}
