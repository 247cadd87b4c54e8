//! The system's own dialogs for opening a file and saving a copy, on another thread.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{UiPhase, transfer::Transfer};
use crate::{
    play::{Game, Mailbox, Notices, Opener, Waker},
    store::{replace, shown},
};

/// `rfd` answers "no dialog here" as it answers "cancelled", only sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

const CANNOT_OPEN: &str = "This system has no file dialog. Drop a file on the window, paste its text with Ctrl+V, \
                           or start with: offhand FILE.pgn";
const CANNOT_SAVE: &str = "This system has no file dialog. Copy the PGN with Ctrl+C, or take the game's file from \
                           the data folder.";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileDialog>().init_resource::<Mailbox<Answer>>();
    app.add_systems(Update, (take_answer, show_dialog).chain().in_set(UiPhase::Act));
}

#[derive(Resource, Default)]
pub(super) struct FileDialog {
    pub is_open: bool,
}

enum Answer {
    Open(PathBuf),
    Notice(String),
    Cancelled,
}

fn show_dialog(
    mut transfers: MessageReader<Transfer>,
    (game, opener, waker): (Res<Game>, Res<Opener>, Res<Waker>),
    answers: Res<Mailbox<Answer>>,
    mut dialog: ResMut<FileDialog>,
    mut notices: ResMut<Notices>,
) {
    for transfer in transfers.read() {
        let has_desktop = waker.has_window();
        let shown = match transfer {
            _ if dialog.is_open => continue,
            Transfer::OpenFile => answers.post_from_thread(move || {
                ask(has_desktop, CANNOT_OPEN, |dialog| {
                    dialog.add_filter("All files", &["*"]).pick_file().map(Answer::Open)
                })
            }),
            Transfer::SaveCopy => {
                let (pgn, opened): (_, Vec<PathBuf>) =
                    (game.pgn(), opener.opened_files().map(Into::into).collect());
                answers.post_from_thread(move || {
                    ask(has_desktop, CANNOT_SAVE, |dialog| {
                        Some(Answer::Notice(save_copy(
                            &dialog.set_file_name("game.pgn").save_file()?,
                            &pgn,
                            &opened,
                        )))
                    })
                })
            }
            Transfer::CopyPgn | Transfer::CopyFen | Transfer::Paste => continue,
        };
        dialog.is_open = shown.map_err(|cause| notices.add(cause)).is_ok();
    }
}

fn ask(
    has_desktop: bool,
    without_dialog: &str,
    show: impl FnOnce(rfd::FileDialog) -> Option<Answer>,
) -> Answer {
    let began = Instant::now();
    let answer = has_desktop
        .then(|| show(rfd::FileDialog::new().add_filter("Chess games", &["pgn", "PGN", "fen"])));
    answer.flatten().unwrap_or_else(|| {
        let was_seen = has_desktop && began.elapsed() > QUICKEST_CANCEL;
        if was_seen { Answer::Cancelled } else { Answer::Notice(without_dialog.into()) }
    })
}

/// Returns what to tell the player.
fn save_copy(path: &std::path::Path, pgn: &str, opened: &[PathBuf]) -> String {
    if opened.iter().any(|opened| same_file::is_same_file(opened, path).unwrap_or(false)) {
        return format!(
            "Not saved: {} was opened here, and is never written to. Choose another name.",
            shown(path)
        );
    }
    match replace(path, pgn) {
        Ok(()) => format!("Saved a copy as {}", shown(path)),
        Err(error) => format!("{} could not be saved: {error}", shown(path)),
    }
}

fn take_answer(
    answers: Res<Mailbox<Answer>>,
    mut dialog: ResMut<FileDialog>,
    mut opener: ResMut<Opener>,
    mut notices: ResMut<Notices>,
) {
    for answer in answers.collect() {
        dialog.is_open = false;
        match answer {
            Answer::Open(path) => opener.open_file(path),
            Answer::Notice(notice) => notices.add(notice),
            Answer::Cancelled => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_copy_is_saved_anywhere_but_over_an_opened_file() {
        let folder = tempfile::tempdir().unwrap();
        let (opened, other) = (folder.path().join("opened.pgn"), folder.path().join("other.pgn"));
        fs::write(&opened, "1. d4 *").unwrap();
        let opened_files = [opened.clone()];

        assert!(
            save_copy(&folder.path().join("./opened.pgn"), "1. e4 *", &opened_files)
                .starts_with("Not saved")
        );
        assert!(save_copy(&other, "1. e4 *", &opened_files).starts_with("Saved"));

        assert_eq!(fs::read_to_string(opened).unwrap(), "1. d4 *");
        assert_eq!(fs::read_to_string(other).unwrap(), "1. e4 *");
    }
}
