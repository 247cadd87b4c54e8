//! The people as a resource. Whoever plays under a name is put on the list.

use bevy::prelude::*;

use super::{
    event::{GameEvent, TableEvent},
    notices::Notices,
    storage::Storage,
    table::{Mode, Table},
};
use crate::{
    i18n::say,
    platform::Phase,
    rules::Color,
    storage::{MAX_PEOPLE, People, SaveJob},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, welcome_players.in_set(Phase::Follow));
    app.add_systems(Last, save_people.run_if(resource_changed::<KnownPeople>));
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct KnownPeople {
    #[deref]
    people: People,
    saved: People,
}

impl KnownPeople {
    pub(super) fn new(saved: People) -> Self {
        let mut people = saved.clone();
        people.join_namesakes();
        Self { people, saved }
    }
}

/// A guest's name comes letter by letter, so it counts only once the game has ended.
fn welcome_players(
    mut events: MessageReader<TableEvent>,
    tables: Query<&Table>,
    mut people: ResMut<KnownPeople>,
    mut notices: ResMut<Notices>,
) {
    for TableEvent { table, event } in events.read() {
        let Ok(table) = tables.get(*table) else { continue };
        let settles_names = match event {
            GameEvent::Started => !table.is_resumed,
            event => matches!(event, GameEvent::Ended),
        };
        if !settles_names || table.mode != Mode::Playing {
            continue;
        }
        for color in Color::ALL {
            let name = &table.setup().seats[color].name;
            if !name.is_empty() && people.welcome(name).is_none() && people.is_full() {
                notices.add(say!("people-full", limit = MAX_PEOPLE));
            }
        }
    }
}

fn save_people(mut known: ResMut<KnownPeople>, storage: If<Res<Storage>>) {
    let KnownPeople { people, saved } = known.bypass_change_detection();
    if people != saved {
        storage.send(SaveJob::SavePeople(std::mem::replace(saved, people.clone()), people.clone()));
    }
}
