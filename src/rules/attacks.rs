//! How each piece walks, as tables made at compile time.
//!
//! Sliders look up each of their two lines: a multiplication gathers the line's six inner squares
//! into an index. That needs no searched-for "magic" numbers, and a sixth of their tables' room.

use super::{Bitboard, Color, Piece, PieceKind, Position};

/// A change of file and of rank.
type Step = (i8, i8);

const RANK: &[Step] = &[(1, 0), (-1, 0)];
const FILE: &[Step] = &[(0, 1), (0, -1)];
const RISING: &[Step] = &[(1, 1), (-1, -1)];
const FALLING: &[Step] = &[(1, -1), (-1, 1)];
const AROUND: &[Step] = &[(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
const JUMPS: &[Step] = &[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

static KNIGHT: [u64; 64] = table(JUMPS, !0);
static KING: [u64; 64] = table(AROUND, !0);
static DIAGONAL_RAYS: [u64; 64] = table(&[(1, 1), (-1, -1), (1, -1), (-1, 1)], 0);
static STRAIGHT_RAYS: [u64; 64] = table(&[(1, 0), (-1, 0), (0, 1), (0, -1)], 0);

/// One line through one square.
#[derive(Clone, Copy)]
struct RayMask {
    /// The squares on which a piece would hide another.
    inner: u64,
    /// Multiplying by this moves each of those to a bit of its own among the top six.
    gatherer: u64,
    attacks: [u64; 64],
}

impl RayMask {
    const EMPTY: Self = Self { inner: 0, gatherer: 0, attacks: [0; 64] };

    const fn new(from: usize, steps: &[Step]) -> Self {
        const C2_TO_H7: u64 = 0x0080_4020_1008_0400;
        let (ends, gatherer) = match steps[0] {
            (0, _) => (Bitboard::BACK_RANKS.0, C2_TO_H7 >> (from % 8)),
            _ => (Bitboard::file(0).0 | Bitboard::file(7).0, Bitboard::file(1).0),
        };
        let mut line = Self { inner: walk(from, steps, 0) & !ends, gatherer, ..Self::EMPTY };
        let mut occupied = line.inner;
        loop {
            line.attacks[line.index(occupied)] = walk(from, steps, occupied);
            if occupied == 0 {
                return line;
            }
            occupied = (occupied - 1) & line.inner;
        }
    }

    #[inline(always)]
    const fn index(&self, occupied: u64) -> usize {
        ((occupied & self.inner).wrapping_mul(self.gatherer) >> 58) as usize
    }
}

static STRAIGHT_LINES: [[RayMask; 2]; 64] = lines(RANK, FILE);
static DIAGONAL_LINES: [[RayMask; 2]; 64] = lines(RISING, FALLING);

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

const fn lines(one: &[Step], other: &[Step]) -> [[RayMask; 2]; 64] {
    let mut table = [[RayMask::EMPTY; 2]; 64];
    let mut square = 0;
    while square < 64 {
        table[square] = [RayMask::new(square, one), RayMask::new(square, other)];
        square += 1;
    }
    table
}

#[inline(always)]
fn along([one, other]: &[RayMask; 2], occupied: Bitboard) -> Bitboard {
    Bitboard(one.attacks[one.index(occupied.0)] | other.attacks[other.index(occupied.0)])
}

#[inline(always)]
pub(crate) fn bishop(from: Position, occupied: Bitboard) -> Bitboard {
    along(&DIAGONAL_LINES[from.index()], occupied)
}

#[inline(always)]
pub(crate) fn rook(from: Position, occupied: Bitboard) -> Bitboard {
    along(&STRAIGHT_LINES[from.index()], occupied)
}

#[inline(always)]
pub(crate) fn knight(from: Position) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

#[inline(always)]
pub(crate) fn king(from: Position) -> Bitboard {
    Bitboard(KING[from.index()])
}

/// A pawn's two capturing steps, each with the squares from which it stays on the board.
#[inline(always)]
pub(crate) fn pawn_captures(color: Color) -> [(i8, Bitboard); 2] {
    [(color.forward() - 1, !Bitboard::file(0)), (color.forward() + 1, !Bitboard::file(7))]
}

#[inline(always)]
pub(crate) fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    let [(west, may_go_west), (east, may_go_east)] = pawn_captures(color);
    (pawns & may_go_west).shifted(west) | (pawns & may_go_east).shifted(east)
}

/// A pawn's steps ahead over `free` squares. In Horde one on the first rank may go two as well.
pub(crate) fn pawn_steps(color: Color, from: Position, free: Bitboard) -> Bitboard {
    let single = Bitboard::of(from).shifted(color.forward()) & free;
    if color.rank(from.rank()) > 1 {
        single
    } else {
        single | single.shifted(color.forward()) & free
    }
}

/// A bishop's attacks on an empty board.
#[inline(always)]
pub(crate) fn diagonal_rays(from: Position) -> Bitboard {
    Bitboard(DIAGONAL_RAYS[from.index()])
}

/// A rook's attacks on an empty board.
#[inline(always)]
pub(crate) fn straight_rays(from: Position) -> Bitboard {
    Bitboard(STRAIGHT_RAYS[from.index()])
}

/// The squares strictly between two on one line; none if they share no line.
#[inline(always)]
pub(crate) fn between(from: Position, to: Position) -> Bitboard {
    Bitboard(BETWEEN[from.index()][to.index()])
}

pub(crate) fn of(piece: Piece, from: Position, occupied: Bitboard) -> Bitboard {
    match piece.kind {
        PieceKind::Pawn => pawns(piece.color, Bitboard::of(from)),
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
        let mut rng = fastrand::Rng::with_seed(1);
        for from in Position::all() {
            for _ in 0..200 {
                let occupied = rng.u64(..) & rng.u64(..);
                let along = |steps| walk(from.index(), steps, occupied);
                assert_eq!(rook(from, Bitboard(occupied)).0, along(RANK) | along(FILE));
                assert_eq!(bishop(from, Bitboard(occupied)).0, along(RISING) | along(FALLING));
            }
        }
    }
}
