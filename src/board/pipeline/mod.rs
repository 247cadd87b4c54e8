//! The pointer's way to a move, a file for each stage. The last stage is the move system, which
//! applies the request, in `game/move_system.rs`.
//!
//! ```text
//! pointer ─ picking ─▶ SelectionEvent ─ selection ─▶ Selected
//! Selected ─ move generation ─▶ AvailableMove entities
//! a pick on an AvailableMove ─ selection ─▶ GameRequest ─ move system ─▶ Game
//! ```

mod markers;
mod move_generation;
mod picking;
mod selection;

use bevy::prelude::*;

pub(crate) use markers::InPocket;
pub use markers::{AvailableMove, Selected};
pub use picking::SelectionEvent;
pub(crate) use picking::{BoardPointer, KeepsSelection, board_pressed, pick};
pub(crate) use selection::pickable_color;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((picking::plugin, selection::plugin, move_generation::plugin));
}
