//! Why a game ended as it did.

use super::{players, refusals::placed_piece, say};
use crate::{
    record::Setup,
    rules::{Ending, History, Outcome, Score},
};

pub(crate) fn headline(score: Score, setup: &Setup) -> String {
    match score {
        Score::Win(winner) => {
            say!("wins", name = players::name(setup, winner), score = players::score(score))
        }
        Score::Draw => say!("drawn", score = players::score(score)),
    }
}

pub(crate) fn reason(outcome: Outcome, history: History, setup: &Setup) -> String {
    let name = |color| players::name(setup, color);
    let is_draw = outcome.score == Score::Draw;
    let board = history.board();
    match outcome.ending {
        Ending::VariantEnd => board.variant_end().map_or(String::new(), |end| {
            say!(
                "ending-variant",
                rule = end.rule,
                number =
                    history.last_move().map_or(board.move_number, |(before, _)| before.move_number)
            )
        }),
        Ending::InsufficientMaterial if !board.variant.is_standard() => {
            say!("ending-nobody-can-win")
        }
        Ending::DeadPosition if !board.variant.is_standard() => say!("ending-dead-variant"),
        Ending::Resignation(loser) if is_draw && !board.variant.is_standard() => {
            say!("ending-resigned", name = name(loser)) + " " + &say!("ending-cannot-win")
        }
        Ending::Timeout(loser) if is_draw && !board.variant.is_standard() => {
            say!("ending-timeout", name = name(loser)) + " " + &say!("ending-cannot-win")
        }
        Ending::Checkmate => checkmate(history, setup),
        Ending::Stalemate => say!("ending-stalemate", name = name(history.board().turn)),
        Ending::InsufficientMaterial => say!("ending-insufficient-material"),
        Ending::DeadPosition => say!("ending-dead-position"),
        Ending::Fivefold => say!("ending-fivefold"),
        Ending::SeventyFiveMoves => say!("ending-quiet-moves", moves = 75),
        Ending::Threefold => say!("ending-threefold"),
        Ending::FiftyMoves => say!("ending-quiet-moves", moves = 50),
        Ending::Agreement => say!("ending-agreement"),
        Ending::Resignation(loser) if is_draw => {
            say!("ending-resigned-draw", name = name(loser), other = name(!loser))
        }
        Ending::Resignation(loser) => say!("ending-resigned", name = name(loser)),
        Ending::Timeout(loser) if is_draw => {
            say!("ending-timeout-draw", name = name(loser), other = name(!loser))
        }
        Ending::Timeout(loser) => say!("ending-timeout", name = name(loser)),
        Ending::OtherBoard => say!("ending-other-board"),
        Ending::Recorded if setup.evening.is_some() => say!("ending-entered"),
        Ending::Recorded => say!("ending-recorded"),
    }
}

/// The draw that may be claimed in this position, if one may.
pub(crate) fn claimable_draw(history: History, setup: &Setup) -> Option<String> {
    let why = reason(Outcome::draw(history.claim()?), history, setup);
    Some(format!("{why} {}", say!("may-claim")))
}

fn checkmate(history: History, setup: &Setup) -> String {
    let (board, name) = (history.board(), players::name(setup, history.board().turn));
    let mut checkers = board.checkers().map(placed_piece);
    match (checkers.next().unwrap_or_default(), checkers.next()) {
        (first, Some(second)) => {
            say!("ending-double-checkmate", name = name, first = first, second = second)
        }
        (by, None) => say!("ending-checkmate", name = name, by = by),
    }
}

/// A word or two, for a list.
pub(crate) fn label(ending: Ending) -> String {
    if ending == Ending::VariantEnd {
        return say!("ending-label-variant");
    }
    let key = ending.key().trim_start_matches("white-").trim_start_matches("black-");
    say!("ending-label", ending = key)
}
