//! The people as a resource. Whoever plays under a name is put on the list.

use bevy::prelude::*;

use super::{
    event::GameEvent,
    notices::Notices,
    state::{Game, Mode},
    storage::Storage,
};
use crate::{
    i18n::say,
    platform::Phase,
    rules::Color,
    storage::{MOST_PEOPLE, People, SaveJob},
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
    mut events: MessageReader<GameEvent>,
    game: Res<Game>,
    mut people: ResMut<KnownPeople>,
    mut notices: ResMut<Notices>,
) {
    let settles_names = |event: &&GameEvent| match event {
        GameEvent::Started => !game.is_resumed,
        event => matches!(event, GameEvent::Ended),
    };
    if events.read().filter(settles_names).count() == 0 || game.mode != Mode::Playing {
        return;
    }
    for color in Color::ALL {
        let name = &game.setup().seats[color].name;
        if !name.is_empty() && people.welcome(name).is_none() && people.is_full() {
            notices.add(say!("people-full", limit = MOST_PEOPLE));
        }
    }
}

fn save_people(mut known: ResMut<KnownPeople>, storage: If<Res<Storage>>) {
    let KnownPeople { people, saved } = known.bypass_change_detection();
    if people != saved {
        storage.send(SaveJob::SavePeople(std::mem::replace(saved, people.clone()), people.clone()));
    }
}
