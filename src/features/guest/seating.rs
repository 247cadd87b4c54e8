//! Phone → person → seat. Nothing else says where a phone sits.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    invitation::{Invited, follow_invitation},
    phones::{Claim, Owner, Phone, PhoneSeat, Role, Seats, phones_changed},
};
use crate::{
    game::{Action, Closed, GameRequest, HomeTable, KnownPeople, Source, Table, tables_changed},
    platform::Phase,
    record::{Guest, Occupant},
    rules::{ByColor, Color},
    storage::{GameId, People},
};

pub(super) fn plugin(app: &mut App) {
    let has_news = tables_changed
        .or_eager(phones_changed)
        .or_eager(resource_changed::<KnownPeople>)
        .or_eager(resource_changed::<Invited>);
    let systems = (follow_names, seat_guests, follow_phones, note_seats).chain();
    app.add_systems(
        Update,
        systems.run_if(has_news).after(follow_invitation).in_set(Phase::Follow),
    );
}

/// Follows the corrections that the host has made to people's names.
fn follow_names(people: Res<KnownPeople>, phones: Query<&mut Phone>) {
    for phone in phones.into_iter().filter(|_| people.is_changed()) {
        let owner = phone.owner.as_ref().and_then(|owner| Owner::called(&owner.name, &people));
        phone.map_unchanged(|phone| &mut phone.owner).set_if_neq(owner);
    }
}

/// The invited game and the names of its guests, as they were last seen.
#[derive(Default)]
struct GuestNames {
    game: Option<GameId>,
    names: [Option<String>; 2],
}

/// Outside an evening a seat goes to its person's phone. Failing that, whoever sits there stays,
/// unless a new game has given it to somebody else.
fn seat_guests(
    home: HomeTable,
    invited: Res<Invited>,
    people: Res<KnownPeople>,
    mut phones: Query<&mut Phone>,
    mut requests: MessageWriter<GameRequest>,
    mut last: Local<GuestNames>,
) {
    let (table, setup) = (home.0, home.1.setup());
    let color_of = |guest| setup.color_of(guest).filter(|_| invited.game.is_some());
    let names = Guest::BOTH.map(|guest| Some(setup.seats[color_of(guest)?].name.clone()));
    let before =
        std::mem::replace(&mut *last, GuestNames { game: invited.game, names: names.clone() });
    let is_new_game = before.game != invited.game;
    let has_changed =
        |guest: Guest| is_new_game || before.names[guest.index()] != names[guest.index()];

    let mut unowned = Vec::new();
    for guest in Guest::BOTH {
        if !has_changed(guest) && phones.iter().any(|phone| phone.guest == Some(guest)) {
            continue;
        }
        let person = names[guest.index()].as_ref().map(|name| people.id(name));
        // Where both seats have one name, a phone has just the one.
        let is_in_own_seat = |phone: &Phone| {
            let name =
                phone.guest.filter(|&it| it != guest).and_then(|it| names[it.index()].as_ref());
            name.is_some_and(|name| phone.belongs_to(&people.id(name)))
        };
        let is_owner = |phone: &Phone| {
            person.as_ref().is_some_and(|it| phone.belongs_to(it)) && !is_in_own_seat(phone)
        };
        let owner = phones.iter().find(|phone| is_owner(phone)).map(|phone| phone.key.clone());
        if owner.is_none() && person.is_some() {
            unowned.push(guest);
            continue;
        }
        for mut phone in &mut phones {
            if owner.as_ref() == Some(&phone.key) {
                phone.guest = Some(guest);
            } else if phone.guest == Some(guest) {
                phone.guest = None;
            }
        }
    }
    for mut phone in &mut phones {
        let Some(guest) = phone.guest.filter(|guest| unowned.contains(guest)) else { continue };
        let Some((color, name)) = color_of(guest).zip(names[guest.index()].as_ref()) else {
            continue;
        };
        match phone.owner.clone().filter(|_| is_new_game) {
            None => phone.owner = Owner::called(name, &people),
            // A name that was typed after the last game is for this one.
            Some(own) if name.is_empty() || before.names[guest.index()].as_ref() == Some(name) => {
                requests.write(Action::Rename(color, own.name).by(Source::Program).at(table));
            }
            Some(_) => phone.guest = None,
        }
    }
}

