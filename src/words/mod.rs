//! Everything that is said to a person. The words are Fluent messages in `assets/words/`, and this
//! folder chooses among them for the data of the folders above.

mod catalogue;
pub(crate) mod drills;
pub(crate) mod endings;
mod errors;
pub(crate) mod players;
pub(crate) mod refusals;
pub(crate) mod review;

pub(crate) use catalogue::{CATALOGUE, say};
