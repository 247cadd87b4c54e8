//! What a position with pockets is worth. Men come back, so there is no endgame, and the king's
//! safety is most of the game. The numbers are set by hand, in centipawns.

use super::variants::men;
use crate::rules::{Bitboard, Board, ByColor, Color, PieceKind, Pocket, attacks};

const ON_THE_BOARD: [i32; 6] = [90, 200, 205, 235, 420, 0];
const IN_THE_POCKET: [i32; 5] = [85, 205, 180, 225, 400];
/// For each square that a piece reaches.
const MOBILITY: [i32; 6] = [0, 6, 4, 2, 1, 0];
const PAWN_ADVANCE: [i32; 8] = [0, 0, 2, 6, 16, 42, 70, 0];
/// What a man of each kind in the pocket adds to an attack.
const MENACE: [i32; 5] = [3, 7, 4, 6, 11];
const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);
const TEMPO: i32 = 35;

/// What one side's men other than its king attack.
struct Control {
    once: Bitboard,
    twice: Bitboard,
    mobility: i32,
}

pub(super) fn evaluate(board: &Board) -> i32 {
    let control = ByColor::from_fn(|color| control(board, color));
    let side =
        |color| standing(board, color) + control[color].mobility - danger(board, color, &control);
    side(board.turn) - side(!board.turn) + TEMPO
}

fn control(board: &Board, color: Color) -> Control {
    let guarded = attacks::pawns(!color, board.pieces(!color, PieceKind::Pawn));
    let once = attacks::pawns(color, board.pieces(color, PieceKind::Pawn));
    let mut control = Control { once, twice: Bitboard::NONE, mobility: 0 };
    for &kind in &Pocket::KINDS[1..] {
        for from in board.pieces(color, kind) {
            let reach = attacks::of(kind.of(color), from, board.occupied());
            control.twice |= control.once & reach;
            control.once |= reach;
            control.mobility +=
                MOBILITY[kind as usize] * (reach & !guarded & !board.side(color)).len() as i32;
        }
    }
    control
}

fn standing(board: &Board, color: Color) -> i32 {
    let pawns = board.pieces(color, PieceKind::Pawn);
    let held = board.pockets[color]
        .men()
        .map(|(kind, count)| IN_THE_POCKET[kind as usize] * i32::from(count));
    let advance = pawns.into_iter().map(|pawn| PAWN_ADVANCE[usize::from(color.rank(pawn.rank()))]);
    let minors = board.pieces(color, PieceKind::Knight) | board.pieces(color, PieceKind::Bishop);
    let threatened =
        attacks::pawns(color, pawns) & board.side(!color) & !board.all(PieceKind::Pawn);
    men(board, color, ON_THE_BOARD)
        + held.chain(advance).sum::<i32>()
        + 14 * (pawns & CENTRE).len() as i32
        + 35 * threatened.len() as i32
        - 18 * (minors & Bitboard::rank(color.rank(0))).len() as i32
}

/// Squares round the king that nothing else guards are where an attack is dropped.
fn danger(board: &Board, color: Color, control: &ByColor<Control>) -> i32 {
    let (king, ours, theirs) = (board.king(color), &control[color], &control[!color]);
    let (ring, empty) = (attacks::king(king), !board.occupied());
    let safe = empty & !ours.once & (!ring | theirs.once);
    let count = |squares: Bitboard| squares.len() as i32;
    let (mut menace, mut checks) = (0, 0);
    for (kind, held) in board.pockets[!color].men() {
        menace += MENACE[kind as usize] * i32::from(held.min(3));
        checks += count(attacks::of(kind.of(color), king, board.occupied()) & safe).min(2);
    }
    let units = 7 * count(ring & theirs.once)
        + 9 * count(ring & theirs.once & !ours.once)
        + 6 * count(ring & theirs.twice & !ours.twice)
        + 3 * count(ring & empty & !ours.once)
        + 11 * checks
        + 12 * i32::from(color.rank(king.rank()).min(4));
    let shelter = count(ring & board.pieces(color, PieceKind::Pawn));
    let is_central = (2..=5).contains(&king.file());
    units * (units + 3 * menace + 40) / 42 - 14 * shelter + 25 * i32::from(is_central)
}
