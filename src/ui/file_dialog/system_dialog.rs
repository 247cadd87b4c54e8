//! The system's own file dialog, and the window's wait for it.

use std::path::PathBuf;

use bevy::{ecs::system::NonSendMarker, prelude::*, winit::WINIT_WINDOWS};
use rfd::FileDialog;

use super::request::{ChooseFile, FileChosen, FileFilter, FileRequest, ReopensAfterFileDialog};
use crate::{
    game::Notices,
    i18n::say,
    platform::{Phase, Worker},
    theme::MUTED,
    ui::{
        dialog::{cancel_button, dialog, footer_buttons, scrolling},
        screen::{Backdrop, Screen},
        widgets::{children, label},
    },
};

type DialogWorker = Worker<(FileDialog, FileFilter), Option<PathBuf>>;

pub(in crate::ui) fn plugin(app: &mut App) {
    let worker =
        DialogWorker::new(app.world(), "file dialog", |(dialog, filter), _| ask(dialog, filter));
    app.insert_resource(worker).add_observer(start).add_observer(finish);
    app.add_systems(OnEnter(Screen::Waiting), (open_dialog, spawn_cover));
    app.add_systems(Update, receive_answer.in_set(Phase::Input));
}

/// With our window as its parent, so that it opens over it. winit's windows live on the main thread.
fn open_dialog(
    request: Res<FileRequest>,
    mut worker: ResMut<DialogWorker>,
    _main_thread: NonSendMarker,
) {
    WINIT_WINDOWS.with_borrow(|all| {
        if let Some(window) = all.windows.values().next() {
            let dialog = FileDialog::new().set_title(say!("waiting-title")).set_parent(&**window);
            worker.ask_afresh((dialog, request.filter.clone()));
        }
    });
}

fn ask(
    dialog: FileDialog,
    FileFilter { label, extensions, save_as }: FileFilter,
) -> Option<PathBuf> {
    // On Linux a filter minds the case of letters.
    let extensions =
        Vec::from_iter(extensions.iter().flat_map(|it| [it.to_string(), it.to_uppercase()]));
    match save_as {
        Some(name) => dialog.add_filter(label, &extensions).set_file_name(name).save_file(),
        // macOS pools all filters and has no wildcard, so any filter would rule other files out.
        None if cfg!(target_os = "macos") => dialog.pick_file(),
        None => {
            dialog.add_filter(label, &extensions).add_filter(say!("all-files"), &["*"]).pick_file()
        }
    }
}

fn start(
    choose: On<ChooseFile>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    backdrop: Res<Backdrop>,
    reopening: Query<(), With<ReopensAfterFileDialog>>,
) {
    commands.insert_resource(FileRequest {
        filter: choose.filter.clone(),
        on_chosen: choose.on_chosen.clone(),
        returns_to: if reopening.is_empty() { **backdrop } else { **screen },
    });
    commands.set_state(Screen::Waiting);
}

/// Closing it ends a wait that the system never would.
fn spawn_cover(mut commands: Commands) {
    let body = scrolling(0.0, children![label(say!("waiting-detail"), 15.0, 400, MUTED)]);
    let footer = children![footer_buttons(120.0, children![cancel_button()])];
    commands.spawn(dialog(Screen::Waiting, say!("waiting-title"), 440.0, body, footer));
}

fn receive_answer(mut commands: Commands, mut worker: ResMut<DialogWorker>) {
    for path in worker.answers() {
        commands.trigger(FileChosen(path));
    }
}

fn finish(
    chosen: On<FileChosen>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    request: Res<FileRequest>,
    mut notices: ResMut<Notices>,
) {
    if *screen == Screen::Waiting {
        commands.set_state(request.returns_to);
    }
    match &chosen.0 {
        Some(path) => (request.on_chosen)(&mut commands, path.clone()),
        // A Linux desktop may have no dialog, which `rfd` reports as it does Cancel.
        None if cfg!(target_os = "linux") => notices.confirm(say!("no-file-chosen")),
        None => {}
    }
}
