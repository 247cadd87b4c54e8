//! The command line: its arguments, its subcommands, and opening the window.

mod arguments;
mod error;
mod evening;
mod launch;
mod manual;
mod perft;
mod pgn_files;
mod picture;
mod position;
mod review;
mod window;

use std::{env, io, path::Path, process::ExitCode};

use arguments::{Arguments, Subcommand};
use error::CliError;

use crate::{engine::uci, i18n::Language};

/// Runs the `offhand` program with this process's arguments.
pub fn run() -> ExitCode {
    // Windows gives a windowed program no console, so it asks for the one that it was started from.
    // Handles that have been redirected stay as they are.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    if is_named_as_an_engine() {
        return serve_uci().map_or_else(CliError::report, |()| ExitCode::SUCCESS);
    }
    let arguments = Arguments::from_process();
    match arguments.window.language() {
        Ok(language) => language.into_iter().for_each(Language::adopt),
        Err(failure) => return failure.report(),
    }
    let done = match arguments.subcommand {
        None => window::open(&arguments.window),
        Some(Subcommand::Position(arguments)) => position::run(&arguments),
        Some(Subcommand::Perft(arguments)) => perft::run(&arguments),
        Some(Subcommand::Check(arguments)) => pgn_files::check(&arguments),
        Some(Subcommand::Export(arguments)) => pgn_files::export(&arguments),
        Some(Subcommand::Review(arguments)) => review::run(&arguments),
        Some(Subcommand::Picture(arguments)) => picture::run(&arguments),
        Some(Subcommand::Manual { shell }) => manual::print(shell),
        Some(Subcommand::Uci) => serve_uci(),
    };
    done.map_or_else(CliError::report, |()| ExitCode::SUCCESS)
}

/// Some chess programs take only an engine's path, so a link or a copy named `offhand-uci` is one.
fn is_named_as_an_engine() -> bool {
    let line = Vec::from_iter(env::args_os());
    matches!(&line[..], [name] if Path::new(name).file_stem().is_some_and(|it| it == "offhand-uci"))
}

fn serve_uci() -> Result<(), CliError> {
    uci::serve(io::stdin().lock(), io::stdout()).map_err(CliError::Output)
}
