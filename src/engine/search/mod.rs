//! Alpha-beta search with iterative deepening, on one thread.

mod history;
mod ordering;
mod quiescence;
mod root;
mod state;
mod table;
mod tree;
mod variants;

pub(crate) use root::{Report, Searcher, Variation};
