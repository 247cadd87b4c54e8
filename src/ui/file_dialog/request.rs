//! What a file is being chosen for.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use crate::ui::screen::Screen;

type OnChosen = Arc<dyn Fn(&mut Commands, PathBuf) + Send + Sync>;

/// Opens a file dialog.
#[derive(Event)]
pub(crate) struct ChooseFile {
    pub(super) filter: FileFilter,
    pub(super) on_chosen: OnChosen,
}

impl ChooseFile {
    pub(crate) fn new(
        filter: FileFilter,
        on_chosen: impl Fn(&mut Commands, PathBuf) + Send + Sync + 'static,
    ) -> Self {
        Self { filter, on_chosen: Arc::new(on_chosen) }
    }
}

#[derive(Clone)]
pub(crate) struct FileFilter {
    pub label: String,
    pub extensions: Vec<&'static str>,
    /// The name to suggest for a file that is to be written; `None` to open one.
    pub save_as: Option<String>,
}

/// Marks a dialog that comes back once the file has been chosen.
#[derive(Component)]
pub(crate) struct ReopensAfterFileDialog;

/// The dialog's answer. This package's tests give it, as they have no dialog; it is no part of the API.
#[doc(hidden)]
#[derive(Event)]
pub struct FileChosen(pub Option<PathBuf>);

/// The choice that is being made, or was made last.
#[derive(Resource)]
pub(super) struct FileRequest {
    pub filter: FileFilter,
    pub on_chosen: OnChosen,
    pub returns_to: Screen,
}
