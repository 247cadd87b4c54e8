//! Portable Game Notation.
//!
//! Reading runs `decoder` (bytes to text), `lexer` (text to tokens) and `parser` (tokens to one
//! game), driven through a stream by `reader`. `writer` gives the export format.

mod bughouse;
mod comments;
mod decoder;
mod diagnostic;
mod dialect;
mod game;
mod glyphs;
mod lexer;
mod mixed_encodings;
mod parser;
mod reader;
mod strokes;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_guessing;
#[cfg(test)]
mod tests_of_pasting;
mod writer;

pub(crate) use bughouse::PARTNER_TAGS;
pub(crate) use diagnostic::{Diagnostic, DiagnosticKind};
pub(crate) use game::{DEPTH_LIMIT, PLY_LIMIT, PgnGame, TAG_LIMIT, TEXT_LIMIT, result_text};
pub(crate) use glyphs::sign_of;
pub(crate) use reader::{Entry, Reader};
