//! The ways in which a game comes into the window or goes out.

use bevy::prelude::*;

#[derive(Message, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Transfer {
    CopyPgn,
    CopyFen,
    CopyLink,
    Paste,
    OpenFile,
    SaveCopy,
}
