//! The computer's chess: search, evaluation, ten levels, and UCI in both directions.

mod adviser;
mod evaluation;
mod exchange;
mod human;
mod limits;
mod player;
mod search;
mod situation;
mod strength;
#[cfg(test)]
mod tests;
#[cfg(feature = "unstable-tuning")]
pub mod tuning;
pub(crate) mod uci;
mod value;

pub(crate) use adviser::{Adviser, glance_at};
pub(crate) use exchange::{exchange, worth};
pub(crate) use limits::{Budget, Limits};
pub(crate) use player::{Decision, Player};
pub(crate) use search::{Report, Searcher, Variation, ask_for_way};
pub(crate) use situation::Situation;
pub(crate) use uci::{Program, ProgramFault};
pub(crate) use value::Value;

/// The bytes of stack that a thread needs to search, with room for an unoptimised build.
pub(crate) const SEARCH_STACK: usize = 16 << 20;
