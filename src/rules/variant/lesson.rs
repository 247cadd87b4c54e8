//! A lesson's board: White makes one move after another, and nobody needs a king.

use super::{Names, Rules, VariantEnd};
use crate::rules::{Board, Color, InvalidPosition, Move, MoveList, Score};

pub(super) struct Lesson;

impl Rules for Lesson {
    fn names(&self) -> Names {
        Names { key: "lesson", tag: "Lesson", uci: None, others: &[] }
    }

    fn validate(&self, board: &Board) -> Result<(), InvalidPosition> {
        board.validate_men()
    }

    fn moves(&self, board: &Board) -> MoveList {
        board.safe_moves()
    }

    /// No move counts as quiet, so wandering about never ends in a draw.
    fn finish_move(&self, before: &Board, _: Move, next: &mut Board) {
        (next.turn, next.quiet_plies) = (Color::White, 0);
        if before.turn == Color::White {
            (next.passed_square, next.move_number) = (None, before.move_number.saturating_add(1));
        }
    }

    fn without_moves(&self, _: &Board) -> Option<VariantEnd> {
        Some(VariantEnd { score: Score::Draw, rule: "no-move-draws" })
    }

    fn shows_material(&self) -> bool {
        false
    }
}
