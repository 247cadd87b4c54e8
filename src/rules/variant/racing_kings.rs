//! Racing Kings: nobody may give check, and the first king on the eighth rank wins.

use super::{Names, Rules, VariantEnd};
use crate::rules::{
    Bitboard, Board, Color, InvalidPosition, Move, MoveList, PieceKind, Position, Refusal, Score,
    attacks,
};

const FINISH: Bitboard = Bitboard::rank(7);

pub(super) struct RacingKings;

impl Rules for RacingKings {
    fn names(&self) -> Names {
        let key = "racingkings";
        Names { key, tag: "Racing Kings", uci: Some(key), others: &["racing", "race"] }
    }

    fn set_up(&self, array: &mut Board) {
        use PieceKind::{Bishop, King, Knight, Queen, Rook};

        array.remove(Bitboard::ALL);
        array.chess960 = false;
        for (rank, outermost) in [(0, Queen), (1, King)] {
            for (file, kind) in (0..).zip([outermost, Rook, Bishop, Knight]) {
                array.toggle(kind.of(Color::Black), Position::at(file, rank));
                array.toggle(kind.of(Color::White), Position::at(7 - file, rank));
            }
        }
    }

    fn validate(&self, board: &Board) -> Result<(), InvalidPosition> {
        let has_check = Color::ALL.into_iter().any(|color| board.checkers_of(color).any());
        if has_check || board.all(PieceKind::Pawn).any() {
            return Err(InvalidPosition::NotARace);
        }
        board.validate_as_standard()
    }

    fn moves(&self, board: &Board) -> MoveList {
        let mut moves = board.standard_moves();
        moves.retain(|&mut attempt| !board.after(attempt).in_check());
        moves
    }

    fn forbids(&self, board: &Board, attempt: Move) -> Option<Refusal> {
        let after =
            Some(board.after(attempt)).filter(|it| it.checkers_of(board.turn).is_empty())?;
        Some(Refusal::GivesCheck { by: after.checkers().next()?, king: after.king(after.turn) })
    }

    /// White has had one move more, so Black may still draw level.
    fn decided(&self, board: &Board) -> Option<VariantEnd> {
        let can_follow = || {
            let steps =
                attacks::king(board.king(Color::Black)) & FINISH & !board.side(Color::Black);
            steps
                .into_iter()
                .any(|to| board.attackers(to, Color::White, board.occupied()).is_empty())
        };
        match Color::ALL.map(|color| FINISH.contains(board.king(color))) {
            [true, true] => Some(VariantEnd { score: Score::Draw, rule: "both-arrived" }),
            [false, true] => Some(VariantEnd::win(Color::Black, "arrived")),
            [true, false] if board.turn == Color::White || !can_follow() => {
                Some(VariantEnd::win(Color::White, "arrived"))
            }
            _ => None,
        }
    }

    fn has_castling(&self) -> bool {
        false
    }

    fn goal(&self) -> Bitboard {
        FINISH
    }

    fn shows_material(&self) -> bool {
        false
    }
}
