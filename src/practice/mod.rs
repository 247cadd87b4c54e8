//! Drills: which there are, and how one is going. Like the computer, it only reads the game.

mod catalogue;
mod judge;
mod progress;

pub(crate) use catalogue::{DRILLS, setup_for};
pub(crate) use judge::Verdict;
pub(crate) use progress::{Progress, plugin};
