//! Everything beyond two people and a board. Each folder is one plugin, listed in `plugin.rs`.
//!
//! A feature may use what another exports, but must run without that one's plugin.

pub(crate) mod coach;
pub(crate) mod computer;
pub(crate) mod editor;
pub(crate) mod ending;
pub(crate) mod evening;
pub(crate) mod guest;
pub(crate) mod learn;
pub(crate) mod library;
pub(crate) mod new_game;
pub(crate) mod opening_name;
pub(crate) mod people;
pub(crate) mod players;
pub(crate) mod review;
pub(crate) mod room;
pub(crate) mod screen_reader;
pub(crate) mod settings;
pub(crate) mod share;
pub(crate) mod sound;
pub(crate) mod teams;
#[cfg(test)]
mod tests;
pub(crate) mod tunnel;
pub(crate) mod typed_moves;
