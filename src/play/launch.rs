//! What the app opens with.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Game, Notices, Opener, Preferences, Storage};
use crate::{
    rules::Setup,
    store::{DataFolder, Settings},
};

/// Inserted before the plugin is added, and used up by it.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct Launch {
    /// Without one, nothing is saved.
    pub folder: Option<DataFolder>,
    pub first_game: FirstGame,
    pub notices: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum FirstGame {
    /// The most recent, if it is unfinished.
    #[default]
    Resumed,
    New(Box<Setup>),
    File(PathBuf),
}

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let Launch { folder, first_game, mut notices } = world.remove_resource().unwrap_or_default();

    if let Some(folder) = folder {
        let (settings, trouble) = Settings::load(&folder);
        world.insert_resource(Preferences(settings));
        let started = Storage::start(world, folder, matches!(first_game, FirstGame::Resumed));
        notices.extend(trouble.into_iter().chain(started.err()));
    }
    let mut setup = Setup::default();
    match first_game {
        FirstGame::Resumed => {}
        FirstGame::New(chosen) => setup = *chosen,
        FirstGame::File(path) => world.resource_mut::<Opener>().open_file(path),
    }
    world.insert_resource(Game::new(setup));
    notices.into_iter().for_each(|notice| world.resource_mut::<Notices>().add(notice));
}
