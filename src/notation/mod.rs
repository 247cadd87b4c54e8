//! Chess as text: FEN, moves, PGN, clocks and plain sentences. No Bevy.

mod chess960_number;
mod clock_text;
mod ending_names;
mod fen;
mod move_reading;
mod move_writing;
pub(crate) mod pgn;
mod plain_text;
pub(crate) mod sentences;

pub(crate) use clock_text::{clock_face, next_tick, parse_reading, reading_text};
pub(crate) use fen::Fen;
pub use fen::FenError;
pub(crate) use move_reading::BadMove;
pub use move_reading::MoveError;
pub(crate) use plain_text::{name_key, one_line, parse_name, printable, shorten};
