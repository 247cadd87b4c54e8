//! Who is let in: the link's secret, and the keys of the devices that have a seat or a name.

use std::{
    io,
    net::SocketAddr,
    time::{Duration, Instant},
};

use jiff::{SignedDuration, Timestamp};

use super::{
    limits::GONE_AFTER,
    phones::{PhoneId, Phones},
    tokens::{is_same, is_token, new_secret},
};
use crate::{features::guest::host_state::Presence, record::Guest, storage::SavedInvitation};

/// Each change of that time is written to disk.
const LAST_USE_PRECISION: SignedDuration = SignedDuration::from_mins(1);

/// What a page shows with each request. It makes its key itself and keeps it, so a seat is taken
/// in one step that can be repeated: no answer can go missing with the key in it.
#[derive(Clone)]
pub(super) struct Credentials {
    secret: String,
    pub key: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Player(Guest),
    /// It has a name, and no seat just now.
    Friend(PhoneId),
    Watcher,
}

struct Session {
    key: String,
    last_seen: Option<Instant>,
    /// Its clock is nearly out, so a cut has to be noticed before the flag falls.
    is_short_of_time: bool,
}

pub(super) struct Sessions {
    secret: String,
    sessions: [Option<Session>; 2],
    pub phones: Phones,
    pub cookie: String,
    made: Timestamp,
    last_used: Timestamp,
}

impl Credentials {
    /// From `Bearer SECRET.KEY`.
    pub(super) fn parse(authorization: &str) -> Option<Self> {
        let (secret, key) = authorization.strip_prefix("Bearer ")?.split_once('.')?;
        is_token(key).then(|| Self { secret: secret.into(), key: key.into() })
    }
}

impl Sessions {
    pub(super) fn new(kept: Option<SavedInvitation>) -> io::Result<Self> {
        let session = |key: String| {
            is_token(&key).then_some(Session { key, last_seen: None, is_short_of_time: false })
        };
        Ok(match kept.filter(|kept| is_token(&kept.secret)) {
            Some(kept) => Self {
                secret: kept.secret,
                sessions: kept.keys.map(session),
                phones: Phones::new(&kept.phones),
                cookie: new_secret()?,
                made: kept.made,
                last_used: kept.last_used,
            },
            None => Self {
                secret: new_secret()?,
                sessions: [None, None],
                phones: Phones::default(),
                cookie: new_secret()?,
                made: Timestamp::now(),
                last_used: Timestamp::now(),
            },
        })
    }

    pub(super) fn kept(&self, address: SocketAddr, evening_id: Option<String>) -> SavedInvitation {
        let keys = Guest::BOTH.map(|guest| self.key(guest).cloned().unwrap_or_default());
        SavedInvitation {
            address,
            secret: self.secret.clone(),
            keys,
            made: self.made,
            last_used: self.last_used,
            game: None,
            evening: evening_id.is_some(),
            evening_id,
            phones: self.phones.kept(),
        }
    }

    /// Returns whether the time that is kept has changed.
    pub(super) fn note_use(&mut self) -> bool {
        let now = Timestamp::now();
        let is_due = now.duration_since(self.last_used).abs() >= LAST_USE_PRECISION;
        if is_due {
            self.last_used = now;
        }
        is_due
    }

    pub(super) fn has_lapsed(&self) -> bool {
        SavedInvitation::has_lapsed(self.last_used)
    }

    pub(super) fn link(&self, address: SocketAddr) -> String {
        format!("http://{address}/#{}", self.secret)
    }

    pub(super) fn key(&self, guest: Guest) -> Option<&String> {
        self.sessions[guest.index()].as_ref().map(|session| &session.key)
    }

    pub(super) fn guest_with(&self, key: &str) -> Option<Guest> {
        Guest::BOTH.into_iter().find(|&guest| self.key(guest).is_some_and(|it| is_same(it, key)))
    }

    /// A device with a seat or a name needs only its key, so a new link does not shut it out.
    pub(super) fn role(&self, Credentials { secret, key }: &Credentials) -> Option<Role> {
        (self.guest_with(key).map(Role::Player))
            .or_else(|| self.phones.with_key(key).map(|phone| Role::Friend(phone.id)))
            .or_else(|| is_same(&self.secret, secret).then_some(Role::Watcher))
    }

    /// The device leaves any other seat that it has.
    pub(super) fn seat(&mut self, guest: Guest, key: &str) {
        let before = self.guest_with(key).and_then(|old| self.sessions[old.index()].take());
        let last_seen = self.phones.with_key(key).and_then(|phone| phone.last_seen);
        self.sessions[guest.index()] =
            before.or(Some(Session { key: key.into(), last_seen, is_short_of_time: false }));
    }

    pub(super) fn unseat(&mut self, guest: Guest) {
        self.sessions[guest.index()] = None;
    }

    /// Takes away the device's seat and its name.
    pub(super) fn forget(&mut self, key: &str) {
        self.guest_with(key).into_iter().for_each(|guest| self.unseat(guest));
        self.phones.remove(key);
    }

    pub(super) fn change_secret(&mut self) -> io::Result<()> {
        self.secret = new_secret()?;
        Ok(())
    }

    pub(super) fn touch(&mut self, key: &str, now: Instant) {
        if let Some(session) =
            self.guest_with(key).and_then(|it| self.sessions[it.index()].as_mut())
        {
            session.last_seen = Some(now);
        }
        self.phones.touch(key, now);
    }

    /// How long the device in that seat may be silent before it counts as away.
    pub(super) fn silence(&self, guest: Guest) -> Duration {
        match self.sessions[guest.index()] {
            Some(Session { is_short_of_time: true, .. }) => GONE_AFTER / 2,
            _ => GONE_AFTER,
        }
    }

    /// One who is away stays so, whatever time they are given back.
    pub(super) fn note_time_left(&mut self, guest: Guest, left: Option<Duration>, now: Instant) {
        let is_connected = self.presence(now)[guest.index()] == Presence::Connected;
        if let Some(session) = self.sessions[guest.index()].as_mut().filter(|_| is_connected) {
            session.is_short_of_time = left.is_some_and(|left| left < GONE_AFTER);
        }
    }

    pub(super) fn presence(&self, now: Instant) -> [Presence; 2] {
        Guest::BOTH.map(|guest| match self.sessions[guest.index()] {
            None => Presence::Awaited,
            Some(Session { last_seen: Some(seen), .. }) if now < seen + self.silence(guest) => {
                Presence::Connected
            }
            Some(_) => Presence::Away,
        })
    }
}
