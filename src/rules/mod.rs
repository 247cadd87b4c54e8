//! Chess itself. No I/O, no text, and nothing from Bevy but the `Component` derive.

mod attacks;
mod board;
mod castling;
mod clock;
mod history;
mod king_safety;
mod material;
mod move_generation;
mod moves;
mod odds;
mod outcome;
mod perft;
mod piece;
mod position;
mod refusal;
mod scoresheet;
mod setup;
mod squares;
mod validation;
mod winnability;

pub use board::Board;
pub use castling::Wing;
pub use clock::{Bonus, Stage, TimeControl};
pub use history::{History, MoveNumber};
pub use moves::{Move, Special};
pub use odds::{Handicap, Odds};
pub use outcome::{Ending, Outcome, Score};
pub use piece::{ByColor, Color, Man, Piece, PieceKind};
pub use position::Position;
pub use refusal::{Forfeit, Refusal};
pub use scoresheet::{Declaration, Scoresheet, Turn};
pub use setup::{NAME_LIMIT, Setup};
pub use squares::Squares;
pub use validation::Impossible;
pub use winnability::{Effort, Prospect, SEARCH_STACK, is_dead, prospect};
