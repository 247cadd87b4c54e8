//! Chess itself. No I/O, no text, and nothing from Bevy but the `Component` derive.

pub(crate) mod attacks;
mod board;
mod castling;
mod history;
mod key;
mod king_safety;
mod material;
mod move_generation;
mod moves;
mod outcome;
mod perft;
mod piece;
mod position;
mod premoves;
mod refusal;
mod sinks;
mod sketch;
mod squares;
mod starts;
mod validation;
#[cfg(target_arch = "x86_64")]
mod vector_count;
mod winnability;

pub use board::Board;
pub(crate) use castling::Wing;
pub(crate) use history::{History, MoveNumber, NodeId, Step};
pub(crate) use key::key_of;
pub use moves::Move;
pub(crate) use moves::Special;
pub(crate) use outcome::{Ending, Outcome, Score};
pub(crate) use piece::{ByColor, Man, Piece};
pub use piece::{Color, PieceKind};
pub use position::Position;
pub(crate) use refusal::{Forfeit, Refusal};
pub(crate) use sketch::Sketch;
pub(crate) use squares::Squares;
pub(crate) use validation::Impossible;
pub(crate) use winnability::{Effort, Prospect, SEARCH_STACK, is_dead, prospect};
