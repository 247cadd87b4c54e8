//! Adds up a position's terms.

use super::{
    endings::{FULL_SCALE, known_value, scale_factor},
    kings, pawns,
    pieces::{self, AttackMaps},
    terms::{TEMPO, Term, TermSink},
    variants::evaluate_variant,
    weights::WEIGHTS,
};
use crate::rules::{Board, ByColor, Color, PieceKind};

/// The starting material, with 1 for a minor piece, 2 for a rook and 4 for a queen.
const FULL_PHASE: i32 = 24;

/// Each weight's endgame half lies 32 bits above its middlegame half, so that one sum adds both.
static PACKED: [i64; WEIGHTS.len()] = {
    let mut packed = [0; WEIGHTS.len()];
    let mut index = 0;
    while index < packed.len() {
        let [middle, end] = WEIGHTS[index];
        packed[index] = ((end as i64) << 32) + middle as i64;
        index += 1;
    }
    packed
};

/// The middlegame and the endgame total from White's side, packed as the weights are.
#[derive(Default)]
struct Totals(i64);

impl Totals {
    #[inline(always)]
    const fn unpacked(&self) -> [i32; 2] {
        let middle = self.0 as i32;
        [middle, ((self.0 - middle as i64) >> 32) as i32]
    }
}

impl TermSink for Totals {
    #[inline(always)]
    fn add_times(&mut self, color: Color, term: Term, case: usize, times: i32) {
        let times = if color == Color::White { times } else { -times };
        self.0 += i64::from(times) * PACKED[term.first + case];
    }
}

/// In centipawns, for the side to move.
pub(crate) fn evaluate(board: &Board) -> i32 {
    if !board.variant.is_standard() {
        return evaluate_variant(board);
    }
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("popcnt") && is_x86_feature_detected!("bmi1") {
        #[expect(unsafe_code, reason = "docs/architecture.md gives the gain")]
        // SAFETY: the processor has just been seen to have every feature that this enables.
        return unsafe { with_bit_instructions(board) };
    }
    add_up(board)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,bmi1")]
fn with_bit_instructions(board: &Board) -> i32 {
    add_up(board)
}

#[inline(always)]
fn add_up(board: &Board) -> i32 {
    let for_white = if let Some(known) = known_value(board) {
        known
    } else {
        let mut totals = Totals::default();
        count_terms(board, &mut totals);
        let ([middle, end], ([middle_share, end_share], whole)) = (totals.unpacked(), blend(board));
        (middle * middle_share + end * end_share) / whole
    };
    if board.turn == Color::White { for_white } else { -for_white }
}

/// For the side to move, with nothing that is known of standard chess's endings.
pub(super) fn without_endings(board: &Board) -> i32 {
    let mut totals = Totals::default();
    count_terms(board, &mut totals);
    let ([middle, end], phase) = (totals.unpacked(), phase(board));
    let for_white = (middle * phase + end * (FULL_PHASE - phase)) / FULL_PHASE;
    if board.turn == Color::White { for_white } else { -for_white }
}

#[inline(always)]
fn phase(board: &Board) -> i32 {
    use PieceKind::{Bishop, Knight, Queen, Rook};
    let minors = (board.all(Knight) | board.all(Bishop)).len();
    let phase = minors + 2 * board.all(Rook).len() + 4 * board.all(Queen).len();
    (phase as i32).min(FULL_PHASE)
}

/// The shares of the middlegame and the endgame total, and what they are shares of.
#[inline(always)]
pub(crate) fn blend(board: &Board) -> ([i32; 2], i32) {
    let (phase, scale) = (phase(board), scale_factor(board));
    let middle_scale = if scale < FULL_SCALE / 4 { scale } else { FULL_SCALE };
    ([phase * middle_scale, (FULL_PHASE - phase) * scale], FULL_PHASE * FULL_SCALE)
}

/// Each side is named in turn, so that the compiler makes code for each.
#[inline(always)]
pub(crate) fn count_terms(board: &Board, tally: &mut impl TermSink) {
    use Color::{Black, White};

    let reach: ByColor<AttackMaps> =
        ByColor::new(pieces::count(board, White, tally), pieces::count(board, Black, tally));
    pieces::count_threats(board, White, &reach, tally);
    pieces::count_threats(board, Black, &reach, tally);
    pawns::count(board, White, &reach, tally);
    pawns::count(board, Black, &reach, tally);
    kings::count_shelter(board, White, tally);
    kings::count_shelter(board, Black, tally);
    kings::count_attack(board, White, &reach, tally);
    kings::count_attack(board, Black, &reach, tally);
    tally.add(board.turn, TEMPO, 0);
}
