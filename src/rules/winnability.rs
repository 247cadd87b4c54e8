//! Whether a side can still mate by any legal sequence. The only file that knows `chasolver`.
//!
//! A search can take many seconds and cannot be cancelled: never call these on the frame's thread.

use std::panic;

use chasolver::Winnability;

use super::{Board, Color, History, PieceKind, Position, Squares, Wing};

/// The solver recurses deeply, so its threads need this many bytes of stack.
pub(crate) const SEARCH_STACK: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// Usually microseconds, but it misses some dead positions.
    Quick,
    Full,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    /// With a line in which it happens.
    CanMate(History),
    CannotMate,
    Undecided,
}

/// Whether it is proved that neither side can mate (Article 5.2.2).
pub(crate) fn is_dead(prospect_of: impl Fn(Color) -> Prospect) -> bool {
    Color::ALL.into_iter().all(|winner| prospect_of(winner) == Prospect::CannotMate)
}

pub(crate) fn prospect(board: &Board, winner: Color, effort: Effort) -> Prospect {
    if board.lacks_mating_material(winner) {
        return Prospect::CannotMate;
    }
    // The solver asserts things of positions that a FEN need not respect.
    panic::catch_unwind(|| search(board, winner, effort))
        .ok()
        .flatten()
        .unwrap_or(Prospect::Undecided)
}

fn search(board: &Board, winner: Color, effort: Effort) -> Option<Prospect> {
    let (position, winner) = (to_solver(board)?, solver_color(winner));
    if chasolver::is_unwinnable_fast(&position, winner) {
        return Some(Prospect::CannotMate);
    }
    if effort == Effort::Quick {
        return None;
    }
    match chasolver::winnability(&position, winner)? {
        Winnability::Unwinnable => Some(Prospect::CannotMate),
        Winnability::Winnable { helpmate } => from_solver(board, &helpmate).map(Prospect::CanMate),
    }
}

fn to_solver(board: &Board) -> Option<chess::Board> {
    if !board.castles_from_standard_squares() {
        return None;
    }
    let mut builder = chess::BoardBuilder::new();
    for square in board.occupied() {
        let piece = board.piece(square)?;
        let kind = chess::ALL_PIECES[piece.kind as usize];
        builder.piece(chess::ALL_SQUARES[square.index()], kind, solver_color(piece.color));
    }
    for color in Color::ALL {
        let [short, long] =
            Wing::ALL.map(|wing| usize::from(board.castling_rook(color, wing).is_some()));
        builder.castle_rights(solver_color(color), chess::ALL_CASTLE_RIGHTS[short + 2 * long]);
    }
    let en_passant =
        board.en_passant_square().map(|square| chess::ALL_FILES[usize::from(square.file())]);
    builder.side_to_move(solver_color(board.turn)).en_passant(en_passant);
    builder.try_into().ok()
}

/// Replays the solver's line with our own generator.
fn from_solver(start: &Board, line: &[chess::ChessMove]) -> Option<History> {
    let mut history = History::new(*start);
    for step in line {
        let [from, to] = [step.get_source(), step.get_dest()]
            .map(|square| Position::from_index(square.to_int()));
        let promotion = step.get_promotion().map(|piece| PieceKind::ALL[piece.to_index()]);
        let moves = history.board().moves_between(Squares::of(from), Squares::ALL);
        history.push(
            moves
                .into_iter()
                .find(|found| (found.destination(), found.promotion()) == (to, promotion))?,
        );
    }
    Some(history)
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
    fn castling_rights_that_the_solver_cannot_hold_leave_it_undecided() {
        let decided =
            |number| prospect(&Board::chess960(number).unwrap(), Color::White, Effort::Full);
        assert_eq!(decided(0), Prospect::Undecided);
        assert!(
            matches!(decided(518), Prospect::CanMate(line) if line.board().in_check() && !line.board().can_move())
        );
    }
}
