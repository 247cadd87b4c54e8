//! The HTTP server, on one thread. docs/guest.md states its routes and its limits.

mod connections;
mod files;
mod guards;
mod guest_list;
mod letters;
mod limits;
mod room;
mod routes;
mod running;

pub(super) use letters::{Failure, News, Order};
pub(super) use running::{Server, Terms};