/// In an evening's game, a phone that comes or goes takes its owner's seat, or leaves it to this
/// screen. Only a change counts, so that the host can have someone with a phone play here.
fn follow_phones(
    tables: Query<(Entity, &Table), Without<Closed>>,
    phones: Query<&Phone>,
    invited: Res<Invited>,
    people: Res<KnownPeople>,
    mut requests: MessageWriter<GameRequest>,
    mut had_phones: Local<BTreeMap<GameId, ByColor<bool>>>,
) {
    let before = std::mem::take(&mut *had_phones);
    for (entity, table) in
        tables.iter().filter(|(_, it)| it.is_live() && it.setup().evening.is_some())
    {
        let seats = &table.setup().seats;
        let has_phones = ByColor::from_fn(|color| {
            let person = people.id(&seats[color].name);
            invited.covers(table) && phones.iter().any(|phone| phone.belongs_to(&person))
        });
        had_phones.insert(table.id, has_phones);
        let mut guests = ByColor::from_fn(|color| seats[color].guest());
        for color in Color::ALL {
            let has_changed =
                before.get(&table.id).is_none_or(|had| had[color] != has_phones[color]);
            if has_changed && has_phones[color] != guests[color].is_some() {
                guests[color] = has_phones[color].then(|| Guest::beside(guests[!color]));
                let occupant = guests[color].map_or(Occupant::Here, Occupant::Guest);
                requests.write(Action::Reseat(color, occupant).by(Source::Program).at(entity));
            }
        }
    }
}

/// What a phone is to that seat. Whoever has come votes, even in the middle of a game.
fn roles(table: &Table, color: Color, people: &People) -> impl Fn(&Phone) -> Option<Role> {
    let (setup, seat) = (table.setup(), &table.setup().seats[color]);
    let [own, opponent] = [color, !color].map(|color| people.id(&setup.seats[color].name));
    let brain = seat.brain().map(|name| people.id(name));
    move |phone| {
        if seat.is_voted() {
            (phone.owner.is_some() && !phone.belongs_to(&opponent)).then_some(Role::Voter)
        } else if brain.as_ref().is_some_and(|brain| phone.belongs_to(brain)) {
            Some(Role::Brain)
        } else {
            let guest = seat.guest()?;
            let sits = if setup.evening.is_some() {
                phone.belongs_to(&own)
            } else {
                phone.guest == Some(guest)
            };
            sits.then_some(Role::Player)
        }
    }
}

fn note_seats(
    tables: Query<(Entity, &Table), Without<Closed>>,
    invited: Res<Invited>,
    people: Res<KnownPeople>,
    mut phones: Query<(Entity, &mut Phone, &mut Seats)>,
) {
    let mut sittings = Vec::new();
    for (entity, table) in tables.iter().filter(|(_, table)| invited.covers(table)) {
        for color in Color::ALL {
            let role = roles(table, color, &people);
            for (sitter, phone, _) in &phones {
                let sitting = |role| PhoneSeat { table: entity, game: table.id, color, role };
                sittings.extend(role(phone).map(|it| (sitter, sitting(it))));
            }
        }
    }
    for (entity, mut phone, mut seats) in &mut phones {
        let own = sittings.iter().filter(|(sitter, _)| *sitter == entity);
        seats.set_if_neq(Seats(own.map(|&(_, sitting)| sitting).collect()));
        if let Some(Claim::SeatOf(claimed)) = phone.claim
            && sittings.iter().all(|(sitter, _)| *sitter != claimed)
        {
            phone.claim = Some(Claim::Refused);
        }
    }
}
