//! Chess as text for programs: FEN, moves, PGN and clocks. Errors are data, which `i18n` puts into words.

mod clock_text;
mod fen;
mod fen_checks;
mod fen_fields;
mod fen_pockets;
mod keys;
mod move_reading;
mod move_writing;
pub(crate) mod pgn;

pub(crate) use clock_text::{
    ClockFault, clock_face, next_tick, parse_reading, reading_text, whole_clock_face,
};
pub use fen::FenError;
pub(crate) use fen::{Fen, FenFault, FenWarning};
pub(crate) use move_reading::BadMove;
pub use move_reading::MoveError;
