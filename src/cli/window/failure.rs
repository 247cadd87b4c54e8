//! Telling someone who has no terminal why there is no window.

use std::io::{self, IsTerminal};

use rfd::{MessageDialog, MessageLevel};

use crate::text::{capitalised, printable};

/// Whether nobody will read standard error. A script that captures it must never wait for a dialog.
pub(super) fn is_from_launcher() -> bool {
    let has_terminal = io::stdin().is_terminal() || io::stderr().is_terminal();
    !has_terminal && goes_unread()
}

#[cfg(unix)]
fn goes_unread() -> bool {
    use std::{env, os::unix::fs::FileTypeExt};

    /// Launchers set one of these, or else send standard error nowhere.
    const LAUNCHERS_VARIABLES: [&str; 3] =
        ["DESKTOP_STARTUP_ID", "XDG_ACTIVATION_TOKEN", "GIO_LAUNCHED_DESKTOP_FILE"];

    let Ok(kind) = std::fs::metadata("/dev/stderr").map(|it| it.file_type()) else { return true };
    let is_announced = LAUNCHERS_VARIABLES.iter().any(|name| env::var_os(name).is_some());
    let is_journal = kind.is_socket() && env::var_os("JOURNAL_STREAM").is_some();
    kind.is_char_device() || is_journal || is_announced && !kind.is_fifo()
}

/// A windowed program that is started by a click has no standard error at all.
#[cfg(windows)]
fn goes_unread() -> bool {
    use std::os::windows::io::AsRawHandle;

    io::stderr().as_raw_handle().is_null()
}

/// Waits until it has been read. On Linux it needs zenity.
pub(super) fn show_in_dialog(message: &str) {
    let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("Offhand");
    dialog.set_description(capitalised(&printable(message))).show();
}
