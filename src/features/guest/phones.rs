//! A phone: whose it is, where it sits, and whether it is there.

use std::time::{Duration, Instant};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{Mode, Table},
    i18n::{Language, say},
    record::Guest,
    rules::Color,
    server::GONE_AFTER,
    storage::{GameId, People, PersonId},
};

/// Any browser that has opened the link.
#[derive(Component)]
#[require(Seats)]
pub(crate) struct Phone {
    pub(super) key: String,
    pub(super) came: Instant,
    pub language: Language,
    pub owner: Option<Owner>,
    /// Its seat in the one game that is no evening's, where a seat may have no name.
    pub(super) guest: Option<Guest>,
    pub(super) claim: Option<Claim>,
    /// How long it had been silent when it was found to be away. `None` while it is connected.
    pub(super) silence: Option<Duration>,
    /// It has yet to be shown anything. Only such a phone takes a waiting seat unasked.
    pub(super) is_newcomer: bool,
    /// The id of the puzzle that it is solving, so that a restart deals the same one.
    pub puzzle: Option<u32>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Owner {
    pub name: String,
    pub id: PersonId,
}

impl Owner {
    /// `None` for an empty name.
    pub(super) fn called(name: &str, people: &People) -> Option<Self> {
        (!name.is_empty()).then(|| Self { name: people.spelling(name).into(), id: people.id(name) })
    }
}

/// What a phone has asked the host for.
#[derive(Clone, PartialEq)]
pub(super) enum Claim {
    Name(String),
    /// To take that phone's place, whichever colour it has by then.
    SeatOf(Entity),
    Refused,
}

/// Where a phone's owner sits. Only the seating writes it, and only a simul needs more than one.
#[derive(Component, Default, Deref, PartialEq)]
pub(crate) struct Seats(pub(super) Vec<PhoneSeat>);

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PhoneSeat {
    pub table: Entity,
    pub game: GameId,
    pub color: Color,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Player,
    Brain,
    Voter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    /// No device has taken the seat.
    Awaited,
    Connected,
    /// Its device has not been heard from for a while.
    Away,
}

impl Presence {
    /// What is said of a guest who is not connected.
    pub(crate) fn absence_text(self, name: String) -> String {
        match self {
            Self::Awaited => say!("guest-awaited", name = name),
            Self::Away | Self::Connected => say!("guest-away", name = name),
        }
    }
}

impl Phone {
    /// It is away until it is heard.
    pub(super) fn new(key: String) -> Self {
        Self {
            key,
            came: Instant::now(),
            language: Language::ENGLISH,
            owner: None,
            guest: None,
            claim: None,
            silence: Some(GONE_AFTER),
            is_newcomer: false,
            puzzle: None,
        }
    }

    pub(crate) const fn is_connected(&self) -> bool {
        self.silence.is_none()
    }

    /// Whether it has a name or a seat. Any other only watches.
    pub(super) const fn is_member(&self) -> bool {
        self.owner.is_some() || self.guest.is_some()
    }

    pub(crate) fn belongs_to(&self, person: &PersonId) -> bool {
        self.owner.as_ref().is_some_and(|owner| owner.id == *person)
    }
}

#[derive(SystemParam, Deref)]
pub(crate) struct Phones<'w, 's>(Query<'w, 's, (Entity, &'static Phone, &'static Seats)>);

impl Phones<'_, '_> {
    pub(crate) fn of_person(&self, person: &PersonId) -> Option<(Entity, &Phone)> {
        self.iter()
            .find(|(_, phone, _)| phone.belongs_to(person))
            .map(|(entity, phone, _)| (entity, phone))
    }

    pub(super) fn sitter(&self, game: &Table, color: Color) -> Option<(Entity, &Phone)> {
        let sits =
            |it: &PhoneSeat| it.game == game.id && it.color == color && it.role != Role::Brain;
        let sitters = self.iter().filter(|(_, _, seats)| seats.iter().any(sits));
        // Of voters, any one will do.
        sitters.map(|(entity, phone, _)| (entity, phone)).min_by_key(|(_, it)| !it.is_connected())
    }

    /// The connected phones that have `role` for the side to move.
    pub(crate) fn in_role(&self, game: &Table, role: Role) -> impl Iterator<Item = Entity> {
        let sits = move |it: &PhoneSeat| {
            (it.game, it.color, it.role) == (game.id, game.board().turn, role)
        };
        self.iter()
            .filter(move |(_, phone, seats)| phone.is_connected() && seats.iter().any(sits))
            .map(|it| it.0)
    }

    /// `None` unless that seat is a guest's.
    pub(crate) fn presence(&self, game: &Table, color: Color) -> Option<Presence> {
        game.setup().seats[color].guest().filter(|_| game.mode == Mode::Playing)?;
        Some(match self.sitter(game, color) {
            Some((_, phone)) if phone.is_connected() => Presence::Connected,
            Some(_) => Presence::Away,
            None => Presence::Awaited,
        })
    }

    /// The first guest's seat that stands so.
    pub(super) fn seat_that_is(&self, game: &Table, wanted: Presence) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.presence(game, color) == Some(wanted))
    }

    /// A guest who is needed and is not there. One who never came is named first.
    pub(crate) fn absent_guest(&self, game: &Table) -> Option<(Color, Presence)> {
        let seat = |presence| Some((self.seat_that_is(game, presence)?, presence));
        game.is_live().then(|| seat(Presence::Awaited).or_else(|| seat(Presence::Away)))?
    }

    pub(super) fn has_anyone(&self) -> bool {
        self.iter().any(|(_, phone, _)| phone.is_member() && phone.is_connected())
    }
}

/// A run condition.
pub(crate) fn phones_changed(
    changed: Query<(), Or<(Changed<Phone>, Changed<Seats>)>>,
    mut removed: RemovedComponents<Phone>,
) -> bool {
    removed.read().last().is_some() || !changed.is_empty()
}
