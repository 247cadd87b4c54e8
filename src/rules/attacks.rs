//! How each piece walks, as tables made at compile time.
//!
//! Sliders use "kindergarten" look-ups: a multiplication gathers the six inner squares of a line
//! into an index. The tables take 8 KiB, so they stay in the first-level cache.

use super::{Color, Piece, PieceKind, Position, Squares};

/// A change of file and of rank.
type Step = (i8, i8);

const RANK: &[Step] = &[(1, 0), (-1, 0)];
const FILE: &[Step] = &[(0, 1), (0, -1)];
const RISING: &[Step] = &[(1, 1), (-1, -1)];
const FALLING: &[Step] = &[(1, -1), (-1, 1)];
const AROUND: &[Step] = &[(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
const JUMPS: &[Step] = &[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

const A_FILE: u64 = Squares::file(0).0;

static KNIGHT: [u64; 64] = table(JUMPS, !0);
static KING: [u64; 64] = table(AROUND, !0);
static RISING_DIAGONAL: [u64; 64] = table(RISING, 0);
static FALLING_DIAGONAL: [u64; 64] = table(FALLING, 0);
static DIAGONAL_RAYS: [u64; 64] = table(&[(1, 1), (-1, -1), (1, -1), (-1, 1)], 0);
static STRAIGHT_RAYS: [u64; 64] = table(&[(1, 0), (-1, 0), (0, 1), (0, -1)], 0);

/// By file and line index: the attacks along one rank, repeated on all eight.
static ACROSS_FILES: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 {
        let (file, inner) = (entry / 64, entry % 64);
        table[file][inner] = walk(file, RANK, (inner as u64) << 1) * A_FILE;
        entry += 1;
    }
    table
};

/// By rank and file index: the attacks along the a-file.
static ALONG_A_FILE: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 {
        let (rank, inner) = (entry / 64, entry % 64);
        let (mut occupied, mut bit) = (0, 0);
        while bit < 6 {
            occupied |= (inner as u64 >> bit & 1) << (8 * (bit + 1));
            bit += 1;
        }
        table[rank][a_file_index(occupied)] = walk(rank * 8, FILE, occupied);
        entry += 1;
    }
    table
};

static BETWEEN: [[u64; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut entry = 0;
    while entry < 64 * 64 {
        let (from, to) = (entry / 64, entry % 64);
        let files = (to % 8) as i8 - (from % 8) as i8;
        let ranks = (to / 8) as i8 - (from / 8) as i8;
        if from != to && (files == 0 || ranks == 0 || files.abs() == ranks.abs()) {
            table[from][to] = walk(from, &[(files.signum(), ranks.signum())], 1 << to) ^ (1 << to);
        }
        entry += 1;
    }
    table
};

/// Repeats each step up to the edge or the first occupied square, which is included.
const fn walk(from: usize, steps: &[Step], occupied: u64) -> u64 {
    let (mut reached, mut index) = (0, 0);
    while index < steps.len() {
        let (mut file, mut rank) = ((from % 8) as i8, (from / 8) as i8);
        loop {
            (file, rank) = (file + steps[index].0, rank + steps[index].1);
            if file < 0 || file > 7 || rank < 0 || rank > 7 {
                break;
            }
            let square = 1 << (rank * 8 + file);
            reached |= square;
            if occupied & square != 0 {
                break;
            }
        }
        index += 1;
    }
    reached
}

const fn table(steps: &[Step], occupied: u64) -> [u64; 64] {
    let mut table = [0; 64];
    let mut square = 0;
    while square < 64 {
        table[square] = walk(square, steps, occupied);
        square += 1;
    }
    table
}

const fn a_file_index(occupied: u64) -> usize {
    const C2_TO_H7: u64 = 0x0080_4020_1008_0400;
    ((occupied & A_FILE).wrapping_mul(C2_TO_H7) >> 58) as usize
}

#[inline(always)]
fn along_diagonal(from: Position, diagonal: u64, occupied: Squares) -> u64 {
    let index = (occupied.0 & diagonal).wrapping_mul(Squares::file(1).0) >> 58;
    ACROSS_FILES[usize::from(from.file())][index as usize] & diagonal
}

#[inline(always)]
pub(crate) fn bishop(from: Position, occupied: Squares) -> Squares {
    Squares(
        along_diagonal(from, RISING_DIAGONAL[from.index()], occupied)
            | along_diagonal(from, FALLING_DIAGONAL[from.index()], occupied),
    )
}

#[inline(always)]
pub(crate) fn rook(from: Position, occupied: Squares) -> Squares {
    let (file, rank) = (from.file(), from.rank());
    let rank_index = (occupied.0 >> (rank * 8 + 1) & 63) as usize;
    let along_rank = ACROSS_FILES[usize::from(file)][rank_index] & Squares::rank(rank).0;
    let along_file = ALONG_A_FILE[usize::from(rank)][a_file_index(occupied.0 >> file)] << file;
    Squares(along_rank | along_file)
}

#[inline(always)]
pub(crate) fn knight(from: Position) -> Squares {
    Squares(KNIGHT[from.index()])
}

#[inline(always)]
pub(crate) fn king(from: Position) -> Squares {
    Squares(KING[from.index()])
}

/// A pawn's two capturing steps, each with the squares from which it stays on the board.
#[inline(always)]
pub(crate) fn pawn_captures(color: Color) -> [(i8, Squares); 2] {
    [(color.forward() - 1, !Squares::file(0)), (color.forward() + 1, !Squares::file(7))]
}

#[inline(always)]
pub(crate) fn pawns(color: Color, pawns: Squares) -> Squares {
    let [(west, may_go_west), (east, may_go_east)] = pawn_captures(color);
    (pawns & may_go_west).shifted(west) | (pawns & may_go_east).shifted(east)
}

/// A bishop's attacks on an empty board.
#[inline(always)]
pub(crate) fn diagonal_rays(from: Position) -> Squares {
    Squares(DIAGONAL_RAYS[from.index()])
}

/// A rook's attacks on an empty board.
#[inline(always)]
pub(crate) fn straight_rays(from: Position) -> Squares {
    Squares(STRAIGHT_RAYS[from.index()])
}

/// The squares strictly between two on one line; none if they share no line.
#[inline(always)]
pub(crate) fn between(from: Position, to: Position) -> Squares {
    Squares(BETWEEN[from.index()][to.index()])
}

pub(crate) fn of(piece: Piece, from: Position, occupied: Squares) -> Squares {
    match piece.kind {
        PieceKind::Pawn => pawns(piece.color, Squares::of(from)),
        PieceKind::Knight => knight(from),
        PieceKind::Bishop => bishop(from, occupied),
        PieceKind::Rook => rook(from, occupied),
        PieceKind::Queen => bishop(from, occupied) | rook(from, occupied),
        PieceKind::King => king(from),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn look_ups_agree_with_walking() {
        let mut dice = fastrand::Rng::with_seed(1);
        for from in Position::all() {
            for _ in 0..200 {
                let occupied = dice.u64(..) & dice.u64(..);
                let along = |steps| walk(from.index(), steps, occupied);
                assert_eq!(rook(from, Squares(occupied)).0, along(RANK) | along(FILE));
                assert_eq!(bishop(from, Squares(occupied)).0, along(RISING) | along(FALLING));
            }
        }
    }
}
