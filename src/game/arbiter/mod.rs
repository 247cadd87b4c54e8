//! Dead positions, flag falls and resignations, judged off the frame's thread.
//!
//! A search cannot be interrupted, so what bounds them is that there are three workers: one for
//! the quick test, one for the full search of the newest position, and one for rulings.

mod dead_positions;
mod rulings;
mod solver;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<solver::Solver>().add_plugins((dead_positions::plugin, rulings::plugin));
}
