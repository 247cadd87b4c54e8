//! Plays the computer's levels against each other, and prints lines for `assets/puzzles.tsv`.
//!
//! Usage: `find_puzzles any|hard GAMES SEED <known.tsv`. The count of games played goes to standard error.

use std::{
    error::Error,
    io::{self, Write},
};

use offhand::PuzzleFinder;

const USAGE: &str = "usage: find_puzzles any|hard GAMES SEED <known.tsv";

fn main() -> Result<(), Box<dyn Error>> {
    let [_, kind, games, seed] = &Vec::from_iter(std::env::args())[..] else {
        return Err(USAGE.into());
    };
    let play = match kind.as_str() {
        "any" => PuzzleFinder::play_game,
        "hard" => PuzzleFinder::play_hard_game,
        _ => return Err(USAGE.into()),
    };
    let mut finder = PuzzleFinder::new(seed.parse()?, &io::read_to_string(io::stdin())?);
    let mut out = io::stdout().lock();
    writeln!(out, "fen\tmoves\ttheme\trating")?;
    for game in 1..=games.parse::<u64>()? {
        for line in play(&mut finder) {
            writeln!(out, "{line}")?;
        }
        if game % 100 == 0 {
            eprintln!("{game} games");
        }
    }
    Ok(())
}
