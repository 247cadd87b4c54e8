//! `offhand check` and `offhand export`.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::{Failure, complain};
use crate::{
    notation::pgn::{Entry, Reader, Remark, result_text},
    rules::Color,
    store::shown,
};

/// Shorter files are read before a bar could be seen.
const LONG_FILE: u64 = 8 << 20;
/// Bytes of output to gather before printing.
const BATCH: usize = 64 << 10;

pub(super) fn check(path: &Path) -> Result<(), Failure> {
    for_each_game(path, |out, number, Entry { game, error, .. }| {
        if number == 1 {
            writeln!(out, "game\tstatus\tplies\twhite\tblack\tresult\tfinal_fen")?;
        }
        let [white, black] = Color::ALL.map(|color| game.tags.player(color).unwrap_or("?"));
        if error.is_some() {
            return writeln!(out, "{number}\terror\t\t{white}\t{black}\t\t");
        }
        let (plies, result, fen) =
            (game.line.nodes.len(), result_text(game.score), game.final_board().fen());
        writeln!(out, "{number}\tok\t{plies}\t{white}\t{black}\t{result}\t{fen}")
    })
}

pub(super) fn export(path: &Path) -> Result<(), Failure> {
    for_each_game(
        path,
        |out, _, entry| if entry.error.is_none() { write!(out, "{}", entry.game) } else { Ok(()) },
    )
}

fn for_each_game(
    path: &Path,
    mut print: impl FnMut(&mut dyn Write, u64, &Entry) -> io::Result<()>,
) -> Result<(), Failure> {
    let name = if path == "-" { "<stdin>".into() } else { shown(path) };
    let unreadable = |error: io::Error| format!("{name}: {error}");
    let (source, length) = open(path).map_err(unreadable)?;
    let bar = progress_bar(length);
    let mut reader = Reader::new(bar.wrap_read(source));
    // Whole games are printed at a time, so that the bar never draws over half a line.
    let mut out = Vec::new();
    let flush = |out: &mut Vec<u8>| bar.suspend(|| io::stdout().write_all(&std::mem::take(out)));
    let report = |label: &str, Remark { line, column, message }: &Remark| {
        bar.suspend(|| complain(format_args!("{name}:{line}:{column}: {label}: {message}")));
    };

    let (mut games, mut all_good) = (0, true);
    loop {
        let entry = reader.next().transpose();
        if out.len() >= BATCH || !matches!(entry, Ok(Some(_))) {
            flush(&mut out)?;
        }
        reader.warnings().iter().for_each(|warning| report("warning", warning));
        let Some(entry) = entry.map_err(unreadable)? else { break };
        games += 1;
        if let Some(error) = &entry.error {
            report(&format!("game {games}"), error);
            all_good = false;
        }
        print(&mut out, games, &entry)?;
    }
    bar.finish_and_clear();
    match games {
        0 => Err(format!("{name}: there is no game in it").into()),
        _ if all_good => Ok(()),
        _ => Err(Failure::Status(1)),
    }
}

/// The source, and its length if that is known.
fn open(path: &Path) -> io::Result<(Box<dyn Read>, Option<u64>)> {
    if path == "-" {
        return Ok((Box::new(io::stdin().lock()), None));
    }
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    Ok((Box::new(file), metadata.is_file().then_some(metadata.len())))
}

/// Drawn only if standard error is a terminal.
fn progress_bar(length: Option<u64>) -> ProgressBar {
    let template = match length {
        Some(..LONG_FILE) => return ProgressBar::hidden(),
        Some(_) => "{wide_bar} {bytes}/{total_bytes}, {eta} left",
        None => "{bytes} read",
    };
    let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::stderr());
    ProgressStyle::with_template(template).into_iter().for_each(|style| bar.set_style(style));
    bar
}
