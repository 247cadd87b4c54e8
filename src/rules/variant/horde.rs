//! Horde: White has 36 pawns and no king, and wins by mate. Black wins by taking them all.

use super::{Names, Rules, VariantEnd};
use crate::rules::{Bitboard, Board, Color, InvalidPosition, Move, MoveList, PieceKind};

/// The first four ranks, and b5, c5, f5 and g5.
const HORDE: Bitboard = Bitboard(0x0000_0066_ffff_ffff);

pub(super) struct Horde;

impl Rules for Horde {
    fn names(&self) -> Names {
        Names { key: "horde", tag: "Horde", uci: Some("horde"), others: &[] }
    }

    fn set_up(&self, array: &mut Board) {
        array.remove(array.side(Color::White));
        HORDE.into_iter().for_each(|square| array.toggle(PieceKind::Pawn.of(Color::White), square));
    }

    fn validate(&self, board: &Board) -> Result<(), InvalidPosition> {
        let kings = board.pieces(Color::Black, PieceKind::King);
        let misplaced = Bitboard::rank(7) | Bitboard::rank(0) & board.side(Color::Black);
        if kings != board.all(PieceKind::King) || board.side(Color::White).len() > HORDE.len() {
            Err(InvalidPosition::NotAHorde)
        } else if kings.is_empty() {
            Err(InvalidPosition::NoKing(Color::Black))
        } else if kings.several() {
            Err(InvalidPosition::ExtraKing(Color::Black))
        } else if let Some(pawn) = (board.all(PieceKind::Pawn) & misplaced).first() {
            Err(InvalidPosition::PawnOnBackRank(pawn))
        } else {
            board.validate_side(Color::Black).and_then(|()| board.validate_checks())
        }
    }

    fn moves(&self, board: &Board) -> MoveList {
        if board.turn == Color::White { board.pseudo_legal_moves() } else { board.safe_moves() }
    }

    /// A pawn that goes two from the first rank cannot be taken en passant.
    fn finish_move(&self, _: &Board, made: Move, next: &mut Board) {
        next.passed_square.take_if(|_| made.from.rank() == 0);
    }

    fn decided(&self, board: &Board) -> Option<VariantEnd> {
        board.side(Color::White).is_empty().then_some(VariantEnd::win(Color::Black, "horde-taken"))
    }

    /// Bishops of one shade leave a king a square of the other, unless its own men are in the way.
    /// The arbiter's search settles what is less plain.
    fn cannot_win(&self, board: &Board, color: Color) -> bool {
        let (ours, bishops) = (board.side(Color::White), board.all(PieceKind::Bishop));
        let has_one_shade = ours == bishops
            && [Bitboard::DARK, !Bitboard::DARK].into_iter().any(|shade| (ours & shade).is_empty());
        color == Color::White
            && !board.side(Color::Black).several()
            && (!ours.several() || has_one_shade)
    }

    fn shows_material(&self) -> bool {
        false
    }
}
