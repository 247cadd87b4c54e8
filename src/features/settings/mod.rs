//! The settings dialog. Each change takes effect, and is saved, at once.

mod change;
mod dialog;
mod tiles;

pub(crate) use dialog::plugin;

pub(crate) use {change::SETTINGS, dialog::MORE_SETTINGS};
