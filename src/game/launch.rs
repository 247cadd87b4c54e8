//! What the app opens with.

use bevy::prelude::*;

use super::{
    event::{GameEvent, TableEvent},
    notices::Notices,
    people::KnownPeople,
    preferences::Preferences,
    roles::{Home, Watched},
    storage::Storage,
    table::Table,
    view::show_first,
};
use crate::{
    i18n::say,
    record::Setup,
    storage::{DataFolder, People, SaveJob, Settings},
};

/// Inserted before the plugin is added, and used up by it.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct Launch {
    /// Without one, nothing is saved.
    pub folder: Option<DataFolder>,
    /// As the folder holds them.
    pub settings: Settings,
    pub people: People,
    pub first_game: FirstGame,
    pub notices: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum FirstGame {
    /// The most recent, if it is unfinished.
    #[default]
    Resumed,
    New(Box<Setup>),
    /// An untimed game between two people here.
    Plain,
}

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let Launch { folder, settings, people, first_game, mut notices } =
        world.remove_resource().unwrap_or_default();
    let resume = matches!(first_game, FirstGame::Resumed);
    let mut setup = Setup::default();
    match first_game {
        FirstGame::Resumed | FirstGame::Plain => {}
        FirstGame::New(chosen) => setup = *chosen,
    }
    let mut preferences = Preferences(settings.clone());
    preferences.note_opponents(&setup);
    preferences.ends.seat(&mut setup);

    match folder.map(|folder| Storage::start(world, folder, settings.clone(), resume)) {
        Some(Ok(storage)) => {
            if preferences.0 != settings {
                storage.send(SaveJob::SaveSettings(Box::new(preferences.0.clone())));
            }
            world.insert_resource(storage);
        }
        Some(Err(error)) => {
            notices.push(say!("games-will-not-be-saved", cause = error.to_string()))
        }
        None => {}
    }
    world.insert_resource(preferences);
    world.insert_resource(KnownPeople::new(people));
    let table = Table::new(setup);
    show_first(world, &table);
    let table = world.spawn((table, Home, Watched::default())).id();
    world.write_message(TableEvent { table, event: GameEvent::Started });
    world.write_message(GameEvent::Started);
    for notice in notices {
        world.resource_mut::<Notices>().add(notice);
    }
}
