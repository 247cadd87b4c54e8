//! What an engine is asked about.

use crate::rules::{Board, History, Move, Variant};

/// A start and the moves since, as UCI's `position` gives them. Repetitions depend on both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct EnginePosition {
    start: Board,
    moves: Vec<Move>,
    board: Board,
}

impl EnginePosition {
    /// The moves must be legal in turn.
    pub(crate) fn new(start: Board, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut position = Self { start, moves: Vec::new(), board: start };
        for chosen in moves {
            position.play(chosen);
        }
        position
    }

    /// With only the moves that a repetition could reach back to, so a long game costs no more.
    pub(crate) fn at(history: History) -> Self {
        // In Bughouse the moves do not tell what is in the pockets.
        let reach = if history.board().variant == Variant::Bughouse {
            0
        } else {
            history.board().quiet_plies.min(100)
        };
        let recent: Vec<_> = history.moves_backward().take(reach.into()).collect();
        let start = recent.last().map_or(history.board(), |&(before, _)| before);
        Self::new(*start, recent.into_iter().rev().map(|(_, made)| made))
    }

    /// The move must be legal.
    pub(crate) fn play(&mut self, chosen: Move) {
        self.board = self.board.after(chosen);
        self.moves.push(chosen);
    }

    pub(crate) const fn start(&self) -> &Board {
        &self.start
    }

    pub(crate) const fn board(&self) -> &Board {
        &self.board
    }

    /// Each move, with the board that it was made on.
    pub(crate) fn moves(&self) -> impl Iterator<Item = (Board, Move)> {
        self.moves.iter().scan(self.start, |board, &chosen| {
            let before = std::mem::replace(board, board.after(chosen));
            Some((before, chosen))
        })
    }

    /// The key of each position so far, the present one last.
    pub(super) fn keys(&self) -> Vec<u64> {
        self.moves().map(|(board, _)| board.key()).chain([self.board.key()]).collect()
    }
}
