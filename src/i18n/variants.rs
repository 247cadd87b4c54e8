//! What the other games are called, and what is said of their own rules.

use super::{refusals::placed_piece, say};
use crate::rules::{Board, CHECKS_TO_WIN, Color, History, PlacedPiece, Special, Variant};

pub(crate) fn title(variant: Variant, chess960: bool) -> String {
    match variant {
        Variant::Standard if chess960 => say!("chess960"),
        Variant::Standard => say!("chess"),
        _ => say!("variant-title", variant = variant.key()),
    }
}

/// In one sentence.
pub(crate) fn rule(variant: Variant, chess960: bool) -> String {
    match variant {
        Variant::Standard if chess960 => say!("chess960-rule"),
        Variant::Standard => say!("chess-rule"),
        _ => say!("variant-rule", variant = variant.key()),
    }
}

/// For a player's card; empty unless the game counts them.
pub(crate) fn checks_given(board: &Board, color: Color) -> String {
    match board.variant.rules().counts_checks() {
        true => say!("checks-given", checks = board.checks[color], needed = CHECKS_TO_WIN),
        false => String::new(),
    }
}

/// The man that a move in the fog has cost the side to move.
pub(super) fn loss_in_fog(history: History) -> Option<String> {
    let (before, _) = history.last_move().filter(|(_, made)| made.special == Special::Pass)?;
    Some(say!(
        "fog-loss",
        victim = placed_piece(before.placed_pieces(history.casualties()).next()?)
    ))
}

/// What a reader has to be told: a capture that they must make, a loss, or at first the rule.
pub(crate) fn remark(history: History, is_to_move: bool) -> Option<String> {
    let board = history.board();
    let captures = board.variant.rules().compulsory_captures(board);
    let must_capture = match captures[..] {
        [] => None,
        [only] => Some(say!(
            "must-capture-with",
            by = placed_piece(PlacedPiece { kind: only.kind, square: only.from })
        )),
        _ => Some(say!("must-capture-headline") + "."),
    };
    let has_arrived = board.variant == Variant::RacingKings
        && board.king(Color::White).rank() == 7
        && board.variant_end().is_none();
    let is_news = history.plies() < 2 && !board.variant.is_standard();
    must_capture
        .filter(|_| is_to_move)
        .or_else(|| loss_in_fog(history))
        .or_else(|| has_arrived.then(|| say!("one-move-to-arrive")))
        .or_else(|| (board.waits_for_a_man() && !board.can_move()).then(|| say!("waits-for-a-man")))
        .or_else(|| {
            is_news
                .then(|| format!("{}. {}", title(board.variant, false), rule(board.variant, false)))
        })
}
