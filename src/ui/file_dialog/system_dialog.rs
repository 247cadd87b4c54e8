//! The system's own file dialog. If that does not open, ours takes its place.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowFocused, winit::WINIT_WINDOWS};
use rfd::FileDialog;

use super::{
    fallback::FALLBACK_DIALOG,
    request::{ChooseFile, FileFilter, FileRequest, ReopensAfterFileDialog},
};
use crate::{
    i18n::say,
    platform::{Phase, Waker, Worker},
    theme::MUTED,
    ui::{
        dialog::{cancel_button, dialog, footer_buttons, scrolling},
        screen::Screen,
        widgets::{children, label},
    },
};

/// `rfd` answers "no dialog here" as it answers "cancelled", but often sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let has_desktop = app.world().resource::<Waker>().has_window();
    let work = move |(dialog, filter), _: &_| {
        let began = Instant::now();
        let path = if has_desktop { ask(dialog, filter) } else { None };
        Answer { path, came_at_once: !has_desktop || began.elapsed() < QUICKEST_CANCEL }
    };
    let worker = Worker::new(app.world(), "file dialog", work);
    app.insert_resource(SystemDialog { worker, took_focus: false }).add_observer(start);
    app.add_systems(OnEnter(Screen::Waiting), (open_dialog, spawn_cover));
    app.add_systems(Update, receive_answer.in_set(Phase::Input));
}

#[derive(Resource)]
struct SystemDialog {
    worker: Worker<(FileDialog, FileFilter), Answer>,
    /// A dialog that really opens takes the keyboard from our window.
    took_focus: bool,
}

struct Answer {
    path: Option<PathBuf>,
    came_at_once: bool,
}

/// With our window as its parent, so that it opens over it. winit's windows live on the main thread.
fn open_dialog(
    request: Res<FileRequest>,
    mut system_dialog: ResMut<SystemDialog>,
    _main_thread: NonSendMarker,
) {
    let dialog = FileDialog::new().set_title(say!("waiting-title"));
    let dialog = WINIT_WINDOWS.with_borrow(|all| match all.windows.values().next() {
        Some(window) => dialog.set_parent(&**window),
        None => dialog,
    });
    system_dialog.worker.ask_afresh((dialog, request.filter.clone()));
    system_dialog.took_focus = false;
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
    reopening: Query<(), With<ReopensAfterFileDialog>>,
) {
    commands.insert_resource(FileRequest {
        filter: choose.filter.clone(),
        on_chosen: Some(choose.on_chosen.clone()),
        returns_to: if reopening.is_empty() { Screen::Game } else { **screen },
    });
    commands.set_state(Screen::Waiting);
}

/// Closing it ends a wait that the system never would.
fn spawn_cover(mut commands: Commands) {
    let body = scrolling(0.0, children![label(say!("waiting-detail"), 15.0, 400, MUTED)]);
    let footer = children![footer_buttons(120.0, children![cancel_button()])];
    commands.spawn(dialog(Screen::Waiting, say!("waiting-title"), 440.0, body, footer));
}

fn receive_answer(
    mut commands: Commands,
    mut focus_changes: MessageReader<WindowFocused>,
    screen: Res<State<Screen>>,
    request: Res<FileRequest>,
    mut system_dialog: ResMut<SystemDialog>,
) {
    system_dialog.took_focus |= focus_changes.read().filter(|change| !change.focused).count() > 0;
    for Answer { path, came_at_once } in system_dialog.worker.answers() {
        let has_failed = path.is_none() && (came_at_once || !system_dialog.took_focus);
        if *screen == Screen::Waiting {
            commands.set_state(if has_failed { FALLBACK_DIALOG } else { request.returns_to });
        }
        if let Some(path) = path {
            request.answer(path, &mut commands);
        }
    }
}
