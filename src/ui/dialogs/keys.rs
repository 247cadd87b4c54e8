//! The list of keys.

use bevy::prelude::*;

use super::{
    DialogRequest,
    frame::{answers, card, scrolling},
};
use crate::{
    ui::widgets::{Look, button, column, label, row},
    view::theme::{MUTED, TEXT},
};

const KEYS: [(&str, &str); 18] = [
    ("Nf3, g1f3, 0-0", "Type a move; Enter plays it"),
    ("←  →  Home  End", "Step through the game"),
    ("↑  ↓  PgUp  PgDn", "Scroll a dialog or a comment"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Space", "Pause or resume the clocks"),
    ("Ctrl+D, Ctrl+R", "Offer or claim a draw, resign"),
    ("Ctrl+F", "Flip the board"),
    ("Ctrl+N", "New game"),
    ("Ctrl+G", "Saved games"),
    ("Ctrl+O, Ctrl+S", "Open a file, save a copy"),
    ("Ctrl+C, Ctrl+Shift+C", "Copy the PGN, the FEN"),
    ("Ctrl+V", "Paste a PGN or a FEN"),
    ("Ctrl+,", "Settings"),
    ("Tab, Shift+Tab", "Go to the next or previous control"),
    ("Esc", "Cancel"),
    ("Right-drag, right-click", "Draw an arrow, a circle"),
    ("F11", "Full screen"),
    ("F1", "This list"),
];

pub(super) fn spawn(backdrop: &mut EntityCommands) {
    let rows = KEYS.map(|(keys, meaning)| {
        let keys =
            if cfg!(target_os = "macos") { keys.replace("Ctrl", "Cmd") } else { keys.into() };
        let keys =
            (Node { width: px(180), ..column(0.0) }, children![label(&keys, 14.0, 500, TEXT)]);
        (row(8.0), children![keys, label(meaning, 14.0, 400, MUTED)])
    });
    let footer =
        children![answers(120.0, children![button("Done", Look::Primary, DialogRequest::Close)])];
    backdrop.with_child(card(
        "Keys",
        500.0,
        scrolling(9.0, Children::spawn(SpawnIter(rows.into_iter()))),
        footer,
    ));
}
