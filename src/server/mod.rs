//! The phones' HTTP server, on one thread. It authenticates, limits and forwards, and knows no game.
//! docs/guest.md states its routes and its limits.

mod addresses;
mod connections;
mod devices;
mod guards;
mod limits;
mod listener;
mod messages;
mod public_url;
mod rate_limits;
mod routes;
mod state;
mod thread;
mod tokens;
mod updates;

pub(crate) use guards::POLICY;
pub(crate) use limits::GONE_AFTER;
pub(crate) use listener::{Addresses, ServerError};
pub(crate) use messages::{
    Admission, Call, Reply, ReplySender, ServerCommand, ServerConfig, ServerEvent, Stamp,
};
pub(crate) use public_url::PublicUrl;
pub(crate) use thread::Server;
pub(crate) use tokens::{is_same, is_token, new_secret};
