//! Passes on the lines of a puzzle file whose solutions a UCI engine confirms, with the other moves that win too.
//!
//! Usage: `confirm_puzzles ENGINE <found.tsv >puzzles.tsv`. The others go to standard error.

use std::{
    collections::BTreeMap,
    error::Error,
    io::{self, BufRead, BufReader, Lines, Write},
    process::{ChildStdin, ChildStdout, Command, Stdio},
};

/// In centipawns, by how much a solution's first move must beat the next best, and each later one.
const MIN_GAPS: [i32; 2] = [170, 100];
/// In centipawns. A move that keeps this lead must not be called wrong.
const WINNING_LEAD: i32 = 250;
/// For the best two moves, and for all of them.
const NODES: (u32, u32) = (400_000, 4_000_000);

struct Engine {
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    /// The best `count` moves in `position` with their scores, the best first.
    fn best(&mut self, position: &str, count: u32, nodes: u32) -> io::Result<Vec<(String, i32)>> {
        writeln!(
            self.input,
            "setoption name MultiPV value {count}\nucinewgame\nposition fen {position}\ngo nodes {nodes} depth 40"
        )?;
        let mut by_rank = BTreeMap::new();
        for line in &mut self.output {
            let line = line?;
            let after = |key| line.split(' ').skip_while(|&word| word != key).nth(1);
            if after("bestmove").is_some() {
                return Ok(by_rank.into_values().collect());
            }
            let number = |key| after(key)?.parse::<i32>().ok();
            let score =
                number("cp").or(number("mate").map(|moves| moves.signum() * 100_000 - moves));
            if let (Some(rank), Some(first), Some(score)) = (number("multipv"), after("pv"), score)
            {
                by_rank.insert(rank, (first.into(), score));
            }
        }
        Err(io::ErrorKind::UnexpectedEof.into())
    }

    /// The other winning moves, as `ply:move`; `None` unless each move of the solution is clearly the best.
    fn confirm(&mut self, fen: &str, moves: &[&str]) -> io::Result<Option<Vec<String>>> {
        let mut others = Vec::new();
        for ply in (1..moves.len()).step_by(2) {
            let position = format!("{fen} moves {}", moves[..ply].join(" "));
            let [(best, first), (_, second)] = &self.best(&position, 2, NODES.0)?[..] else {
                return Ok(None);
            };
            if best != moves[ply] || first - second < MIN_GAPS[usize::from(ply > 1)] {
                return Ok(None);
            } else if *second >= WINNING_LEAD {
                let all = self.best(&position, 250, NODES.1)?.into_iter();
                let winning = all.filter(|(other, score)| other != best && *score >= WINNING_LEAD);
                others.extend(winning.map(|(other, _)| format!("{ply}:{other}")));
            }
        }
        Ok(Some(others))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: confirm_puzzles ENGINE")?;
    let mut child = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let mut engine = Engine { input, output: BufReader::new(output).lines() };
    writeln!(engine.input, "uci")?;
    let mut lines = io::stdin().lines();
    writeln!(io::stdout(), "{}\tothers", lines.next().ok_or("there is no header")??)?;
    for line in lines {
        let line = line?;
        let mut fields = line.split('\t');
        let (fen, moves) = fields.next().zip(fields.next()).ok_or("a line has no moves")?;
        match engine.confirm(fen, &Vec::from_iter(moves.split(' ')))? {
            Some(others) => {
                writeln!(io::stdout(), "{}", format!("{line}\t{}", others.join(" ")).trim_end())?
            }
            None => eprintln!("{line}"),
        }
    }
    drop(engine);
    child.wait()?;
    Ok(())
}
