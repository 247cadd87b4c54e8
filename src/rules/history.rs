//! A line of play, and the rules that look back along it.

use super::{Board, Color, Ending, Move, Outcome, PieceKind};

/// A start and the moves since, with the board after each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    start: Board,
    steps: Vec<(Move, Board)>,
}

/// A half-move as players count it: Black's 12th.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub number: u32,
    pub color: Color,
}

impl Board {
    pub(crate) const fn next_move_number(&self) -> MoveNumber {
        MoveNumber { number: self.move_number, color: self.turn }
    }
}

impl History {
    pub const fn new(start: Board) -> Self {
        Self { start, steps: Vec::new() }
    }

    /// The moves must be legal in turn.
    pub fn from_moves(start: Board, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut history = Self::new(start);
        moves.into_iter().for_each(|chosen| history.push(chosen));
        history
    }

    /// The move must be legal.
    pub fn push(&mut self, chosen: Move) {
        self.steps.push((chosen, self.board().after(chosen)));
    }

    pub fn pop(&mut self) -> Option<Move> {
        self.steps.pop().map(|(chosen, _)| chosen)
    }

    pub fn plies(&self) -> usize {
        self.steps.len()
    }

    /// On a scoresheet, a game that Black opens leaves its first cell empty.
    pub fn empty_cells(&self) -> usize {
        usize::from(self.start.turn == Color::Black)
    }

    pub fn board(&self) -> &Board {
        self.board_at(self.plies())
    }

    /// The board after `ply` half-moves, or the last if there are fewer.
    pub fn board_at(&self, ply: usize) -> &Board {
        self.steps[..ply.min(self.plies())].last().map_or(&self.start, |(_, board)| board)
    }

    /// The move that led to [`History::board_at`] `ply`, with the board that it was made on.
    pub fn move_to(&self, ply: usize) -> Option<(&Board, Move)> {
        let index = ply.checked_sub(1)?;
        self.steps.get(index).map(|&(chosen, _)| (self.board_at(index), chosen))
    }

    /// Each move, with the board that it was made on.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (&Board, Move)> {
        (1..=self.plies()).filter_map(|ply| self.move_to(ply))
    }

    /// What `color` took in the first `plies` half-moves, cheapest first.
    pub fn captures(&self, color: Color, plies: usize) -> Vec<PieceKind> {
        let own_moves = self.moves().take(plies).filter(|(board, _)| board.turn == color);
        let mut taken: Vec<_> =
            own_moves.filter_map(|(board, chosen)| board.captured_by(chosen)).collect();
        taken.sort_by_key(|&kind| kind as u8);
        taken
    }

    /// The plies at which the present position has stood, this one included.
    pub fn occurrences(&self) -> impl Iterator<Item = usize> {
        let earliest = self.plies().saturating_sub(self.board().quiet_plies.into());
        (earliest..=self.plies()).filter(|&ply| self.board_at(ply).repeats(self.board()))
    }

    /// The ending that nobody has to claim. Mate comes first, even on the 75th move.
    pub fn outcome(&self) -> Option<Outcome> {
        self.board().outcome().or_else(|| {
            let ending = self.drawn_by((5, Ending::Fivefold), (75, Ending::SeventyFiveMoves));
            ending.map(Outcome::draw)
        })
    }

    /// The draw that either player may claim now.
    pub fn claim(&self) -> Option<Ending> {
        self.drawn_by((3, Ending::Threefold), (50, Ending::FiftyMoves))
    }

    fn drawn_by(&self, repetition: (usize, Ending), quiet_moves: (u16, Ending)) -> Option<Ending> {
        if self.occurrences().count() >= repetition.0 {
            Some(repetition.1)
        } else {
            (self.board().quiet_plies >= 2 * quiet_moves.0).then_some(quiet_moves.1)
        }
    }
}
