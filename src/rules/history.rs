//! The rules that look back along a line of play.

use super::{Bitboard, Board, Color, Ending, Move, Outcome, PieceKind, Position, Special, Variant};

/// A position's place among the [`Step`]s of its game. The default is the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(pub(crate) u32);

impl NodeId {
    pub(crate) const START: Self = Self(0);

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A position, with a link to the one before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Step {
    pub board: Board,
    pub came_by: Option<(NodeId, Move)>,
    /// Half-moves since the start.
    pub plies: u32,
}

impl Step {
    pub(crate) const fn first(board: Board) -> Self {
        Self { board, came_by: None, plies: 0 }
    }
}

/// One position and all that led to it: a view of a game's steps, which is free to make.
#[derive(Clone, Copy)]
pub(crate) struct History<'a> {
    steps: &'a [Step],
    pub node: NodeId,
}

/// A half-move as players count it: Black's 12th.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveNumber {
    pub number: u32,
    pub color: Color,
}

impl Board {
    /// Those that count toward a draw, which none do in a game with pockets.
    pub(crate) fn quiet_moves(&self) -> u16 {
        if self.variant.has_pockets() { 0 } else { self.quiet_plies / 2 }
    }

    pub(crate) const fn next_move_number(&self) -> MoveNumber {
        MoveNumber { number: self.move_number, color: self.turn }
    }
}

impl<'a> History<'a> {
    /// `node` must be one of `steps`.
    pub(crate) const fn new(steps: &'a [Step], node: NodeId) -> Self {
        Self { steps, node }
    }

    pub(crate) const fn board(self) -> &'a Board {
        &self.steps[self.node.index()].board
    }

    pub(crate) const fn start(self) -> &'a Board {
        &self.steps[NodeId::START.index()].board
    }

    pub(crate) const fn plies(self) -> usize {
        self.steps[self.node.index()].plies as usize
    }

    /// How things stood one half-move earlier.
    pub(crate) fn before(self) -> Option<Self> {
        let (node, _) = self.steps[self.node.index()].came_by?;
        Some(Self { node, ..self })
    }

    /// The move that led here, with the board that it was made on.
    pub(crate) fn last_move(self) -> Option<(&'a Board, Move)> {
        let (node, made) = self.steps[self.node.index()].came_by?;
        Some((&self.steps[node.index()].board, made))
    }

    /// The side that made the last move. In a lesson it may be to move again.
    pub(crate) fn mover(self) -> Color {
        self.last_move().map_or(!self.board().turn, |(before, _)| before.turn)
    }

    /// This position, and then each earlier one.
    pub(crate) fn backward(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |later| later.before())
    }

    /// The last move first, each with the board that it was made on.
    pub(crate) fn moves_backward(self) -> impl Iterator<Item = (&'a Board, Move)> {
        self.backward().filter_map(Self::last_move)
    }

    /// In the order in which they were played.
    pub(crate) fn moves(self) -> Vec<Move> {
        let mut moves: Vec<_> = self.moves_backward().map(|(_, made)| made).collect();
        moves.reverse();
        moves
    }

    /// From the start to this position.
    pub(crate) fn nodes(self) -> Vec<NodeId> {
        let mut nodes: Vec<_> = self.backward().map(|position| position.node).collect();
        nodes.reverse();
        nodes
    }

    /// The squares, as they stood before it, of the men that the last move took off the board.
    pub(crate) fn casualties(self) -> Bitboard {
        match self.last_move() {
            Some((before, made)) if made.special == Special::Pass => {
                let waiting = !before.turn;
                before.side(waiting) & !before.unknown() & !self.board().side(waiting)
            }
            Some((before, made)) => before.casualties_of(made),
            None => Bitboard::NONE,
        }
    }

    /// The squares that show the last move. Of one that the fog hid, they are those of a man that
    /// was lost or has arrived.
    pub(crate) fn last_squares(self) -> Vec<Position> {
        match self.last_move() {
            Some((before, made)) if made.special == Special::Pass => {
                let arrived = self.board().side(before.turn)
                    & !self.board().unknown()
                    & !before.side(before.turn);
                (self.casualties() | arrived).into_iter().collect()
            }
            Some((_, made)) => vec![made.from, made.destination()],
            None => Vec::new(),
        }
    }

    /// Where the king of `color` stands, or a loser's has just fallen. A winner who has none gets
    /// another of their men, or else the square that the last move has left empty.
    pub(crate) fn badge_square(self, color: Color, has_won: bool) -> Option<Position> {
        let king_at = |position: Self| position.board().pieces(color, PieceKind::King).first();
        if !has_won {
            return self.backward().take(2).find_map(king_at);
        }
        let (men, last) = (self.board().side(color), self.last_move().map(|(_, made)| made));
        let landed = last.map(Move::destination).filter(|&square| men.contains(square));
        king_at(self).or(landed).or(men.first()).or(last.map(|made| made.from))
    }

    /// The men that the opponent of `color` has lost for good, cheapest first.
    pub(crate) fn captures(self, color: Color) -> Vec<PieceKind> {
        let mut taken = Vec::new();
        if self.board().variant.has_pockets() {
            return taken;
        }
        for (after, before) in self.backward().filter_map(|it| Some((it, it.before()?.board()))) {
            let lost = before.placed_pieces(after.casualties() & before.side(!color));
            taken.extend(lost.map(|man| man.kind));
        }
        taken.sort_by_key(|&kind| kind as u8);
        taken
    }

    /// Each time that the present position has stood, from this one backward.
    pub(crate) fn occurrences(self) -> impl Iterator<Item = Self> {
        // In Crazyhouse even a capture can be undone.
        let is_endless = self.board().variant == Variant::Crazyhouse;
        let reach = if is_endless { self.plies() } else { self.board().quiet_plies.into() };
        let reversible = self.backward().take(reach + 1);
        reversible.filter(move |earlier| earlier.board().repeats(self.board()))
    }

    /// The ending that nobody has to claim. Mate comes first, even on the 75th move.
    pub(crate) fn outcome(self) -> Option<Outcome> {
        if let Some(outcome) = self.board().outcome() {
            Some(outcome)
        } else if self.occurrences().count() >= 5 {
            Some(Outcome::draw(Ending::Fivefold))
        } else if self.board().quiet_moves() >= 75 {
            Some(Outcome::draw(Ending::SeventyFiveMoves))
        } else {
            None
        }
    }

    /// The draw that either player may claim now.
    pub(crate) fn claim(self) -> Option<Ending> {
        // In the fog, being told of one would give the other side's moves away.
        if self.board().variant.has_fog() {
            None
        } else if self.occurrences().count() >= 3 {
            Some(Ending::Threefold)
        } else if self.board().quiet_moves() >= 50 {
            Some(Ending::FiftyMoves)
        } else {
            None
        }
    }
}
