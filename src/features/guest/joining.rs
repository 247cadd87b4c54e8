//! Whose a phone is: the name or the seat that it asks for, and the host's answer where one is needed.

use axum::http::{Method, StatusCode};
use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    invitation::{Invitation, Invited},
    phones::{Claim, Owner, Phone, Seats},
    routes::{AddRoute, Answer, PhoneCall},
};
use crate::{
    game::{Action, Closed, KnownPeople, Notices, Source, Table},
    i18n::{players, say},
    record::{Guest, NAME_LIMIT, Occupant},
    rules::Color,
    server::Reply,
    storage::{PersonId, parse_name},
    text::shorten,
};

/// The phones that have a name.
const MAX_OWNED: usize = 48;
/// The claims that wait for the host. A new one pushes out that of the phone that came first.
const MAX_CLAIMS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FriendJoined>();
    app.add_route(Method::GET, "/poll", greet).add_route(Method::POST, "/join", join);
}

/// Who a phone asks to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Identity {
    Name(String),
    /// Whoever has this seat, with or without a name.
    Seat(Color),
}

/// Someone who has no seat has given their phone this name.
#[derive(Message)]
pub(crate) struct FriendJoined {
    pub name: String,
    /// What the phone was called until now.
    pub former: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) enum ClaimAnswer {
    Refuse,
    /// It is the same person on another device.
    Allow,
    /// It is someone else who has the same name.
    Namesake,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SeatWish {
    /// The waiting seat, if there is just one.
    #[default]
    Only,
    None,
}

#[derive(Deserialize)]
struct PollQuery {
    #[serde(default)]
    seat: SeatWish,
}

fn greet(In(call): In<PhoneCall<()>>, mut reception: Reception) -> Answer {
    let PollQuery { seat } = call.query()?;
    let is_newcomer = std::mem::take(&mut reception.phone(call.phone)?.is_newcomer);
    let waiting = Color::ALL.into_iter().filter(|&color| {
        reception.guest_in(color).is_some_and(|guest| reception.sitter(guest).is_none())
    });
    if let (true, SeatWish::Only, &[color]) = (is_newcomer, seat, &Vec::from_iter(waiting)[..]) {
        reception.take_seat(call.phone, color)?;
    }
    Ok(Reply::DONE)
}

fn join(In(call): In<PhoneCall<Identity>>, mut reception: Reception) -> Answer {
    reception.join(call.phone, call.body)
}

#[derive(SystemParam)]
pub(super) struct Reception<'w, 's> {
    commands: Commands<'w, 's>,
    phones: Query<'w, 's, (Entity, &'static mut Phone, &'static Seats)>,
    tables: Query<'w, 's, (Entity, &'static Table), Without<Closed>>,
    invited: Res<'w, Invited>,
    people: Res<'w, KnownPeople>,
    notices: ResMut<'w, Notices>,
}

impl Reception<'_, '_> {
    fn phone(&mut self, entity: Entity) -> Result<Mut<'_, Phone>, StatusCode> {
        Ok(self.phones.get_mut(entity).map_err(|_| StatusCode::UNAUTHORIZED)?.1)
    }

    fn find(&self, is_wanted: impl Fn(&Phone) -> bool) -> Option<Entity> {
        self.phones.iter().find(|(_, phone, _)| is_wanted(phone)).map(|(entity, ..)| entity)
    }

    fn sitter(&self, guest: Guest) -> Option<Entity> {
        self.find(|phone| phone.guest == Some(guest))
    }

    /// The one that is no evening's.
    fn invited_game(&self) -> Option<(Entity, &Table)> {
        self.tables.iter().find(|(_, table)| Some(table.id) == self.invited.game)
    }

    fn guest_in(&self, color: Color) -> Option<Guest> {
        self.invited_game()?.1.setup().seats[color].guest()
    }

    fn request(&mut self, action: Action) {
        if let Some((table, _)) = self.invited_game().filter(|(_, table)| table.is_live()) {
            self.commands.write_message(action.by(Source::Program).at(table));
        }
    }

    /// Whether another phone is that person's, or they are playing at this screen.
    fn is_in_use(&self, person: &PersonId, caller: Entity) -> bool {
        let plays_here = |table: &Table| {
            let mut seats = Color::ALL.into_iter().map(|color| &table.setup().seats[color]);
            (table.sheet.has_moves() || self.invited.game == Some(table.id))
                && seats.any(|seat| seat.is_here() && self.people.id(&seat.name) == *person)
        };
        let mut live = self.tables.iter().filter(|(_, it)| it.is_live() && self.invited.covers(it));
        match self.find(|phone| phone.belongs_to(person)) {
            Some(owner) => owner != caller,
            None => !person.is_nobody() && live.any(|(_, table)| plays_here(table)),
        }
    }

    /// Does what a phone asks, or leaves it for the host to answer.
    pub(super) fn join(&mut self, caller: Entity, identity: Identity) -> Answer {
        let (_, phone, seats) = self.phones.get(caller).map_err(|_| StatusCode::UNAUTHORIZED)?;
        let mut tables = self.tables.iter_many(seats.iter().map(|seat| seat.table));
        if tables.any(|(_, table)| table.is_live() && self.invited.game != Some(table.id)) {
            return Err(StatusCode::FORBIDDEN);
        }
        let claim = match identity {
            Identity::Name(typed) => {
                let name = parse_name(&typed).map_err(|_| StatusCode::UNPROCESSABLE_ENTITY)?;
                if !self.is_in_use(&self.people.id(&name), caller) {
                    return self.take_name(caller, name).map(|()| Reply::DONE);
                }
                Claim::Name(name)
            }
            Identity::Seat(color) => {
                let guest = self.guest_in(color).filter(|_| phone.guest.is_none());
                match self.sitter(guest.ok_or(StatusCode::CONFLICT)?) {
                    Some(sitter) => Claim::SeatOf(sitter),
                    None => return self.take_seat(caller, color).map(|()| Reply::DONE),
                }
            }
        };
        self.phone(caller)?.claim = Some(claim);
        let mut others = Vec::from_iter(
            self.phones
                .iter_mut()
                .filter(|(entity, it, _)| *entity != caller && it.claim.is_some()),
        );
        others.sort_by_key(|(_, phone, _)| phone.came);
        for (_, phone, _) in others.iter_mut().rev().skip(MAX_CLAIMS - 1) {
            phone.claim = None;
        }
        Ok(Reply::Status(StatusCode::ACCEPTED))
    }

    /// Makes a phone nobody's.
    fn dispossess(&mut self, rival: Option<Entity>) {
        if let Some(Ok(mut rival)) = rival.map(|rival| self.phone(rival)) {
            (rival.owner, rival.guest) = (None, None);
        }
    }

    /// The phone takes the seat's name, or else gives the seat its own.
    fn take_seat(&mut self, caller: Entity, color: Color) -> Result<(), StatusCode> {
        let (guest, (_, table)) =
            self.guest_in(color).zip(self.invited_game()).ok_or(StatusCode::CONFLICT)?;
        let (name, shown_name) =
            (table.setup().seats[color].name.clone(), players::name(table.setup(), color));
        let seat_owner = Owner::called(&name, &self.people);
        self.dispossess(self.sitter(guest));
        self.notices.confirm(say!("guest-joined", name = shown_name));
        let mut phone = self.phone(caller)?;
        (phone.guest, phone.claim, phone.is_newcomer) = (Some(guest), None, false);
        match (seat_owner, phone.owner.clone()) {
            (None, Some(own)) => self.request(Action::Rename(color, own.name)),
            (seat_owner, _) => phone.owner = seat_owner,
        }
        Ok(())
    }

    fn take_name(&mut self, caller: Entity, name: String) -> Result<(), StatusCode> {
        let (person, owner) = (self.people.id(&name), Owner::called(&name, &self.people));
        self.dispossess(
            self.find(|phone| phone.belongs_to(&person)).filter(|&rival| rival != caller),
        );
        let others =
            self.phones.iter().filter(|(entity, it, _)| *entity != caller && it.owner.is_some());
        if owner.is_some() && others.count() >= MAX_OWNED {
            return Err(StatusCode::SERVICE_UNAVAILABLE);
        }
        let mut phone = self.phone(caller)?;
        (phone.claim, phone.is_newcomer) = (None, false);
        let (former, guest) = (std::mem::replace(&mut phone.owner, owner), phone.guest);

        let setup = self.invited_game().map(|(_, table)| table.setup().clone()).unwrap_or_default();
        let named_seat =
            Color::ALL.into_iter().find(|&it| self.people.are_same(&name, &setup.seats[it].name));
        match (named_seat, guest.and_then(|guest| setup.color_of(guest))) {
            // The seating moves it to that one.
            (Some(named), Some(own)) if named != own && setup.seats[named].guest().is_some() => {
                self.phone(caller)?.guest = None;
            }
            (_, Some(own)) => self.request(Action::Rename(own, name.clone())),
            (Some(named), None) if setup.seats[named].is_here() => {
                let guest = Guest::beside(setup.seats[!named].guest());
                self.request(Action::Reseat(named, Occupant::Guest(guest)));
            }
            _ => {}
        }
        if guest.is_none() && !name.is_empty() {
            self.notices.confirm(say!("guest-joined", name = shorten(&name, 20)));
            self.commands.write_message(FriendJoined { name, former: former.map(|it| it.name) });
        }
        Ok(())
    }

    /// One that can no longer be granted counts as refused.
    pub(super) fn answer_claim(&mut self, caller: Entity, answer: ClaimAnswer) {
        let claim = self.phone(caller).ok().and_then(|mut it| it.claim.replace(Claim::Refused));
        let _ = match (answer, claim) {
            (ClaimAnswer::Allow, Some(Claim::Name(name))) => Some(self.take_name(caller, name)),
            (ClaimAnswer::Namesake, Some(Claim::Name(name))) => {
                self.numbered(&name, caller).map(|name| self.take_name(caller, name))
            }
            (ClaimAnswer::Allow, Some(Claim::SeatOf(sitter))) => {
                let mut colors = Color::ALL.into_iter();
                let color = colors
                    .find(|&it| self.guest_in(it).and_then(|it| self.sitter(it)) == Some(sitter));
                color.map(|color| self.take_seat(caller, color))
            }
            _ => None,
        };
    }

    /// "Bo 2", for a second Bo.
    fn numbered(&self, name: &str, caller: Entity) -> Option<String> {
        let stem = shorten(name, NAME_LIMIT - "… 99".chars().count());
        let is_free = |name: &String| {
            self.people.get(name).is_none() && !self.is_in_use(&self.people.id(name), caller)
        };
        (2..100).map(|number| format!("{stem} {number}")).find(is_free)
    }
}

/// The link changes, or the phone could come straight back. Only watchers have to scan again.
pub(super) fn shut_out(
    In(unwanted): In<Entity>,
    mut commands: Commands,
    phones: Query<(Entity, &Phone)>,
    mut invitation: ResMut<Invitation>,
) {
    invitation.change_secret();
    for (entity, _) in phones.iter().filter(|(entity, it)| *entity == unwanted || !it.is_member()) {
        commands.entity(entity).despawn();
    }
}
