//! A link that works from anywhere, by way of someone else's program and someone else's servers.

mod anywhere;
mod service;
mod supervisor;
#[cfg(all(test, unix))]
mod tests;

pub(crate) use anywhere::plugin;
