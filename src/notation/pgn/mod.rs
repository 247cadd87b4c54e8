//! Portable Game Notation.
//!
//! Reading runs `decoder` (bytes to text), `lexer` (text to tokens) and `parser` (tokens to one
//! game), driven through a stream by `reader`. `writer` gives the export format.

mod decoder;
mod game;
mod glyphs;
mod lexer;
mod parser;
mod reader;
mod tags;
#[cfg(test)]
mod tests;
mod writer;

pub(crate) use game::{Line, Node, PgnGame, result_text};
pub(crate) use reader::{Entry, Reader, Remark};
pub(crate) use tags::Tags;

/// Bytes of text in one game.
const TEXT_LIMIT: usize = 4 << 20;
/// Half-moves in a game's main line.
pub(crate) const PLY_LIMIT: usize = 20_000;
const DEPTH_LIMIT: usize = 256;
const TAG_LIMIT: usize = 1_000;
