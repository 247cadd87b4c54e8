//! Atomic: a capture destroys the captor, and every man but a pawn next to where it lands.

use super::{Names, Rules, VariantEnd};
use crate::rules::{
    Bitboard, Board, Color, InvalidPosition, Move, MoveList, PieceKind, PlacedPiece, Position,
    Refusal, Special, attacks,
};

pub(super) struct Atomic;

impl Rules for Atomic {
    fn names(&self) -> Names {
        Names { key: "atomic", tag: "Atomic", uci: Some("atomic"), others: &["atom"] }
    }

    fn validate(&self, board: &Board) -> Result<(), InvalidPosition> {
        board.validate_with_a_king_taken()?;
        match board.checkers_of(!board.turn).any() {
            true => Err(InvalidPosition::WaitingSideInCheck(!board.turn)),
            false => Ok(()),
        }
    }

    fn moves(&self, board: &Board) -> MoveList {
        let mut moves = board.pseudo_legal_moves();
        moves.retain(|&mut attempt| {
            let after = board.after(attempt);
            after.pieces(board.turn, PieceKind::King).any()
                && after.checkers_of(board.turn).is_empty()
                && (attempt.special != Special::Castle || board.has_safe_way(attempt))
        });
        moves
    }

    fn forbids(&self, board: &Board, attempt: Move) -> Option<Refusal> {
        let (us, after) = (board.turn, board.after(attempt));
        let king = board.king(us);
        let victim = board.placed_pieces(board.victim_of(attempt)).next()?;
        if attempt.kind == PieceKind::King {
            Some(Refusal::KingCaptures { victim })
        } else if after.pieces(us, PieceKind::King).is_empty() {
            Some(Refusal::BlowsUpKing { victim, king })
        } else {
            let by: PlacedPiece = after.placed_pieces(after.checkers_of(us)).next()?;
            (!board.in_check()).then_some(Refusal::BlastExposes { by, king })
        }
    }

    fn finish_move(&self, before: &Board, made: Move, next: &mut Board) {
        if before.is_capture(made) {
            let around = self.blast(before, made) & !next.all(PieceKind::Pawn);
            next.remove(around | Bitboard::of(made.to));
        }
    }

    /// Taking a king that touches one's own would blow up both.
    fn king_attackers(
        &self,
        board: &Board,
        square: Position,
        by: Color,
        occupied: Bitboard,
    ) -> Bitboard {
        let their_king = board.pieces(by, PieceKind::King);
        match (their_king & !attacks::king(square)).any() {
            true => board.attackers(square, by, occupied),
            false => Bitboard::NONE,
        }
    }

    fn decided(&self, board: &Board) -> Option<VariantEnd> {
        Some(VariantEnd::win(!board.side_without_a_king()?, "explosion"))
    }

    fn cannot_win(&self, board: &Board, color: Color) -> bool {
        use PieceKind::{Bishop, King, Knight, Pawn, Queen};
        let [ours, theirs] = [color, !color].map(|side| board.side(side) & !board.all(King));
        let are_apart = |shade: Bitboard| (ours & !shade | theirs & shade).is_empty();
        if board.pieces(!color, King).is_empty() {
            false
        } else if ours.is_empty() {
            true
        } else if ours | theirs == board.all(Bishop)
            && (are_apart(Bitboard::DARK) || are_apart(!Bitboard::DARK))
        {
            // Nothing can be taken, and it takes two of its own bishops to shut a king in.
            !theirs.several()
        } else {
            // Any man that can be taken may be blown up next to its king.
            (theirs | board.all(Queen) | board.all(Pawn)).is_empty()
                && (ours.len() == 1 || ours == board.all(Knight) && ours.len() == 2)
        }
    }

    fn blast(&self, board: &Board, chosen: Move) -> Bitboard {
        match board.is_capture(chosen) {
            true => attacks::king(chosen.to) | Bitboard::of(chosen.to),
            false => Bitboard::NONE,
        }
    }
}
