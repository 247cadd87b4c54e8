//! The system's own dialogs for opening a file and saving a copy, on another thread.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::WindowFocused};

use super::{
    phase::UiPhase,
    state::{dialog::Dialog, transfer::Transfer},
};
use crate::{
    game::{Game, Notices, Opener},
    runtime::{Waker, Worker},
    store::replace,
    text::shown,
    words::say,
};

/// `rfd` answers "no dialog here" as it answers "cancelled", but often sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let has_desktop = app.world().resource::<Waker>().has_window();
    app.insert_resource(SystemDialog::new(app.world(), "file dialog", move |question, _| {
        ask(question, has_desktop)
    }));
    app.init_resource::<Visit>();
    app.add_systems(Update, (take_answer, show_dialog).chain().in_set(UiPhase::Act));
}

type SystemDialog = Worker<Question, Answer>;

enum Question {
    Open,
    /// With the files that must not be written to.
    Save {
        pgn: String,
        opened: Vec<PathBuf>,
    },
}

enum Answer {
    Open(PathBuf),
    Saved(Result<PathBuf, String>),
    /// With the other ways to do the same.
    NoFile {
        instead: String,
        was_at_once: bool,
    },
}

/// What is known of the dialog asked for last.
#[derive(Resource, Default)]
struct Visit {
    /// Ours, which comes back afterwards.
    covered: Dialog,
    /// A dialog that really opens takes the keyboard from our window.
    took_focus: bool,
}

/// Our own dialog covers the board meanwhile, and closing it ends a wait that the system never would.
fn show_dialog(
    mut transfers: MessageReader<Transfer>,
    (game, opener): (Res<Game>, Res<Opener>),
    (mut system_dialog, mut visit, mut dialog): (
        ResMut<SystemDialog>,
        ResMut<Visit>,
        ResMut<Dialog>,
    ),
) {
    for transfer in transfers.read() {
        system_dialog.ask_afresh(match transfer {
            Transfer::OpenFile => Question::Open,
            Transfer::SaveCopy => Question::Save {
                pgn: game.pgn(),
                opened: opener.opened_files().map(Into::into).collect(),
            },
            Transfer::CopyPgn | Transfer::CopyFen | Transfer::CopyLink | Transfer::Paste => {
                continue;
            }
        });
        let covered = std::mem::replace(&mut *dialog, Dialog::Waiting);
        *visit = Visit {
            covered: if covered == Dialog::Games { covered } else { Dialog::None },
            took_focus: false,
        };
    }
}

fn ask(question: Question, has_desktop: bool) -> Answer {
    let began = Instant::now();
    let dialog = has_desktop
        .then(|| rfd::FileDialog::new().add_filter(say!("chess-games"), &["pgn", "PGN", "fen"]));
    let (answer, instead) = match question {
        Question::Open => {
            let path =
                dialog.and_then(|dialog| dialog.add_filter(say!("all-files"), &["*"]).pick_file());
            (path.map(Answer::Open), say!("open-instead"))
        }
        Question::Save { pgn, opened } => {
            let path = dialog.and_then(|dialog| dialog.set_file_name("game.pgn").save_file());
            (
                path.map(|path| Answer::Saved(save_copy(&path, &pgn, &opened).map(|()| path))),
                say!("save-instead"),
            )
        }
    };
    answer.unwrap_or(Answer::NoFile {
        instead,
        was_at_once: !has_desktop || began.elapsed() < QUICKEST_CANCEL,
    })
}

/// The error is what to tell the player.
fn save_copy(path: &Path, pgn: &str, opened: &[PathBuf]) -> Result<(), String> {
    if opened.iter().any(|opened| same_file::is_same_file(opened, path).unwrap_or(false)) {
        return Err(say!("copy-over-opened-file", path = shown(path)));
    }
    replace(path, pgn.as_bytes())
        .map_err(|error| say!("copy-not-saved", path = shown(path), cause = error.to_string()))
}

fn take_answer(
    mut focus_changes: MessageReader<WindowFocused>,
    (mut system_dialog, mut visit, mut dialog): (
        ResMut<SystemDialog>,
        ResMut<Visit>,
        ResMut<Dialog>,
    ),
    mut opener: ResMut<Opener>,
    mut notices: ResMut<Notices>,
) {
    visit.took_focus |= focus_changes.read().filter(|change| !change.focused).count() > 0;
    for answer in system_dialog.answers() {
        if *dialog == Dialog::Waiting {
            *dialog = visit.covered;
        }
        match answer {
            Answer::Open(path) => opener.open_file(path),
            Answer::Saved(Ok(path)) => notices.confirm(say!("copy-saved", path = shown(&path))),
            Answer::Saved(Err(cause)) => notices.add(cause),
            Answer::NoFile { instead, was_at_once: true } => {
                notices.add(say!("no-file-dialog", instead = instead))
            }
            Answer::NoFile { instead, .. } if !visit.took_focus => {
                notices.add(say!("file-dialog-failed", instead = instead));
            }
            Answer::NoFile { .. } => {}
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
                .is_err_and(|cause| cause.starts_with("Not saved"))
        );
        assert!(save_copy(&other, "1. e4 *", &opened_files).is_ok());

        assert_eq!(fs::read_to_string(opened).unwrap(), "1. d4 *");
        assert_eq!(fs::read_to_string(other).unwrap(), "1. e4 *");
    }
}
