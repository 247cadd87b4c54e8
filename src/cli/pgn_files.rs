//! `offhand check` and `offhand export`.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::{
    arguments::FileArguments,
    error::{CliError, print_error},
};
use crate::{
    i18n::{Localize, say},
    notation::pgn::{DiagnosticKind, Entry, PgnGame, Reader, result_text},
    rules::Color,
    text::display_path,
};

/// Shorter files are read before a bar could be seen.
const LONG_FILE: u64 = 8 << 20;
/// Bytes of output to gather before printing.
const BATCH: usize = 64 << 10;

/// What a subcommand makes of one game.
#[derive(Default)]
pub(super) struct Output {
    pub text: String,
    /// Why it could not do all that was asked. The run goes on, and ends with status 1.
    pub failure: Option<String>,
}

impl Output {
    pub(super) fn exported(game: &PgnGame) -> Self {
        let text = game.export();
        let failure = text.is_none().then(|| DiagnosticKind::TooLongToExport.localized());
        Self { text: text.unwrap_or_default(), failure }
    }
}

pub(super) fn check(arguments: &FileArguments) -> Result<(), CliError> {
    for_each_game(arguments, false, |number, Entry { game, error, .. }| {
        let header =
            if number == 1 { "game\tstatus\tplies\twhite\tblack\tresult\tfinal_fen\n" } else { "" };
        let [white, black] = Color::ALL.map(|color| cell(game.tags.player(color).unwrap_or("?")));
        let text = if error.is_some() {
            format!("{header}{number}\terror\t\t{white}\t{black}\t\t\n")
        } else {
            let (end, result) = (game.main_line(), result_text(game.score));
            let (plies, fen) = (end.plies(), end.board().fen());
            format!("{header}{number}\tok\t{plies}\t{white}\t{black}\t{result}\t{fen}\n")
        };
        Output { text, failure: None }
    })
}

/// An apostrophe keeps a spreadsheet from taking the text for a formula, or for a quoted cell.
fn cell(text: &str) -> Cow<'_, str> {
    if text.starts_with(['=', '+', '-', '@', '"']) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

pub(super) fn export(arguments: &FileArguments) -> Result<(), CliError> {
    for_each_game(arguments, false, |_, entry| match entry.error {
        Some(_) => Output::default(),
        None => Output::exported(&entry.game),
    })
}

/// Prints what `output_of` makes of each game and its number. Where that `is_slow`, each game is
/// printed at once and has its own bar.
pub(super) fn for_each_game(
    arguments: &FileArguments,
    is_slow: bool,
    mut output_of: impl FnMut(u64, &Entry) -> Output,
) -> Result<(), CliError> {
    let (path, variant) = (arguments.file.as_path(), arguments.variant()?);
    let name = if path == "-" { "<stdin>".into() } else { display_path(path) };
    let about_file = |cause: String| {
        CliError::Message(say!("file-trouble", name = name.as_str(), cause = cause))
    };
    let unreadable = |error: io::Error| about_file(error.to_string());
    let (source, length) = open(path).map_err(unreadable)?;
    let bar = if is_slow { ProgressBar::hidden() } else { progress_bar(length) };
    let mut reader = Reader::new(bar.wrap_read(source)).assuming(variant);
    // Whole games are printed at a time, so that the bar never draws over half a line.
    let mut out = Vec::new();
    let flush = |out: &mut Vec<u8>| bar.suspend(|| io::stdout().write_all(&std::mem::take(out)));
    let report = |(line, column): (u64, u64), label: String, cause: String| {
        bar.suspend(|| print_error(format_args!("{name}:{line}:{column}: {label}: {cause}")));
    };

    let (mut games, mut all_good) = (0, true);
    loop {
        let entry = reader.next().transpose();
        if out.len() >= BATCH || !matches!(entry, Ok(Some(_))) {
            flush(&mut out)?;
        }
        for warning in reader.warnings() {
            report((warning.line, warning.column), say!("warning"), warning.kind.localized());
        }
        let Some(entry) = entry.map_err(unreadable)? else { break };
        games += 1;
        let Output { text, failure } = output_of(games, &entry);
        let error = entry.error.map(|it| ((it.line, it.column), it.kind.localized()));
        if let Some((place, cause)) = error.or(failure.map(|cause| ((entry.line, 1), cause))) {
            report(place, say!("game-number", number = games), cause);
            all_good = false;
        }
        out.extend(text.into_bytes());
        if is_slow {
            flush(&mut out)?;
        }
    }
    bar.finish_and_clear();
    match games {
        0 => Err(about_file(say!("damage-no-game"))),
        _ if all_good => Ok(()),
        _ => Err(CliError::Status(1)),
    }
}

/// The source, and its length if that is known.
pub(super) fn open(path: &Path) -> io::Result<(Box<dyn Read>, Option<u64>)> {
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
