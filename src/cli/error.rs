//! Why the exit status is not 0, and saying so.

use std::{
    fmt::{self, Display},
    io::{self, Write},
    process::ExitCode,
};

use crate::{
    i18n::{Localize, say},
    notation::FenWarning,
    rules::Board,
    storage::SetupError,
    text::{printable, without_isolates},
};

#[derive(Debug)]
pub(super) enum CliError {
    /// The flags describe no game.
    Setup(SetupError),
    /// Anything else that is wrong with the input or the system, in words.
    Message(String),
    Output(io::Error),
    /// There is nothing more to say.
    Status(u8),
}

impl CliError {
    pub(super) fn report(self) -> ExitCode {
        match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Self::Status(status) => status.into(),
            failure => {
                print_error(format_args!("offhand: {failure}"));
                ExitCode::FAILURE
            }
        }
    }
}

impl Display for CliError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Setup(SetupError::Fen(cause)) => {
                let fault = say!("bad-fen", cause = cause.localized());
                say!("fen-example", fault = fault, example = Board::default().fen())
            }
            Self::Setup(cause) => cause.localized(),
            Self::Message(message) => message.clone(),
            Self::Output(error) => say!("cannot-write-output", cause = error.to_string()),
            Self::Status(status) => status.to_string(),
        })
    }
}

impl From<io::Error> for CliError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub(super) fn print_error(line: impl Display) {
    let _ =
        io::stderr().write_all((printable(&without_isolates(&line.to_string())) + "\n").as_bytes());
}

pub(super) fn warn_of(warnings: &[FenWarning]) {
    for warning in warnings {
        print_error(format_args!("offhand: {}: {}", say!("warning"), warning.localized()));
    }
}
