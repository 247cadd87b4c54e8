//! The command line: its arguments, its subcommands, and opening the window.

mod arguments;
mod perft;
mod pgn_files;
mod position;
mod window;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

pub(crate) use arguments::WindowArguments;
use arguments::{Arguments, Subcommand};
use clap::Parser;

use crate::{
    notation::{Fen, printable},
    rules::Board,
};

/// Runs the `offhand` program with this process's arguments.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let done = match arguments.subcommand {
        None => window::open(arguments.window),
        Some(Subcommand::Position(arguments)) => position::run(&arguments),
        Some(Subcommand::Perft(arguments)) => perft::run(&arguments),
        Some(Subcommand::Check { file }) => pgn_files::check(&file),
        Some(Subcommand::Export { file }) => pgn_files::export(&file),
    };
    match done {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => {
            complain(format_args!("offhand: cannot write the output: {error}"))
        }
        Err(Failure::Message(message)) => complain(format_args!("offhand: {message}")),
        Err(Failure::Status(status)) => return status.into(),
    }
    ExitCode::FAILURE
}

/// Why the exit status is not 0.
#[derive(Debug)]
enum Failure {
    Message(String),
    Output(io::Error),
    /// There is nothing more to say.
    Status(u8),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn complain(line: impl Display) {
    let _ = io::stderr().write_all((printable(&line.to_string()) + "\n").as_bytes());
}

/// The board that `--fen` and `--chess960` describe, with warnings about the FEN.
fn read_board(fen: Option<&str>, chess960: bool) -> Result<Fen, String> {
    let standard = Board::default().fen();
    Fen::parse(fen.unwrap_or(&standard), chess960).map_err(|cause| {
        format!("bad FEN: {cause}. A FEN looks like \"{standard}\", quotes included")
    })
}

fn warn_of(warnings: &[String]) {
    warnings.iter().for_each(|warning| complain(format_args!("offhand: warning: {warning}")));
}
