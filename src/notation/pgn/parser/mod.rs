//! Reads one game from the front of a text.

mod bpgn;
mod game;
mod guessing;
mod header;
mod movetext;
mod numbering;
mod position_line;
mod start;
mod state;
mod variations;
mod words;

pub(super) use game::{Parsed, parse};
pub(super) use state::OffsetDiagnostic;
