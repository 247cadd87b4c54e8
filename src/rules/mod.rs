//! Chess itself. No I/O, no text, and nothing from Bevy but the `Component` derive.

pub(crate) mod attacks;
mod bitboard;
mod board;
mod board_draft;
mod castling;
mod castling_rights;
#[cfg(test)]
pub(crate) mod fog_fixture;
mod history;
mod key;
mod king_safety;
mod material;
mod move_generation;
mod moves;
mod outcome;
mod perft;
mod piece;
mod pocket;
mod position;
mod premoves;
mod pseudo_legal;
mod refusal;
mod sinks;
mod starts;
mod validation;
mod variant;
mod view;
mod winnability;

pub(crate) use bitboard::Bitboard;
pub use board::Board;
pub(crate) use board_draft::BoardDraft;
pub(crate) use castling::CastlingSide;
pub(crate) use history::{History, MoveNumber, NodeId, Step};
pub(crate) use key::key_of;
pub use moves::Move;
pub(crate) use moves::{MAX_MOVES, MoveList, Special};
pub(crate) use outcome::{Ending, Outcome, Score};
pub(crate) use piece::{ByColor, Piece, PlacedPiece};
pub use piece::{Color, PieceKind};
pub(crate) use pocket::Pocket;
pub use position::Position;
pub(crate) use refusal::{LostCastling, Refusal};
pub(crate) use validation::InvalidPosition;
pub(crate) use variant::{CHECKS_TO_WIN, Variant};
pub(crate) use view::Viewer;
pub(crate) use winnability::{Effort, SOLVER_STACK, Winnability, is_dead, winnability};
