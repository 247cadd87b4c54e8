//! Which device has which seat, and which name. A seat goes to the phone of the person who is in it.

use std::{io, time::Instant};

use axum::http::StatusCode;
use serde::Deserialize;

use super::{
    messages::{ClaimAnswer, ServerEvent},
    phones::{Identity, PhoneId},
    state::ServerState,
};
use crate::{
    game::{Action, Source, Table},
    record::{Guest, NAME_LIMIT, Occupant},
    rules::Color,
    storage::parse_name,
    text::shorten,
};

/// Which waiting seat a page wants as it connects.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SeatRequest {
    /// With two to choose from, it will ask.
    #[default]
    Only,
    /// It has been watching, and must not get a seat just because it connects again.
    None,
}

impl ServerState {
    fn seat_name(&self, color: Color) -> &str {
        &self.host.game.setup().seats[color].name
    }

    fn request(&self, action: Action) {
        let request = action
            .by(Source::Program)
            .at(self.host.table)
            .for_position_at(self.host.game.revision());
        (self.send_event)(ServerEvent::Asked(request));
    }

    /// The guests' seats that no device has.
    pub(super) fn waiting_seats(&self) -> Vec<(Color, Guest)> {
        let seats = &self.host.game.setup().seats;
        let guests =
            Color::ALL.into_iter().filter_map(|color| Some((color, seats[color].guest()?)));
        let is_open = self.host.game.setup().evening.is_none();
        guests.filter(|&(_, guest)| is_open && self.sessions.key(guest).is_none()).collect()
    }

    /// Brings seats and names into line with the game, which has just replaced `before`.
    pub(super) fn follow_seats(&mut self, before: Option<&Table>) {
        self.sessions.phones.respell(&self.host.people);
        let is_new_game = before.is_none_or(|before| before.id != self.host.game.id);
        let mut owners = Vec::new();
        for guest in Guest::BOTH {
            let Some(color) = self.host.color_of(guest) else {
                self.sessions.unseat(guest);
                continue;
            };
            let (name, sitter) =
                (self.seat_name(color).to_owned(), self.sessions.key(guest).cloned());
            let is_renamed = before.is_some_and(|it| it.setup().seats[color].name != name);
            let phones = &mut self.sessions.phones;
            if !(is_new_game || is_renamed || sitter.is_none()) {
                continue;
            } else if let Some(owner) = phones.of_person(&name, &self.host.people) {
                owners.push((guest, owner.key.clone()));
                continue;
            }
            let Some(key) = sitter else { continue };
            let is_casual = self.host.game.setup().evening.is_none();
            match phones.with_key(&key).filter(|_| is_new_game) {
                None => _ = phones.name(&key, &name),
                Some(phone)
                    if is_casual
                        && (name.is_empty()
                            || self.host.people.are_same(&name, &phone.former_name)) =>
                {
                    let name = phone.name.clone();
                    self.request(Action::Rename(color, name));
                }
                Some(_) => self.sessions.unseat(guest),
            }
        }
        for (guest, key) in owners {
            self.sessions.seat(guest, &key);
        }
        self.follow_claims();
    }

    /// A claim to a seat is for the person in it, who may have another colour by now, or none.
    fn follow_claims(&mut self) {
        let mut claims = std::mem::take(&mut self.sessions.phones.claims);
        for claim in &mut claims {
            match claim.sitter.as_ref().map(|sitter| self.color_of_device(sitter)) {
                Some(Some(color)) => claim.identity = Identity::Seat(color),
                Some(None) => claim.is_refused = true,
                None => {}
            }
        }
        self.sessions.phones.claims = claims;
    }

    /// Seats a device that comes for the first time. One that has been watching has to ask.
    pub(super) fn offer_seat(&mut self, key: &str, request: SeatRequest) {
        if self.color_of_device(key).is_none()
            && self.sessions.phones.note_visit(key)
            && let (SeatRequest::Only, &[(color, guest)]) = (request, &self.waiting_seats()[..])
        {
            self.take_seat(key, color, guest);
            self.report();
        }
    }

    fn take_seat(&mut self, key: &str, color: Color, guest: Guest) {
        if let Some(sitter) = self.sessions.key(guest).cloned() {
            self.sessions.phones.remove(&sitter);
        }
        self.sessions.seat(guest, key);
        let own_name = self.sessions.phones.with_key(key).map(|phone| phone.name.clone());
        match (self.seat_name(color).to_owned(), own_name) {
            (name, Some(own)) if name.is_empty() && self.host.game.is_live() => {
                self.request(Action::Rename(color, own));
            }
            (name, _) => _ = self.sessions.phones.name(key, &name),
        }
        self.sessions.touch(key, Instant::now());
    }

    /// Whether another device has that name, or someone who is at the board without this one.
    fn is_in_use(&self, name: &str, key: &str) -> bool {
        let (game, people) = (&self.host.game, &self.host.people);
        let is_playing = |color: Color| {
            let seat = &game.setup().seats[color];
            let is_another = match seat.guest() {
                Some(guest) => self.sessions.key(guest).is_some_and(|sitter| sitter != key),
                None => game.sheet.has_moves() || game.setup().evening.is_none(),
            };
            is_another && game.is_live() && people.are_same(name, &seat.name)
        };
        self.sessions.phones.of_person(name, people).is_some_and(|phone| phone.key != key)
            || Color::ALL.into_iter().any(is_playing)
    }

