//! `offhand position`.

use std::{
    io::{self, Write},
    thread,
};

use super::{
    Failure,
    arguments::{PositionArguments, Side},
};
use crate::{
    notation::pgn::result_text,
    rules::{
        Color, Effort, Ending, History, Outcome, Prospect, SEARCH_STACK, Score, is_dead, prospect,
    },
};

pub(super) fn run(arguments: &PositionArguments) -> Result<(), Failure> {
    let mut history = History::new(arguments.start.board()?);
    for text in &arguments.moves {
        history.push(history.parse_move(text).map_err(|error| error.to_string())?);
    }
    let flagged = arguments.flag.map(|side| match side {
        Side::White => Color::White,
        Side::Black => Color::Black,
    });
    let outcome = thread::scope(|scope| {
        let search = thread::Builder::new()
            .stack_size(SEARCH_STACK)
            .spawn_scoped(scope, || rule(&history, flagged));
        search.ok()?.join().ok()
    });
    let outcome =
        outcome.ok_or_else(|| "the system would not run the arbiter's search".to_owned())?;

    let board = history.board();
    let status = match (outcome.map(|outcome| outcome.ending), history.claim()) {
        (Some(Ending::Timeout(_)), _) => "timeout",
        (Some(ending), _) => ending.name(),
        (None, Some(Ending::Threefold)) => "threefold-claimable",
        (None, Some(_)) => "fifty-moves-claimable",
        (None, None) if board.in_check() => "check",
        (None, None) => "playing",
    };
    let mut moves: Vec<_> =
        board.legal_moves().into_iter().map(|legal| format!(" {}", board.uci(legal))).collect();
    moves.sort();
    let result = result_text(outcome.map(|outcome| outcome.score));
    Ok(writeln!(
        io::stdout(),
        "fen: {}\nstatus: {status}\nresult: {result}\nmoves:{}",
        board.fen(),
        moves.concat()
    )?)
}

fn rule(history: &History, flagged: Option<Color>) -> Option<Outcome> {
    let board = history.board();
    let dead = || {
        is_dead(|winner| prospect(board, winner, Effort::Full))
            .then_some(Outcome::draw(Ending::DeadPosition))
    };
    let timeout = |loser: Color| {
        let can_win = prospect(board, !loser, Effort::Full) != Prospect::CannotMate;
        Outcome {
            score: if can_win { Score::Win(!loser) } else { Score::Draw },
            ending: Ending::Timeout(loser),
        }
    };
    board.outcome().or_else(dead).or_else(|| history.outcome()).or_else(|| flagged.map(timeout))
}
