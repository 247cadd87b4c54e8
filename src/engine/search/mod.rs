//! Alpha-beta search with iterative deepening, on one thread.

mod experience;
mod ordering;
mod quiescence;
mod root;
mod state;
mod table;
mod tree;

pub(crate) use root::{Report, Searcher, Variation};