    /// Does what a device asks, or leaves it for the host to answer.
    pub(super) fn join(&mut self, key: &str, identity: Identity) -> Result<StatusCode, StatusCode> {
        let (game, own_color) = (&self.host.game, self.color_of_device(key));
        let is_evening = game.setup().evening.is_some();
        let (identity, needs_consent) = match identity {
            _ if is_evening && own_color.is_some() && game.is_live() => {
                return Err(StatusCode::FORBIDDEN);
            }
            Identity::Name(typed) => {
                let name = parse_name(&typed).map_err(|_| StatusCode::UNPROCESSABLE_ENTITY)?;
                let is_in_use = self.is_in_use(&name, key);
                (Identity::Name(name), is_in_use)
            }
            Identity::Seat(color) => {
                let guest = game.setup().seats[color].guest().filter(|_| own_color.is_none());
                (identity, self.sessions.key(guest.ok_or(StatusCode::CONFLICT)?).is_some())
            }
        };
        let status = if needs_consent {
            let sitter = match identity {
                Identity::Seat(color) => {
                    game.setup().seats[color].guest().and_then(|it| self.sessions.key(it))
                }
                Identity::Name(_) => None,
            };
            self.sessions.phones.claim(key, identity, sitter.cloned());
            StatusCode::ACCEPTED
        } else {
            self.grant(key, identity)?;
            StatusCode::NO_CONTENT
        };
        self.report();
        Ok(status)
    }

    fn grant(&mut self, key: &str, identity: Identity) -> Result<(), StatusCode> {
        let name = match identity {
            Identity::Name(name) => name,
            Identity::Seat(color) => {
                let guest =
                    self.host.game.setup().seats[color].guest().ok_or(StatusCode::CONFLICT)?;
                self.take_seat(key, color, guest);
                return Ok(());
            }
        };
        let (people, phones) = (&self.host.people, &mut self.sessions.phones);
        let rival = phones.of_person(&name, people).map(|it| it.key.clone()).filter(|it| it != key);
        let seats = &self.host.game.setup().seats;
        let named_seat = Color::ALL.into_iter().find(|&it| people.are_same(&name, &seats[it].name));
        let former = phones.with_key(key).map(|phone| phone.name.clone());
        if let Some(rival) = rival {
            phones.remove(&rival);
        }
        if !phones.name(key, &name) {
            return Err(StatusCode::SERVICE_UNAVAILABLE);
        }
        let (own_color, is_live) = (self.color_of_device(key), self.host.game.is_live());
        match (named_seat.map(|color| (color, seats[color].guest())), own_color) {
            (Some((color, Some(guest))), _) if own_color != Some(color) => {
                self.sessions.seat(guest, key)
            }
            (_, Some(color)) if is_live => self.request(Action::Rename(color, name.clone())),
            (_, Some(color)) => {
                let former_name = seats[color].name.clone();
                self.sessions
                    .phones
                    .with_key_mut(key)
                    .into_iter()
                    .for_each(|it| it.former_name.clone_from(&former_name));
            }
            (Some((color, None)), None) if is_live && self.host.game.setup().evening.is_none() => {
                let guest = Guest::beside(seats[!color].guest());
                self.request(Action::Reseat(color, Occupant::Guest(guest)));
            }
            _ => {}
        }
        self.sessions.touch(key, Instant::now());
        if own_color.is_none() && !name.is_empty() {
            (self.send_event)(ServerEvent::Joined { name, former });
        }
        Ok(())
    }

    pub(super) fn answer_claim(&mut self, id: PhoneId, answer: ClaimAnswer) {
        let mut open = self.sessions.phones.claims.iter_mut().filter(|claim| !claim.is_refused);
        let Some(claim) = open.find(|claim| claim.id == id) else { return };
        // One that can no longer be granted stays as refused.
        claim.is_refused = true;
        let key = claim.key.clone();
        let identity = match (answer, claim.identity.clone()) {
            (ClaimAnswer::Allow, identity) => Some(identity),
            (ClaimAnswer::Namesake, Identity::Name(name)) => {
                self.numbered(&name, &key).map(Identity::Name)
            }
            _ => None,
        };
        if identity.is_some_and(|identity| self.grant(&key, identity).is_ok()) {
            self.sessions.phones.claims.retain(|claim| claim.id != id);
        }
        self.follow_claims();
        self.report();
    }

    /// "Bo 2", for a second Bo.
    fn numbered(&self, name: &str, key: &str) -> Option<String> {
        let stem = shorten(name, NAME_LIMIT - "… 99".chars().count());
        let is_free = |name: &String| {
            let mut tonight = self.host.evening.iter().flat_map(|evening| &evening.lines);
            !self.is_in_use(name, key)
                && !tonight.any(|it| self.host.people.are_same(name, &it.name))
        };
        (2..100).map(|number| format!("{stem} {number}")).find(is_free)
    }

    pub(super) fn vacate(&mut self, guest: Guest) -> io::Result<()> {
        self.shut_out(self.sessions.key(guest).cloned())
    }

    pub(super) fn remove_phone(&mut self, id: PhoneId) -> io::Result<()> {
        self.shut_out(self.sessions.phones.with_id(id).map(|phone| phone.key.clone()))
    }

    /// The link changes, or the device could come straight back. No other phone needs the link.
    fn shut_out(&mut self, key: Option<String>) -> io::Result<()> {
        key.inspect(|key| self.sessions.forget(key));
        self.sessions.change_secret()?;
        // Whoever scans the new code has come for the seat.
        self.sessions.phones.visitors.clear();
        self.report();
        Ok(())
    }

    pub(super) fn color_of_device(&self, key: &str) -> Option<Color> {
        self.host.color_of(self.sessions.guest_with(key)?)
    }
}
