//! The evening and the phones: they are told the table, and their owners play from them.

use std::collections::HashMap;

use bevy::prelude::*;
use serde::Serialize;

use super::{
    dialog::TONIGHT,
    progress::Progress,
    state::{Tonight, count_games},
    summary::StandingsLine,
    terms::admit,
};
use crate::{
    features::guest::{
        FriendJoined, Invitation, Invited, OpenEvening, PageParts, Phone, PublishPages,
    },
    game::{HomeTable, KnownPeople},
    i18n::players,
    platform::Phase,
    storage::{Entrant, Evening, People, PersonId},
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    let has_guests = resource_exists::<Invitation>;
    app.add_systems(
        Update,
        (admit_arrivals.before(count_games), share_table.after(count_games))
            .in_set(Phase::Show)
            .run_if(has_guests),
    );
    app.add_systems(Update, describe.run_if(has_guests).in_set(PublishPages::Describe));
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct EveningPart {
    evening: Option<StandingsJson>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Standings"))]
struct StandingsJson {
    headline: String,
    rows: Vec<Row>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Row {
    place: usize,
    name: String,
    points: String,
    own: bool,
}

fn describe(
    progress: Res<Progress>,
    invited: Res<Invited>,
    phones: Query<(&Phone, &mut PageParts)>,
) {
    for (phone, mut parts) in phones {
        let row = |line: &StandingsLine| Row {
            place: line.place,
            name: line.name(),
            points: players::points(line.half_points),
            own: line.level.is_none() && phone.belongs_to(&PersonId::of_name(&line.name)),
        };
        let evening = progress.table.as_ref().filter(|_| invited.evening.is_some()).map(|table| {
            phone.language.with_language(|| StandingsJson {
                headline: table.headline(),
                rows: table.lines.iter().map(row).collect(),
            })
        });
        PageParts::describe(&mut parts, EveningPart { evening });
    }
}

fn share_table(
    tonight: Res<Tonight>,
    progress: Res<Progress>,
    home: HomeTable,
    screen: Res<State<Screen>>,
    mut shared: ResMut<OpenEvening>,
) {
    let is_in_view = *screen == TONIGHT || tonight.round_of(&home.1).is_some();
    // The invitation lasts until the people here have turned from the final table to something else.
    let table = progress.table.as_ref().filter(|_| is_in_view || !progress.is_over);
    let people = table.iter().flat_map(|table| &table.lines).filter(|line| line.level.is_none());
    shared.set_if_neq(OpenEvening {
        id: table.map(|it| it.id.clone()),
        names: people.map(|it| it.name.clone()).collect(),
    });
}

/// A name that a phone brought in and then took back, before it had a game, was a slip.
fn admit_arrivals(
    mut commands: Commands,
    mut arrivals: MessageReader<FriendJoined>,
    invited: Res<Invited>,
    progress: Res<Progress>,
    mut tonight: ResMut<Tonight>,
    mut people: ResMut<KnownPeople>,
    // By evening, the names that phones have brought in, each with whether it was new to the people too.
    mut brought_in: Local<HashMap<String, HashMap<String, bool>>>,
) {
    for FriendJoined { name, former } in arrivals.read().filter(|_| invited.evening.is_some()) {
        let Some(evening) = tonight.evening_mut() else { continue };
        let brought_in = brought_in.entry(evening.id.clone()).or_default();
        let place = |evening: &Evening, people: &People, name: &str| {
            evening.index_of(&Entrant::person(name).key(people), people)
        };
        if let Some(former) = former.as_ref().filter(|former| !people.are_same(former, name))
            && let Some(was_new) = brought_in.remove(former)
            && let Some(index) = place(evening, &people, former)
            && progress.games.iter().all(|game| game.color_of(index).is_none())
        {
            evening.remove(index);
            if was_new {
                people.forget(former);
            }
        }
        if place(evening, &people, name).is_none() {
            brought_in.insert(name.clone(), people.get(name).is_none());
        }
        commands.run_system_cached_with(admit, Entrant::person(name));
    }
}
