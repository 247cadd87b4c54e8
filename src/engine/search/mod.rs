//! Alpha-beta search with iterative deepening, on one thread.

mod courtesy;
mod experience;
mod ordering;
mod quiescence;
mod root;
mod state;
mod table;
mod tree;

pub(crate) use courtesy::ask_for_way;
pub(crate) use root::{Report, Searcher, Variation};
