//! An engine that is asked what it thinks, whether it is ours or someone else's.

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use super::{Budget, EnginePosition, Limits, Searcher, UciEngine, UciError, Value, Variation};
use crate::rules::{Board, Move};

/// A best line is this long unless the game ends, or its search was shorter than a follow-up.
const MIN_PLIES: usize = 7;
const FOLLOW_UP_NODES: u64 = 3_000;
/// No opening book goes on for more half-moves than this.
const LONGEST_BOOK: usize = 60;

pub(crate) enum Analyser {
    BuiltIn(Searcher),
    Program(UciEngine),
}

impl Analyser {
    /// The UCI program at `path`, or else the built-in engine.
    pub(crate) fn start(path: Option<&Path>) -> Result<Self, UciError> {
        match path {
            Some(path) => UciEngine::start(path).map(Self::Program),
            None => Ok(Self::BuiltIn(Searcher::new(Searcher::USUAL_TABLE))),
        }
    }

    /// For a position that ends the game.
    pub(crate) fn final_line(board: &Board) -> Variation {
        // A value has no way to say that the side to move has won already, as it can in Antichess.
        let value = board
            .winner()
            .map_or(Value::default(), |winner| Value::mate_in((winner == board.turn).into()));
        Variation { value, moves: Vec::new() }
    }

    /// Up to `count` lines, the best first. A position that ends the game has one, with no moves.
    pub(crate) fn analyse(
        &mut self,
        position: &EnginePosition,
        count: usize,
        time: Duration,
        stop: &AtomicBool,
        mut progress: impl FnMut(&[Variation]),
    ) -> Result<Vec<Variation>, UciError> {
        let board = position.board();
        if board.outcome().is_some() {
            return Ok(vec![Self::final_line(board)]);
        }
        let searcher = match self {
            Self::Program(program) => {
                let answer = program.search(position, count, time, stop, progress)?;
                return match answer.lines.is_empty() && !stop.load(Ordering::Relaxed) {
                    true => Ok(vec![line_after(program, position, answer.chosen, time, stop)?]),
                    false => Ok(answer.lines),
                };
            }
            Self::BuiltIn(searcher) => searcher,
        };
        let limits = Limits { further_lines: count - 1, ..Limits::time(Budget::exactly(time)) };
        let mut report = searcher
            .search(position, &limits, stop, |report| progress(&on_usual_scale(&report.lines)));
        if report.depth == 0 {
            // However short the time, a value needs one whole look.
            report = searcher.search(
                position,
                &Limits { time: None, depth: Some(1), ..limits },
                stop,
                |_| {},
            );
        }
        if let Some(best) = report.lines.first_mut().filter(|_| report.nodes > FOLLOW_UP_NODES) {
            extend_pv(&mut best.moves, position, searcher, stop);
        }
        Ok(on_usual_scale(&report.lines))
    }
}

/// A forced move or a book move comes with no score, so the engine's moves are followed until one has.
fn line_after(
    program: &mut UciEngine,
    start: &EnginePosition,
    mut chosen: Move,
    time: Duration,
    stop: &AtomicBool,
) -> Result<Variation, UciError> {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    let end = loop {
        position.play(chosen);
        moves.push(chosen);
        if position.board().outcome().is_some() {
            break Analyser::final_line(position.board());
        }
        let answer = program.search(&position, 1, time, stop, |_| {})?;
        match answer.lines.into_iter().next() {
            Some(line) => break line,
            None if moves.len() < LONGEST_BOOK => chosen = answer.chosen,
            None => return Err(UciError::NoScore),
        }
    };
    let value = moves.iter().fold(end.value, |value, _| value.one_ply_earlier());
    moves.extend(end.moves);
    Ok(Variation { value, moves })
}

/// Our evaluation gives smaller leads than the engine to which the winning chances were fitted.
fn on_usual_scale(lines: &[Variation]) -> Vec<Variation> {
    let stretched = |value: Value| match value.moves_to_mate() {
        Some(_) => value,
        None => Value::centipawns(value.as_centipawns() * 5 / 4),
    };
    lines.iter().map(|line| Variation { value: stretched(line.value), ..line.clone() }).collect()
}

/// A search that is cut off may know its move but not what follows. Its table nearly does.
fn extend_pv(
    moves: &mut Vec<Move>,
    start: &EnginePosition,
    searcher: &mut Searcher,
    stop: &AtomicBool,
) {
    let limits = Limits { depth: Some(5), ..Limits::nodes(FOLLOW_UP_NODES) };
    while moves.len() < MIN_PLIES {
        let mut end = start.clone();
        moves.iter().for_each(|&made| end.play(made));
        let Some(rest) = searcher.search(&end, &limits, stop, |_| {}).lines.pop() else { return };
        moves.extend(rest.moves);
    }
}

/// The move that a look two half-moves ahead would choose.
pub(crate) fn quick_search_at(board: &Board) -> Option<Move> {
    let limits = Limits { depth: Some(2), ..Limits::default() };
    Searcher::new(0)
        .search(&EnginePosition::new(*board, []), &limits, &AtomicBool::new(false), |_| {})
        .best_move()
}
