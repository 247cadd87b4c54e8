//! What a person may notice about a move, as numbers.

use crate::{
    engine::{EnginePosition, Searcher, Value, exchange, worth},
    rules::{Bitboard, Board, Color, Move, PieceKind, Position, Special, attacks},
};

/// The numbers that every move has.
pub const DENSE: usize = 60;
/// The cases of [`Candidate::sparse`]: kind and target, kind and origin, and both in the opening.
pub const SPARSE: usize = 4 * 6 * 64;

/// Each move is searched this many ways, from one half-move deep upward.
const DEPTHS: usize = 4;
/// Past this many centipawns, one loss is much like another.
const MARGIN: i32 = 500;
/// Only a wild position comes near this.
const MAX_NODES: u64 = 60_000;
/// Up to this move number, people play from habit.
const OPENING: u32 = 7;

/// A legal move, described for the model.
pub struct Candidate {
    /// The move.
    pub chosen: Move,
    /// Each is mostly between -1 and 1.
    pub dense: [f32; DENSE],
    /// The two cases that hold.
    pub sparse: [u16; 2],
}

/// What is the same for every move of one position.
struct PositionFeatures {
    board: Board,
    /// The opponent's last move, then our own, each with the board that it was made on.
    recent: [Option<(Board, Move)>; 2],
    earlier_keys: Vec<u64>,
    /// The best value at each depth.
    best: [Value; DEPTHS],
    /// Our pieces that can be taken at a profit, and the most that one would cost.
    in_danger: (Bitboard, i32),
    rating: f32,
}

pub(crate) fn candidates(position: &EnginePosition, rating: u16) -> Vec<Candidate> {
    // A fresh searcher sees each position as it was seen when the model was fitted.
    let rated = Searcher::new(1).rate_all(position, DEPTHS, MARGIN, MAX_NODES);
    let board = *position.board();
    let features = PositionFeatures {
        board,
        recent: position.moves().fold([None; 2], |[last, _], made| [Some(made), last]),
        earlier_keys: position.keys(),
        best: std::array::from_fn(|depth| {
            rated.iter().map(|(_, values)| values[depth]).max().unwrap_or_default()
        }),
        in_danger: in_danger(&board, board.turn),
        rating: (f32::from(rating) - 1500.0) / 600.0,
    };
    rated.iter().map(|(chosen, values)| features.describe(*chosen, values)).collect()
}

impl PositionFeatures {
    fn describe(&self, chosen: Move, values: &[Value]) -> Candidate {
        let after = self.board.after(chosen);
        let numbers = (self.value_features(values).into_iter())
            .chain(self.move_features(chosen))
            .chain(self.tactical_features(chosen, &after))
            .chain(self.follow_up_features(chosen, &after))
            .chain(self.context_features());
        let mut dense = [0.0; DENSE];
        dense.iter_mut().zip(numbers).for_each(|(slot, number)| *slot = number);

        let in_opening = self.board.move_number <= OPENING && self.board.occupied().len() > 24;
        let case = |table: usize, square: Position| {
            let square = Position::at(square.file(), self.board.turn.rank(square.rank()));
            let table = table + 2 * usize::from(in_opening);
            ((table * 6 + chosen.kind as usize) * 64 + square.index()) as u16
        };
        let sparse = [case(0, chosen.destination()), case(1, chosen.from)];
        Candidate { chosen, dense, sparse }
    }

    /// How far the move falls short of the best, to a quick search and to a longer look.
    fn value_features(&self, values: &[Value]) -> [f32; 14] {
        let mut numbers = [0.0; 14];
        for (depth, (best, value)) in self.best.iter().zip(values).enumerate() {
            let shortfall = (best.as_centipawns() - value.as_centipawns()).min(MARGIN) as f32;
            numbers[3 * depth] = shortfall / MARGIN as f32;
            numbers[3 * depth + 1] = (shortfall / 60.0).min(1.0);
            numbers[3 * depth + 2] = ((best.chances() - value.chances()) / 25.0).min(1.5);
        }
        let mate = values[DEPTHS - 1].moves_to_mate();
        numbers[12] = mate.filter(|&moves| moves > 0).map_or(0.0, |moves| 1.0 / moves as f32);
        numbers[13] = mate.filter(|&moves| moves < 0).map_or(0.0, |moves| -1.0 / moves as f32);
        numbers
    }

