//! Passes on the lines of a puzzle file whose solutions a UCI engine confirms.
//!
//! Usage: `confirm_puzzles ENGINE <found.tsv >puzzles.tsv`. The others go to standard error.

use std::{
    error::Error,
    io::{self, BufRead, BufReader, Lines, Write},
    process::{ChildStdin, ChildStdout, Command, Stdio},
};

/// In centipawns, by how much each move of a solution must beat the next best.
const MIN_GAP: i32 = 170;
const SEARCH: &str = "go nodes 400000 depth 40";

struct Engine {
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    /// Whether `solution` is clearly the best move after `moves`.
    fn confirms(&mut self, fen: &str, moves: &[&str], solution: &str) -> io::Result<bool> {
        writeln!(self.input, "ucinewgame\nposition fen {fen} moves {}\n{SEARCH}", moves.join(" "))?;
        let mut scores = [None; 2];
        for line in &mut self.output {
            let line = line?;
            let after = |key| line.split(' ').skip_while(|&word| word != key).nth(1);
            if let Some(best) = after("bestmove") {
                let gap = scores[0].zip(scores[1]).map(|(first, second)| first - second);
                return Ok(best == solution && gap >= Some(MIN_GAP));
            }
            let number = |key| after(key)?.parse::<i32>().ok();
            let mate = number("mate").map(|moves| moves.signum() * 100_000 - moves);
            if let Some(rank @ (1 | 2)) = number("multipv") {
                scores[rank as usize - 1] = number("cp").or(mate);
            }
        }
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: confirm_puzzles ENGINE")?;
    let mut child = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let mut engine = Engine { input, output: BufReader::new(output).lines() };
    writeln!(engine.input, "uci\nsetoption name MultiPV value 2")?;
    for line in io::stdin().lines() {
        let line = line?;
        let mut fields = line.split('\t');
        let (fen, moves) = fields.next().zip(fields.next()).ok_or("a line has no moves")?;
        // The header has no second move, and so passes.
        let (moves, mut is_confirmed) = (Vec::from_iter(moves.split(' ')), true);
        for ply in (1..moves.len()).step_by(2) {
            is_confirmed = is_confirmed && engine.confirms(fen, &moves[..ply], moves[ply])?;
        }
        match is_confirmed {
            true => writeln!(io::stdout(), "{line}")?,
            false => eprintln!("{line}"),
        }
    }
    drop(engine);
    child.wait()?;
    Ok(())
}
