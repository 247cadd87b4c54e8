//! Choosing a file in the system's dialog.

mod request;
mod system_dialog;

pub use request::FileChosen;
pub(crate) use request::{ChooseFile, FileFilter, ReopensAfterFileDialog};
pub(super) use system_dialog::plugin;
