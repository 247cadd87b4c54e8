//! A game as it is written down: who plays, on what terms, and the tree of its moves.

mod clock;
mod drill;
mod evening_game;
mod exercise;
mod level;
mod odds;
mod partner;
mod scoresheet;
mod seat;
mod setup;
mod tags;
mod tree;
mod variations;

pub(crate) use clock::{Bonus, Stage, TimeControl};
pub(crate) use drill::{Drill, Goal};
pub(crate) use evening_game::EveningGame;
pub(crate) use exercise::Exercise;
pub(crate) use level::Level;
pub(crate) use odds::{Handicap, Odds};
pub(crate) use partner::{MatchBoards, PartnerBoard, PartnerMove};
pub(crate) use scoresheet::{Declaration, Origin, Scoresheet};
pub(crate) use seat::{Aids, End, Guest, NAME_LIMIT, Occupant, Opponent, Seat, Team};
pub(crate) use setup::Setup;
pub(crate) use tags::{ROSTER, Tags};
pub(crate) use tree::{GameTree, Links, MARKS, Notes};