    fn move_features(&self, chosen: Move) -> [f32; 15] {
        let (us, from, to) = (self.board.turn, chosen.from, chosen.destination());
        let advance = f32::from(us.rank(to.rank())) - f32::from(us.rank(from.rank()));
        let toward =
            |target: Position| f32::from(from.distance(target)) - f32::from(to.distance(target));
        let is = |kind| f32::from(chosen.kind == kind);
        [
            is(PieceKind::Pawn),
            is(PieceKind::Knight),
            is(PieceKind::Bishop),
            is(PieceKind::Rook),
            is(PieceKind::Queen),
            is(PieceKind::King),
            advance / 4.0,
            f32::from(advance < 0.0),
            f32::from(from.distance(to)) / 4.0,
            toward(self.board.king(!us)) / 3.0,
            f32::from(to.distance(self.board.king(!us))) / 5.0,
            f32::from(chosen.special == Special::Castle),
            f32::from(chosen.promotion() == Some(PieceKind::Queen)),
            f32::from(chosen.promotion().is_some_and(|kind| kind != PieceKind::Queen)),
            f32::from(from.rank() == us.rank(0)),
        ]
    }

    fn tactical_features(&self, chosen: Move, after: &Board) -> [f32; 16] {
        let (board, us, to) = (&self.board, self.board.turn, chosen.destination());
        let victim = board.captured_by(chosen).map_or(0, worth);
        let gain = exchange(board, chosen);
        let (left_in_danger, most_at_stake) = in_danger(after, us);
        let (threatened, biggest_threat) = in_danger(after, !us);
        let hits = attacks::of(chosen.kind.of(us), to, after.occupied()) & after.side(!us);
        let is_attacked =
            |board: &Board, square, by| board.attackers(square, by, board.occupied()).any();
        [
            f32::from(victim > 0),
            victim as f32 / 500.0,
            f32::from(victim > 0 && victim == worth(chosen.kind)),
            gain as f32 / 500.0,
            f32::from(gain < 0),
            f32::from(after.in_check()),
            f32::from(is_attacked(board, chosen.from, !us)),
            f32::from(is_attacked(after, to, !us)),
            f32::from(is_attacked(after, to, us)),
            f32::from(self.in_danger.0.contains(chosen.from)),
            most_at_stake as f32 / 500.0,
            f32::from((left_in_danger & !self.in_danger.0 & !Bitboard::of(to)).any()),
            f32::from((self.in_danger.0 & !left_in_danger & !Bitboard::of(chosen.from)).any()),
            biggest_threat as f32 / 500.0,
            (threatened & hits).len() as f32 / 2.0,
            (hits & !after.all(PieceKind::Pawn)).len() as f32 / 2.0,
        ]
    }

    /// How the move follows from the last two.
    fn follow_up_features(&self, chosen: Move, after: &Board) -> [f32; 9] {
        let [theirs, ours] = self.recent.map(|recent| recent.map(|(_, made)| made));
        let to = chosen.destination();
        let takes_last_mover = theirs.is_some_and(|made| made.to == to);
        let they_took = self.recent[0].is_some_and(|(before, made)| before.is_capture(made));
        let reach = |made: Move, color: Color, board: &Board| {
            attacks::of(made.kind.of(color), made.destination(), board.occupied())
        };
        let us = self.board.turn;
        let distance = |made: Option<Move>, square: Position| {
            made.map_or(0.5, |made| f32::from(made.to.distance(square)) / 5.0)
        };
        [
            f32::from(takes_last_mover),
            f32::from(takes_last_mover && they_took),
            f32::from(
                theirs.is_some_and(|made| reach(made, !us, &self.board).contains(chosen.from)),
            ),
            f32::from(theirs.is_some_and(|made| reach(chosen, us, after).contains(made.to))),
            distance(theirs, to),
            distance(ours, to),
            f32::from(ours.is_some_and(|made| made.to == chosen.from)),
            f32::from(ours.is_some_and(|made| (made.to, made.from) == (chosen.from, to))),
            f32::from(self.earlier_keys.contains(&after.key())),
        ]
    }

    fn context_features(&self) -> [f32; 6] {
        [
            self.rating,
            self.board.occupied().len() as f32 / 16.0 - 1.0,
            self.best[DEPTHS - 1].chances() / 50.0 - 1.0,
            f32::from(self.board.in_check()),
            self.in_danger.1 as f32 / 500.0,
            f32::from(self.board.move_number <= OPENING),
        ]
    }
}

/// The pieces of `color` that the other side could take at a profit, and the largest such profit.
fn in_danger(board: &Board, color: Color) -> (Bitboard, i32) {
    let mut theirs_to_move = *board;
    theirs_to_move.turn = !color;
    let (mut pieces, mut most) = (Bitboard::NONE, 0);
    for to in board.side(color) & !board.all(PieceKind::King) {
        let takers = board.placed_pieces(board.attackers(to, !color, board.occupied()));
        let Some(taker) = takers.min_by_key(|piece| piece.kind as u8) else { continue };
        let capture = Move { kind: taker.kind, from: taker.square, to, special: Special::Plain };
        let is_guarded = || board.attackers(to, color, board.occupied()).any();
        let gain = exchange(&theirs_to_move, capture);
        if gain > 0 && !(taker.kind == PieceKind::King && is_guarded()) {
            pieces |= Bitboard::of(to);
            most = most.max(gain);
        }
    }
    (pieces, most)
}
