//! What a position is worth in the other games. The numbers are set by hand, in centipawns.

use super::{crazyhouse, sum::without_endings};
use crate::{
    engine::worth,
    rules::{Bitboard, Board, Color, PieceKind, PlacedPiece, Position, Variant, attacks},
};

const RACING_TEMPO: i32 = 60;

/// For the side to move, in a game that is not decided. A new game starts with material alone.
pub(crate) fn evaluate_variant(board: &Board) -> i32 {
    let lead = |term: fn(&Board, Color) -> i32| term(board, board.turn) - term(board, !board.turn);
    match board.variant {
        Variant::KingOfTheHill => without_endings(board) + lead(near_the_hill),
        Variant::ThreeCheck => without_endings(board) + lead(checks),
        Variant::FogOfWar => without_endings(board),
        Variant::Atomic => lead(atomic),
        Variant::Antichess => lead(antichess),
        Variant::Crazyhouse | Variant::Bughouse => crazyhouse::evaluate(board),
        Variant::Horde => lead(horde),
        Variant::RacingKings => lead(racing_king) + RACING_TEMPO,
        Variant::PawnRace => lead(pawns) + race(board),
        _ => lead(|board, color| men(board, color, PieceKind::ALL.map(worth))),
    }
}

pub(super) fn men(board: &Board, color: Color, values: [i32; 6]) -> i32 {
    PieceKind::ALL
        .into_iter()
        .zip(values)
        .map(|(kind, value)| value * board.pieces(color, kind).len() as i32)
        .sum()
}

/// The squares that `color` attacks, and how many moves it has.
fn reach(board: &Board, color: Color) -> (Bitboard, i32) {
    let mut all = (attacks::pawns(color, board.pieces(color, PieceKind::Pawn)), 0);
    for from in board.side(color) {
        let targets = board.free_moves_and_captures(from);
        all.0 |= targets & board.side(!color);
        all.1 += targets.len() as i32;
    }
    all
}

/// The squares that `color` attacks or guards.
fn control(board: &Board, color: Color) -> Bitboard {
    let each = |man: PlacedPiece| attacks::of(man.kind.of(color), man.square, board.occupied());
    board.placed_pieces(board.side(color)).map(each).fold(Bitboard::NONE, |all, one| all | one)
}

/// The horde is strong while it holds together. Black's way is to get behind it.
fn horde(board: &Board, color: Color) -> i32 {
    let pawns = board.pieces(Color::White, PieceKind::Pawn);
    let material = men(board, color, [100, 250, 240, 310, 640, 750]);
    if color == Color::Black {
        let has_breakthrough = |&rook: &Position| {
            let behind = attacks::rook(rook, board.occupied()) | Bitboard::of(rook);
            (behind & !pawns.and_ahead(Color::White) & (Bitboard::rank(0) | Bitboard::rank(1)))
                .any()
        };
        let breakthroughs = board.straight_sliders(color).into_iter().filter(has_breakthrough);
        return material + 2 * reach(board, color).1 + 90 * breakthroughs.count() as i32;
    }
    let guarded = attacks::pawns(color, pawns);
    let advance =
        pawns.into_iter().map(|pawn| [0, 2, 6, 12, 22, 45, 90, 0][usize::from(pawn.rank())]);
    let loose = pawns & !(guarded | pawns.beside() | Bitboard::rank(0));
    let empty_files = 8 - (pawns.whole_files() & Bitboard::rank(0)).len() as i32;
    material
        + advance.sum::<i32>()
        + 9 * (pawns & guarded).len() as i32
        + 5 * (pawns & pawns.beside()).len() as i32
        - 22 * loose.len() as i32
        - 25 * empty_files
        - 650
        + 250 * board.pieces(color, PieceKind::Queen).len() as i32
}

/// Each rank that the enemy bars costs the king one more step.
fn racing_king(board: &Board, color: Color) -> i32 {
    let (barred, king) = (control(board, !color), board.king(color));
    let (mut front, mut steps) = (Bitboard::of(king), 0);
    for _ in king.rank()..7 {
        let ahead = (front | front.beside()).shifted(8);
        let is_open = (ahead & !barred).any();
        (front, steps) = if is_open { (ahead & !barred, steps + 1) } else { (ahead, steps + 2) };
    }
    men(board, color, [0, 230, 300, 400, 680, 0])
        + 9_000 / (steps + 3)
        + 70 * i32::from(king.rank())
        + 2 * reach(board, color).1
}

/// The less the enemy has left, the less can keep a king off the hill.
fn near_the_hill(board: &Board, color: Color) -> i32 {
    let hill = board.variant.rules().goal().into_iter();
    let steps = hill.map(|square| square.distance(board.king(color))).min().unwrap_or_default();
    [0, 12, 5, 0][usize::from(steps.min(3))] * (55 - board.points(!color).min(45) as i32)
}

/// Each check given counts for more than the last, and so does each open line to the king.
fn checks(board: &Board, color: Color) -> i32 {
    let given = usize::from(board.checks[color].min(2));
    let (king, occupied) = (board.king(!color), board.occupied());
    let open = |lines: Bitboard, sliders: Bitboard| {
        (lines & !board.side(!color)).len() * sliders.len().min(2)
    };
    let lines = open(attacks::bishop(king, occupied), board.diagonal_sliders(color))
        + open(attacks::rook(king, occupied), board.straight_sliders(color));
    [0, 220, 600][given] + [6, 10, 18][given] * lines as i32
}

/// A piece is spent by its first capture, so pieces are worth less beside pawns.
fn atomic(board: &Board, color: Color) -> i32 {
    let (attacked, moves) = reach(board, color);
    let round_king = attacks::king(board.king(!color)) & board.side(!color);
    let advanced = board
        .pieces(color, PieceKind::Pawn)
        .into_iter()
        .map(|it| i32::from(color.rank(it.rank())).pow(2));
    men(board, color, [100, 170, 180, 300, 650, 0])
        + 4 * moves
        + 90 * (attacked & round_king).len() as i32
        + advanced.sum::<i32>()
}

/// Whoever has more moves can choose when to give men away, and so is seldom forced to take.
fn antichess(board: &Board, color: Color) -> i32 {
    men(board, color, [-25, -10, -40, 10, -30, 60]) + 5 * reach(board, color).1
}

fn pawns(board: &Board, color: Color) -> i32 {
    let each = |square: Position| 100 + 2 * i32::from(color.rank(square.rank())).pow(2);
    board.side(color).into_iter().map(each).sum()
}

/// Nothing can stop a passed pawn, so the one that is nearer wins unless another breaks through.
fn race(board: &Board) -> i32 {
    let steps = |color: Color| {
        let theirs = board.side(!color);
        let stopped = (theirs | theirs.beside()).shifted((!color).forward()).and_ahead(!color);
        let passed = (board.side(color) & !stopped).into_iter();
        passed.map(|square| (7 - i32::from(color.rank(square.rank()))).min(5)).min()
    };
    match (steps(board.turn), steps(!board.turn)) {
        (Some(ours), theirs) if theirs.is_none_or(|theirs| ours <= theirs) => 1_000 - 130 * ours,
        (_, Some(theirs)) => 130 * theirs - 1_000,
        _ => 0,
    }
}
