//! Whether a side can still mate by any legal sequence. The only file that knows `chasolver`.
//!
//! A search is bounded by its work, never by time. It can take seconds and cannot be cancelled, so
//! never call these on the frame's thread.

use std::{collections::HashSet, panic};

use super::{Bitboard, Board, CastlingSide, Color, Move, PieceKind, Position, Score, Variant};

/// The solver recurses deeply, so its threads need this many bytes of stack.
pub(crate) const SOLVER_STACK: usize = 256 << 20;

/// How many positions our own search may look at. Two kings and two pieces behind a wall fit.
const MAX_POSITIONS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// Usually microseconds, but it misses some dead positions.
    Quick,
    Full,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Winnability {
    /// Or win as its game is won. With a line in which it happens, unless none worth showing is known.
    CanMate(Vec<Move>),
    CannotMate,
    Undecided,
}

impl Winnability {
    /// The score when the opponent of `winner` resigns or runs out of time. A draw needs proof.
    pub(crate) const fn score(&self, winner: Color) -> Score {
        if matches!(self, Self::CannotMate) { Score::Draw } else { Score::Win(winner) }
    }
}

/// Whether it is proved that neither side can mate (Article 5.2.2).
///
/// The side with more material is asked first. Its mate is the quicker to find, and then the long
/// search for the other side's is never made.
pub(crate) fn is_dead(board: &Board, mut winnability_of: impl FnMut(Color) -> Winnability) -> bool {
    let richer = if board.material_lead(Color::Black) > 0 { Color::Black } else { Color::White };
    [richer, !richer].into_iter().all(|winner| winnability_of(winner) == Winnability::CannotMate)
}

pub(crate) fn winnability(board: &Board, winner: Color, effort: Effort) -> Winnability {
    if board.lacks_mating_material(winner) {
        return Winnability::CannotMate;
    }
    match effort {
        // A ruling would tell of men that the fog hides, and a lesson has no opponent.
        _ if board.variant.has_fog() || board.variant == Variant::Lesson => Winnability::Undecided,
        // No man is ever lost for good.
        _ if board.variant.has_pockets() => Winnability::CanMate(Vec::new()),
        _ if board.variant.is_standard() && board.castles_from_standard_squares() => {
            ask_solver(board, winner, effort)
        }
        Effort::Quick => Winnability::Undecided,
        Effort::Full if board.variant.is_standard() => {
            // The solver knows only the usual castling, but a mate that needs none is still a mate.
            let mut without_castling = *board;
            without_castling.castling = Bitboard::NONE;
            match ask_solver(&without_castling, winner, effort) {
                found @ Winnability::CanMate(_) => found,
                _ => try_every_position(board, winner),
            }
        }
        Effort::Full => try_every_position(board, winner),
    }
}

/// Depth first, because play at random soon ends in a win wherever there can be one.
fn try_every_position(start: &Board, winner: Color) -> Winnability {
    let (mut seen, mut waiting) = (HashSet::from([start.key()]), vec![*start]);
    let mut rng = fastrand::Rng::with_seed(start.key());
    while let Some(board) = waiting.pop() {
        let mut moves = board.legal_moves();
        if moves.is_empty() && board.winner() == Some(winner) {
            return Winnability::CanMate(Vec::new());
        } else if seen.len() > MAX_POSITIONS {
            return Winnability::Undecided;
        }
        rng.shuffle(&mut moves);
        for next in moves.into_iter().map(|chosen| board.after(chosen)) {
            if next.variant.rules().decided(&next).is_some_and(|it| it.score == Score::Win(winner))
            {
                return Winnability::CanMate(Vec::new());
            } else if !next.lacks_mating_material(winner) && seen.insert(next.key()) {
                waiting.push(next);
            }
        }
    }
    Winnability::CannotMate
}

fn ask_solver(board: &Board, winner: Color, effort: Effort) -> Winnability {
    // The solver asserts things of positions that a FEN need not respect.
    panic::catch_unwind(|| search(board, winner, effort))
        .ok()
        .flatten()
        .unwrap_or(Winnability::Undecided)
}

fn search(board: &Board, winner: Color, effort: Effort) -> Option<Winnability> {
    let (position, winner) = (to_solver(board)?, solver_color(winner));
    if chasolver::is_unwinnable_fast(&position, winner) {
        return Some(Winnability::CannotMate);
    }
    if effort == Effort::Quick {
        return None;
    }
    match chasolver::winnability(&position, winner)? {
        chasolver::Winnability::Unwinnable => Some(Winnability::CannotMate),
        chasolver::Winnability::Winnable { helpmate } => {
            from_solver(board, &helpmate).map(Winnability::CanMate)
        }
    }
}

fn to_solver(board: &Board) -> Option<chess::Board> {
    let mut builder = chess::BoardBuilder::new();
    for square in board.occupied() {
        let piece = board.piece(square)?;
        let kind = chess::ALL_PIECES[piece.kind as usize];
        builder.piece(chess::ALL_SQUARES[square.index()], kind, solver_color(piece.color));
    }
    for color in Color::ALL {
        let [short, long] = CastlingSide::ALL
            .map(|castling_side| usize::from(board.castling_rook(color, castling_side).is_some()));
        builder.castle_rights(solver_color(color), chess::ALL_CASTLE_RIGHTS[short + 2 * long]);
    }
    let en_passant =
        board.en_passant_square().map(|square| chess::ALL_FILES[usize::from(square.file())]);
    builder.side_to_move(solver_color(board.turn)).en_passant(en_passant);
    builder.try_into().ok()
}

/// Replays the solver's line with our own generator.
fn from_solver(start: &Board, line: &[chess::ChessMove]) -> Option<Vec<Move>> {
    let (mut board, mut moves) = (*start, Vec::new());
    for step in line {
        let [from, to] = [step.get_source(), step.get_dest()]
            .map(|square| Position::from_index(square.to_int()));
        let promotion = step.get_promotion().map(|piece| PieceKind::ALL[piece.to_index()]);
        let mut legal = board.moves_between(Bitboard::of(from), Bitboard::ALL).into_iter();
        let chosen =
            legal.find(|found| (found.destination(), found.promotion()) == (to, promotion))?;
        board = board.after(chosen);
        moves.push(chosen);
    }
    Some(moves)
}

const fn solver_color(color: Color) -> chess::Color {
    match color {
        Color::White => chess::Color::White,
        Color::Black => chess::Color::Black,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mate_is_found_whatever_the_castling_rights() {
        for start in [0, 518].map(|number| Board::chess960(number).unwrap()) {
            let Winnability::CanMate(line) = winnability(&start, Color::White, Effort::Full) else {
                panic!("no mate was found")
            };
            let end = line.into_iter().fold(start, |board, chosen| board.play(chosen).unwrap());
            assert!(end.in_check() && !end.can_move());
        }
    }

    #[test]
    fn a_position_is_dead_although_unusual_castling_rights_remain() {
        let board = Board::from_fen("4k3/8/8/8/8/p1p1p1p1/P1P1P1P1/RBK5 w A - 0 1").unwrap();
        assert!(is_dead(&board, |winner| winnability(&board, winner, Effort::Full)));
    }
}
