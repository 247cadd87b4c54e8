//! The HTTP server, on one thread. docs/guest.md states its routes and its limits.

mod connections;
mod downloads;
mod files;
mod guards;
mod limits;
mod listener;
mod lobby;
mod messages;
mod phones;
mod puzzles;
mod rate_limits;
mod routes;
mod seating;
mod sessions;
mod state;
#[cfg(test)]
mod tests;
mod thread;
mod tokens;
mod updates;

pub(super) use messages::{
    Attendance, ClaimAnswer, ServerAccess, ServerCommand, ServerError, ServerEvent,
};
pub(super) use phones::{Identity, PhoneId, PhoneStatus};
pub(super) use thread::{Server, ServerConfig};
