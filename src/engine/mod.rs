//! The computer's chess: search, evaluation, ten levels, and UCI in both directions.

mod analyser;
mod evaluation;
mod exchange;
mod fog;
mod human;
mod limits;
mod player;
mod position;
mod quick_search;
mod search;
mod strength;
#[cfg(test)]
mod tests;
#[cfg(feature = "unstable-tuning")]
pub mod tuning;
pub(crate) mod uci;
mod value;
mod variant_levels;

pub(crate) use analyser::{Analyser, quick_search_at};
pub(crate) use exchange::{exchange, worth};
pub(crate) use fog::FogView;
pub(crate) use limits::{Budget, Limits};
pub(crate) use player::{Decision, Player};
pub(crate) use position::EnginePosition;
pub(crate) use quick_search::{best_reply, quick_search};
pub(crate) use search::{Report, Searcher, Variation};
pub(crate) use uci::{UciEngine, UciError};
pub(crate) use value::Value;

/// The bytes of stack that a thread needs to search, with room for an unoptimised build.
pub(crate) const SEARCH_STACK: usize = 16 << 20;
