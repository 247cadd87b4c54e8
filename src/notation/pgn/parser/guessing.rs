//! Reading a game again in other ways, when it fails as standard PGN.
//!
//! A guess is taken only if it makes the whole game legal, and no guess as likely gives other moves.

use super::state::{OffsetDiagnostic, Parser};
use crate::{
    notation::pgn::{DiagnosticKind, dialect::Dialect},
    rules::{Move, NodeId},
};

/// Bounds the work on a game in which word after word can be read in two ways.
const MAX_ATTEMPTS: usize = 64;

/// A reading that is better than the `standard` one, or the doubt between two; `None` if there is
/// none. If the standard reading `has_main_line`, a guess may mend only its variations.
pub(super) fn guess<'a>(
    at_first_move: &Parser<'a>,
    standard: &Parser<'a>,
    has_main_line: bool,
) -> Option<Result<Parser<'a>, OffsetDiagnostic>> {
    let is_better = |guess: &Parser| {
        !has_main_line
            || guess.spoilt_variations < standard.spoilt_variations
                && moves(guess) == moves(standard)
    };
    let mut fresh = at_first_move.clone();
    if standard.has_brace_in_comment {
        fresh.lexer.nests_braces = true;
        fresh.warn(fresh.here(DiagnosticKind::NestedBraces));
        let mut nested = fresh.clone();
        if nested.main_line().is_ok() && is_better(&nested) {
            return Some(Ok(nested));
        }
    }

    for group in Dialect::groups() {
        let mut fitting = Vec::new();
        for dialect in group {
            fitting.extend(readings(&fresh, dialect)?.into_iter().filter(is_better));
        }
        fitting.sort_by_key(|reading| reading.spoilt_variations);
        let mut fitting = fitting.into_iter();
        let Some(mut best) = fitting.next() else { continue };
        if let Some(doubt) = fitting.find_map(|other| first_difference(&best, &other)) {
            return Some(Err(at_first_move.here(doubt)));
        }
        let letters = best.dialect.and_then(Dialect::foreign_letters);
        let warning = at_first_move
            .here(letters.map_or(DiagnosticKind::LooseSpelling, DiagnosticKind::ForeignLetters));
        best.warnings.insert(at_first_move.warnings.len(), warning);
        return Some(Ok(best));
    }
    None
}

/// Up to two ways in which the game is legal in `dialect`; `None` if there are too many to try.
fn readings<'a>(fresh: &Parser<'a>, dialect: Dialect) -> Option<Vec<Parser<'a>>> {
    let (mut found, mut forks) = (Vec::new(), Vec::new());
    for _ in 0..MAX_ATTEMPTS {
        let mut attempt = Parser { dialect: Some(dialect), forks, ..fresh.clone() };
        let is_legal = attempt.main_line().is_ok();
        forks = std::mem::take(&mut attempt.forks);
        if is_legal {
            found.push(attempt);
        }
        // The next attempt takes the other way at the last fork that has one.
        while forks.pop_if(|(taken, ways)| *taken + 1 == *ways).is_some() {}
        match forks.last_mut() {
            Some((taken, _)) if found.len() < 2 => *taken += 1,
            _ => return Some(found),
        }
    }
    None
}

fn moves(reading: &Parser) -> Vec<Move> {
    reading.tree.at(reading.tree.end_of_line(NodeId::START)).moves()
}

fn first_difference(one: &Parser, other: &Parser) -> Option<DiagnosticKind> {
    let mut board = *one.tree.start();
    for (ours, theirs) in moves(one).into_iter().zip(moves(other)) {
        if ours != theirs {
            let both = [ours, theirs].map(|chosen| board.san(chosen));
            return Some(DiagnosticKind::SeveralReadings(board.next_move_number(), both));
        }
        board = board.after(ours);
    }
    None
}
