//! Plays the engine against itself, and prints positions for `fit_evaluation`.
//!
//! Usage: `self_play GAMES NODES SEED`. Each line is a FEN, the search's centipawns for White, and
//! White's points in that game, divided by tabs.

use std::{
    error::Error,
    io::{self, BufWriter, Write},
};

use fastrand::Rng;
use offhand::{Board, tuning::self_play};

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Result<Vec<u64>, _> = std::env::args().skip(1).map(|text| text.parse()).collect();
    let [games, nodes, seed] = numbers?[..] else {
        return Err("usage: self_play GAMES NODES SEED".into());
    };
    let (mut dice, mut out) = (Rng::with_seed(seed), BufWriter::new(io::stdout().lock()));
    for _ in 0..games {
        let (points, samples) = self_play(random_opening(&mut dice), nodes);
        for sample in samples {
            writeln!(out, "{}\t{}\t{points}", sample.board.fen(), sample.centipawns)?;
        }
        out.flush()?;
    }
    Ok(())
}

/// A few random moves, from a Chess960 start one time in five.
fn random_opening(dice: &mut Rng) -> Board {
    let mut board = Board::chess960(dice.u16(..5 * 960)).unwrap_or_default();
    for _ in 0..dice.usize(4..10) {
        let next = dice.choice(board.legal_moves()).and_then(|chosen| board.play(chosen));
        board = next.unwrap_or(board);
    }
    board
}
