//! The Universal Chess Interface: serving our engine, and driving someone else's.

mod client;
mod commands;
mod process;
mod server;

pub(crate) use client::{Program, ProgramFault};
pub(crate) use server::serve;
