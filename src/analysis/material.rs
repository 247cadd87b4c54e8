//! What a line of play wins, once its captures are over.

use crate::{
    engine::{exchange, worth},
    rules::{Bitboard, Board, Color, Move, PieceKind, PlacedPiece, Position, Special},
};

/// A line is trusted for this many half-moves, and then for as long as captures go on.
pub(super) const HORIZON: usize = 7;

/// In points. It is negative for the side that is behind.
pub(crate) fn lead(board: &Board, color: Color) -> i32 {
    board.points(color) as i32 - board.points(!color) as i32
}

/// The lead of `color` after at least `plies` of `moves`, with the half-moves that it took for the
/// captures to stop.
pub(crate) fn settled_lead(
    start: &Board,
    moves: &[Move],
    plies: usize,
    color: Color,
) -> (i32, usize) {
    let mut board = *start;
    for (made, &chosen) in moves.iter().enumerate() {
        let is_quiet = !board.is_capture(chosen) && chosen.promotion().is_none();
        if made >= plies && is_quiet && !board.in_check() {
            return (lead(&board, color), made);
        }
        board = board.after(chosen);
    }
    // The line may stop with a capture still to come.
    let captures = board.legal_moves().into_iter().filter(|&legal| board.is_capture(legal));
    let due = captures.map(|capture| exchange(&board, capture)).max().unwrap_or(0).max(0);
    let due = due / worth(PieceKind::Pawn);
    (lead(&board, color) - if board.turn == color { 0 } else { due }, moves.len())
}

/// What the side to move gains over a lead of `from` and then keeps, with how many half-moves
/// show it. `None` unless that is at least a point.
pub(super) fn winnings(
    start: &Board,
    moves: &[Move],
    from: i32,
    horizon: usize,
) -> Option<(i32, usize)> {
    let stages: Vec<_> = (1..=horizon)
        .step_by(2)
        .map(|plies| settled_lead(start, moves, plies, start.turn))
        .map(|(lead, plies)| (lead - from, plies))
        .collect();
    let &(kept, _) = stages.last()?;
    // The earliest stage from which the gain stays about what it is in the end.
    let enough = kept.clamp(1, 2);
    let lasting = stages.iter().rev().take_while(|&&(gain, _)| gain >= enough).last()?;
    Some((lasting.0.min(kept), lasting.1))
}

/// The man that a line wins, once its even trades are set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gain {
    /// Where it stands before the line.
    pub victim: PlacedPiece,
    /// The cheaper man that is given for it, if one is.
    pub price: Option<PieceKind>,
    /// The index of the move that takes it.
    pub taken_at: usize,
}

impl Gain {
    /// For the side to move, who makes the first of `moves`. It has `paid` a man just before.
    pub(super) fn of(start: &Board, moves: &[Move], paid: Option<PieceKind>) -> Option<Self> {
        let (mut board, mut won, mut given) =
            (*start, Vec::new(), Vec::from_iter(paid.map(|kind| (-1, kind))));
        for (index, &made) in moves.iter().enumerate() {
            let taken = board.captured_by(made).map(|kind| (index as isize, kind));
            if board.turn == start.turn { &mut won } else { &mut given }.extend(taken);
            board = board.after(made);
        }
        // A man cancels the one of the same worth that was taken nearest to it in time.
        given.retain(|&(when, kind)| {
            let equals = (0..won.len()).filter(|&place| worth(won[place].1) == worth(kind));
            equals
                .min_by_key(|&place| won[place].0.abs_diff(when))
                .map(|place| won.remove(place))
                .is_none()
        });
        let &(when, kind) = won.iter().rev().max_by_key(|&&(_, kind)| worth(kind))?;
        let price = given.iter().map(|&(_, kind)| kind).max_by_key(|&kind| worth(kind));
        // Two pieces for a rook are more than one sentence can say.
        if price.is_some_and(|price| worth(price) > worth(kind)) {
            return None;
        }
        let taken_at = when.unsigned_abs();
        let square = origin(&moves[..taken_at], square_taken_on(moves[taken_at]));
        let victim = start
            .placed_pieces(Bitboard::of(square) & start.side(!start.turn))
            .find(|it| it.kind == kind)?;
        Some(Self { victim, price, taken_at })
    }

    /// Whether it comes soon enough to be the point. Further on, a line is only one of many.
    pub(super) fn is_near(&self) -> bool {
        self.taken_at <= if self.victim.kind == PieceKind::Pawn { 2 } else { 4 }
    }

    /// What the side to move soon wins by `moves`, and still has at their end.
    pub(crate) fn by(start: &Board, moves: &[Move]) -> Option<Self> {
        let before = lead(start, start.turn);
        let (_, plies) = winnings(start, moves, before, HORIZON)?;
        let is_kept = settled_lead(start, moves, moves.len(), start.turn).0 > before;
        Self::of(start, &moves[..plies], None)
            .filter(|gain| is_kept && gain.is_near() && start.variant.is_standard())
    }
}

fn square_taken_on(capture: Move) -> Position {
    match capture.special {
        Special::EnPassant => Position::at(capture.to.file(), capture.from.rank()),
        _ => capture.to,
    }
}

/// Where the man that stands on `square` after `moves` stood before them.
fn origin(moves: &[Move], square: Position) -> Position {
    moves
        .iter()
        .rev()
        .fold(square, |square, made| if made.destination() == square { made.from } else { square })
}
