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
/// In centipawns. No move that keeps a lead of 250 may be called wrong, and a deeper search can
/// raise a value by a pawn.
const ACCEPTED_LEAD: i32 = 150;
/// For the best two moves; for a glance at the others; and for one that is then in doubt.
const NODES: [u32; 3] = [400_000, 20_000, 300_000];

struct Engine {
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    /// The best `count` moves in `position` with their scores, the best first. `among` may be empty, for all.
    fn best(
        &mut self,
        position: &str,
        among: &[String],
        count: u32,
        nodes: u32,
    ) -> io::Result<Vec<(String, i32)>> {
        writeln!(
            self.input,
            "setoption name MultiPV value {count}\nucinewgame\nposition fen {position}\ngo nodes {nodes} depth 40 searchmoves {}",
            among.join(" ")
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

    fn winning_move(&mut self, position: &str, among: &[String]) -> io::Result<Option<String>> {
        if among.is_empty() {
            return Ok(None);
        }
        let mut best = self.best(position, among, 1, NODES[1])?.pop();
        if best.as_ref().is_some_and(|(_, score)| (0..ACCEPTED_LEAD).contains(score)) {
            best = self.best(position, among, 1, NODES[2])?.pop();
        }
        Ok(best.filter(|&(_, score)| score >= ACCEPTED_LEAD).map(|(other, _)| other))
    }

    /// The other winning moves, as `ply:move`; `None` unless each move of the solution is clearly the best.
    fn confirm(&mut self, fen: &str, moves: &[&str]) -> io::Result<Option<Vec<String>>> {
        let mut others = Vec::new();
        for ply in (1..moves.len()).step_by(2) {
            let position = format!("{fen} moves {}", moves[..ply].join(" "));
            let [(best, first), (_, second)] = &self.best(&position, &[], 2, NODES[0])?[..] else {
                return Ok(None);
            };
            if best != moves[ply] || first - second < MIN_GAPS[usize::from(ply > 1)] {
                return Ok(None);
            }
            // Any search with room for every move lists them all.
            let all = self.best(&position, &[], 250, NODES[1])?.into_iter().map(|(other, _)| other);
            let mut rest = Vec::from_iter(all.filter(|other| other != best));
            while let Some(other) = self.winning_move(&position, &rest)? {
                rest.retain(|it| *it != other);
                others.push(format!("{ply}:{other}"));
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
