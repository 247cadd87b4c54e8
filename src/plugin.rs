//! The whole game as one plugin: the core, and the list of features.

use std::{ops::Range, path::PathBuf};

use bevy::app::{App, Plugin};

use crate::{board, features::*, game, platform, theme, ui};

/// Any of these can be left out, and the rest still run.
const FEATURES: &[fn(&mut App)] = &[
    new_game::plugin,
    library::plugin,
    settings::plugin,
    players::plugin,
    typed_moves::plugin,
    opening_name::plugin,
    sound::plugin,
    computer::plugin,
    coach::plugin,
    ending::plugin,
    review::plugin,
    editor::plugin,
    guest::plugin,
    tunnel::plugin,
    learn::plugin,
    share::plugin,
    people::plugin,
    evening::plugin,
    room::plugin,
    teams::plugin,
    screen_reader::plugin,
];

/// The whole game, filling the primary window. Add it after Bevy's `DefaultPlugins`.
///
/// The default starts an untimed game and touches no file.
#[derive(Debug, Default)]
pub struct OffhandPlugin {
    pub(crate) launch: game::Launch,
    /// A file to open at once.
    pub(crate) file: Option<PathBuf>,
    pub(crate) evenings: evening::LaunchEvenings,
    pub(crate) invitations: guest::InvitationConfig,
    /// Indices of [`FEATURES`].
    pub(crate) left_out: Range<usize>,
}

/// For this package's tests, which check that no feature needs another. It is no part of the API.
#[doc(hidden)]
impl OffhandPlugin {
    pub const FEATURE_COUNT: usize = FEATURES.len();

    pub fn without_features(self, left_out: Range<usize>) -> Self {
        Self { left_out, ..self }
    }
}

impl Plugin for OffhandPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.launch.clone())
            .insert_resource(library::LaunchFile(self.file.clone()))
            .insert_resource(self.evenings.clone())
            .insert_resource(self.invitations.clone());
        app.add_plugins((
            platform::plugin,
            platform::pace_input,
            theme::plugin,
            game::plugin,
            board::plugin,
            ui::plugin,
        ));
        for (index, add_feature) in FEATURES.iter().enumerate() {
            if !self.left_out.contains(&index) {
                add_feature(app);
            }
        }
    }
}
