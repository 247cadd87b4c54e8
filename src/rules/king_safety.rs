//! Checks and pins, each as a mask.

use super::{Board, Color, PieceKind, Position, Squares, attacks};

/// What the king's safety asks of the other pieces.
pub(super) struct KingSafety {
    pub checkers: Squares,
    /// Where a move must land: anywhere, on or before a lone checker, or nowhere in double check.
    pub evasions: Squares,
    /// The lines from the king, through a pinned piece, to its pinner.
    pub diagonal_pins: Squares,
    pub straight_pins: Squares,
}

impl KingSafety {
    pub(super) const AT_PEACE: Self = Self {
        checkers: Squares::NONE,
        evasions: Squares::ALL,
        diagonal_pins: Squares::NONE,
        straight_pins: Squares::NONE,
    };

    #[inline(always)]
    pub(crate) fn new(board: &Board, us: Color, king: Position) -> Self {
        let mut checkers = attacks::knight(king) & board.pieces(!us, PieceKind::Knight)
            | attacks::pawns(us, Squares::of(king)) & board.pieces(!us, PieceKind::Pawn);
        let mut blocks = Squares::NONE;

        let mut pins_by = |snipers: Squares| {
            let mut pins = Squares::NONE;
            for sniper in snipers {
                let line = attacks::between(king, sniper);
                let shields = line & board.occupied();
                if shields.is_empty() {
                    checkers |= Squares::of(sniper);
                    blocks |= line;
                } else if !shields.several() && (shields & board.side(us)).any() {
                    pins |= line | Squares::of(sniper);
                }
            }
            pins
        };
        let diagonal_pins = pins_by(attacks::diagonal_rays(king) & board.diagonal_sliders(!us));
        let straight_pins = pins_by(attacks::straight_rays(king) & board.straight_sliders(!us));

        let evasions = if checkers.is_empty() {
            Squares::ALL
        } else if checkers.several() {
            Squares::NONE
        } else {
            checkers | blocks
        };
        Self { checkers, evasions, diagonal_pins, straight_pins }
    }
}
