//! Chess as text: FEN, moves, PGN, clocks and plain sentences. No Bevy.

mod clock_text;
mod ending_names;
mod fen;
mod move_reading;
mod move_writing;
pub mod pgn;
mod plain_text;
pub mod sentences;

pub use clock_text::{clock_face, next_tick, parse_reading, reading_text};
pub use fen::{Fen, FenError};
pub use move_reading::{BadMove, MoveError};
pub use plain_text::{name_key, one_line, parse_name, printable, shorten};
