//! The evening and the phones: they are told the table, and their owners play from them.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    dialog::TONIGHT,
    progress::Progress,
    state::{Tonight, count_games},
    terms::admit,
};
use crate::{
    features::guest::{FriendJoined, Invitation, SharedEvening},
    game::{Action, GameRequest, HomeTable, KnownPeople, Source},
    platform::Phase,
    record::{Guest, Occupant},
    rules::{ByColor, Color},
    storage::{Entrant, Evening, GameId, People},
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
    app.add_systems(Update, seat_phones.in_set(Phase::View).run_if(has_guests));
}

fn share_table(
    tonight: Res<Tonight>,
    progress: Res<Progress>,
    home: HomeTable,
    screen: Res<State<Screen>>,
    mut shared: ResMut<SharedEvening>,
) {
    let is_in_view = *screen == TONIGHT || tonight.round_of(&home.1).is_some();
    // The invitation lasts until the people here have turned from the final table to something else.
    let lasts = is_in_view || !progress.is_over;
    shared.set_if_neq(SharedEvening(progress.table.clone().filter(|_| lasts)));
}

/// A name that a phone brought in and then took back, before it had a game, was a slip.
fn admit_arrivals(
    mut commands: Commands,
    mut arrivals: MessageReader<FriendJoined>,
    invitation: Res<Invitation>,
    progress: Res<Progress>,
    mut tonight: ResMut<Tonight>,
    mut people: ResMut<KnownPeople>,
    // By evening, the names that phones have brought in, each with whether it was new to the people too.
    mut brought_in: Local<HashMap<String, HashMap<String, bool>>>,
) {
    for FriendJoined { name, former } in arrivals.read().filter(|_| invitation.is_for_evening()) {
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

/// A phone that comes or goes in the middle of a game takes its owner's seat, or gives it up.
fn seat_phones(
    mut requests: MessageWriter<GameRequest>,
    home: HomeTable,
    tonight: Res<Tonight>,
    invitation: Res<Invitation>,
    people: Res<KnownPeople>,
    mut had_phones: Local<(Option<GameId>, ByColor<bool>)>,
) {
    let (table, game) = &*home;
    let seats = &game.setup().seats;
    // A phone keeps its seat while the server has yet to hear of a name that the host has corrected.
    let has_phones = ByColor::from_fn(|it| {
        seats[it].is_person() && invitation.has_phone(people.spelling(&seats[it].name))
            || invitation.has_device_in(game, it)
    });
    let (last_game, before) = std::mem::replace(&mut *had_phones, (Some(game.id), has_phones));
    if tonight.round_of(game).is_none() || !game.is_live() {
        return;
    }
    let mut guests = ByColor::from_fn(|color| seats[color].guest());
    // Only a change counts, so that the host can have someone with a phone play here.
    for color in Color::ALL
        .into_iter()
        .filter(|&it| last_game != Some(game.id) || before[it] != has_phones[it])
    {
        if has_phones[color] != guests[color].is_some() {
            guests[color] = has_phones[color].then(|| Guest::beside(guests[!color]));
            let occupant = guests[color].map_or(Occupant::Here, Occupant::Guest);
            requests.write(Action::Reseat(color, occupant).by(Source::Local).at(*table));
        }
    }
}
