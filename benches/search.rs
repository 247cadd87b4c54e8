//! Nodes a second of `offhand uci`, beside each UCI program that is named on the command line.

use std::{
    error::Error,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    time::Instant,
};

type Outcome<T> = Result<T, Box<dyn Error>>;

const POSITIONS: [&str; 4] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
];
const MILLISECONDS: u32 = 2_000;

fn main() -> Outcome<()> {
    let ours = speed(Command::new(env!("CARGO_BIN_EXE_offhand")).arg("uci"))?;
    println!("offhand: {ours:.0} nodes a second");
    for peer in std::env::args().skip(1).filter(|argument| argument != "--bench") {
        let theirs = speed(&mut Command::new(&peer))?;
        println!("{peer}: {theirs:.0}; ours is {:.2} times that", ours / theirs);
    }
    Ok(())
}

/// Over all the positions, up to the last count of nodes that the program gives for each.
fn speed(command: &mut Command) -> Outcome<f64> {
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = engine.stdin.take().zip(engine.stdout.take()).ok_or("no pipes")?;
    let mut lines = BufReader::new(output).lines().map_while(Result::ok);
    writeln!(
        input,
        "uci\nsetoption name Threads value 1\nsetoption name OwnBook value false\nisready"
    )?;
    lines.find(|line| line == "readyok").ok_or("it is no UCI engine")?;
    let (mut nodes, mut seconds) = (0.0, 0.0);
    for fen in POSITIONS {
        writeln!(input, "position fen {fen}\ngo movetime {MILLISECONDS}")?;
        let began = Instant::now();
        let report = |line: String| {
            let count: f64 = line.split_once(" nodes ")?.1.split(' ').next()?.parse().ok()?;
            Some((count, began.elapsed().as_secs_f64()))
        };
        let search = lines.by_ref().take_while(|line| !line.starts_with("bestmove"));
        let (count, time) = search.filter_map(report).last().ok_or("it counts no nodes")?;
        (nodes, seconds) = (nodes + count, seconds + time);
    }
    writeln!(input, "quit")?;
    engine.wait()?;
    Ok(nodes / seconds)
}
