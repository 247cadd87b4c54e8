//! The devices that belong to a person, and the requests that wait for the host's yes.

use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::{
    limits::{CLAIMS, GONE_AFTER, PHONES, VISITORS},
    tokens::{is_same, is_token},
};
use crate::{
    rules::Color,
    storage::{People, SavedPhone},
};

/// Tells phones apart, and claims, for as long as the server runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PhoneId(u32);

/// Who a device asks to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(in crate::features::guest) enum Identity {
    Name(String),
    /// Whoever has this seat, with or without a name.
    Seat(Color),
}

pub(super) struct Phone {
    pub id: PhoneId,
    pub key: String,
    pub name: String,
    /// Who had it when it was handed on after a game.
    pub former_name: String,
    pub last_seen: Option<Instant>,
    /// The puzzle that it was dealt, until that has a result.
    pub puzzle: Option<u32>,
}

pub(super) struct Claim {
    pub id: PhoneId,
    pub key: String,
    pub identity: Identity,
    /// For a seat, the key of the device that had it. The claim follows that device from seat to seat.
    pub sitter: Option<String>,
    pub is_refused: bool,
}

/// What the window is told of a phone.
#[derive(Clone, PartialEq)]
pub(crate) struct PhoneStatus {
    pub id: PhoneId,
    pub name: String,
    pub is_connected: bool,
}

#[derive(Default)]
pub(super) struct Phones {
    phones: Vec<Phone>,
    /// The oldest comes first.
    pub claims: Vec<Claim>,
    /// The keys of the devices that have come without a name, the oldest first.
    pub visitors: Vec<String>,
    last_id: u32,
}

impl Phones {
    pub(super) fn new(kept: &[SavedPhone]) -> Self {
        let mut phones = Self::default();
        for SavedPhone { key, name, puzzle } in kept.iter().filter(|phone| is_token(&phone.key)) {
            phones.name(key, name);
            phones.set_puzzle(key, *puzzle);
        }
        phones
    }

    pub(super) fn kept(&self) -> Vec<SavedPhone> {
        let kept = |phone: &Phone| SavedPhone {
            key: phone.key.clone(),
            name: phone.name.clone(),
            puzzle: phone.puzzle,
        };
        self.phones.iter().map(kept).collect()
    }

    fn new_id(&mut self) -> PhoneId {
        self.last_id = self.last_id.wrapping_add(1);
        PhoneId(self.last_id)
    }

    pub(super) fn with_key(&self, key: &str) -> Option<&Phone> {
        self.phones.iter().find(|phone| is_same(&phone.key, key))
    }

    pub(super) fn with_key_mut(&mut self, key: &str) -> Option<&mut Phone> {
        self.phones.iter_mut().find(|phone| is_same(&phone.key, key))
    }

    pub(super) fn with_id(&self, id: PhoneId) -> Option<&Phone> {
        self.phones.iter().find(|phone| phone.id == id)
    }

    pub(super) fn of_person(&self, name: &str, people: &People) -> Option<&Phone> {
        self.phones.iter().find(|phone| people.are_same(name, &phone.name))
    }

    /// An empty name makes it nobody's. Returns whether there was room.
    pub(super) fn name(&mut self, key: &str, name: &str) -> bool {
        self.claims.retain(|claim| claim.key != key);
        if name.is_empty() {
            self.remove(key);
        } else if let Some(phone) = self.with_key_mut(key) {
            phone.name = name.into();
        } else if self.phones.len() < PHONES {
            let (id, key, name) = (self.new_id(), key.into(), name.into());
            self.phones.push(Phone {
                id,
                key,
                name,
                former_name: String::new(),
                last_seen: None,
                puzzle: None,
            });
        } else {
            return false;
        }
        true
    }

    pub(super) fn set_puzzle(&mut self, key: &str, puzzle: Option<u32>) {
        if let Some(phone) = self.with_key_mut(key) {
            phone.puzzle = puzzle;
        }
    }

    /// Returns whether the device comes for the first time.
    pub(super) fn note_visit(&mut self, key: &str) -> bool {
        let is_new = self.with_key(key).is_none() && !self.visitors.iter().any(|it| it == key);
        if is_new {
            self.visitors.drain(..self.visitors.len().saturating_sub(VISITORS - 1));
            self.visitors.push(key.into());
        }
        is_new
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.phones.retain(|phone| phone.key != key);
    }

    /// Follows the corrections that the host has made to people's names.
    pub(super) fn respell(&mut self, people: &People) {
        for phone in &mut self.phones {
            phone.name = people.spelling(&phone.name).into();
        }
    }

    pub(super) fn touch(&mut self, key: &str, now: Instant) {
        if let Some(phone) = self.with_key_mut(key) {
            phone.last_seen = Some(now);
        }
    }

    /// A device has one claim at a time.
    pub(super) fn claim(&mut self, key: &str, identity: Identity, sitter: Option<String>) {
        self.claims.retain(|claim| claim.key != key);
        self.claims.drain(..self.claims.len().saturating_sub(CLAIMS - 1));
        let id = self.new_id();
        self.claims.push(Claim { id, key: key.into(), identity, sitter, is_refused: false });
    }

    pub(super) fn statuses(&self, now: Instant) -> Vec<PhoneStatus> {
        let status = |phone: &Phone| PhoneStatus {
            id: phone.id,
            name: phone.name.clone(),
            is_connected: phone.last_seen.is_some_and(|seen| now < seen + GONE_AFTER),
        };
        self.phones.iter().map(status).collect()
    }

    pub(super) fn first_claim(&self) -> Option<(PhoneId, Identity)> {
        self.claims.iter().find(|claim| !claim.is_refused).map(|it| (it.id, it.identity.clone()))
    }
}
