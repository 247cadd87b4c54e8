//! Who is let in: the link's secret, and the key of the device in each seat.

use std::{io, net::SocketAddr, time::Instant};

use subtle::ConstantTimeEq;

use super::limits::GONE_AFTER;
use crate::{guest::scene::Presence, record::Guest, store::KeptInvitation};

/// 128 bits, in hexadecimal.
const DIGITS: usize = 32;

/// What a page shows with each request. It makes its key itself and keeps it, so a seat is taken
/// in one step that can be repeated: no answer can go missing with the key in it.
#[derive(Clone)]
pub(super) struct Pass {
    secret: String,
    key: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Player(Guest),
    Watcher,
}

struct Holder {
    key: String,
    heard: Option<Instant>,
}

pub(super) struct GuestList {
    secret: String,
    holders: [Option<Holder>; 2],
}

fn is_token(text: &str) -> bool {
    text.len() == DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn is_same(one: &str, other: &str) -> bool {
    one.as_bytes().ct_eq(other.as_bytes()).into()
}

fn new_secret() -> io::Result<String> {
    let mut bytes = [0; DIGITS / 2];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

impl Pass {
    /// From `Bearer SECRET.KEY`.
    pub(super) fn parse(authorization: &str) -> Option<Self> {
        let (secret, key) = authorization.strip_prefix("Bearer ")?.split_once('.')?;
        is_token(key).then(|| Self { secret: secret.into(), key: key.into() })
    }
}

impl GuestList {
    pub(super) fn new(kept: Option<KeptInvitation>) -> io::Result<Self> {
        let holder = |key: String| is_token(&key).then_some(Holder { key, heard: None });
        Ok(match kept.filter(|kept| is_token(&kept.secret)) {
            Some(kept) => Self { secret: kept.secret, holders: kept.keys.map(holder) },
            None => Self { secret: new_secret()?, holders: [None, None] },
        })
    }

    pub(super) fn kept(&self, address: SocketAddr) -> KeptInvitation {
        let key =
            |holder: &Option<Holder>| holder.as_ref().map_or(String::new(), |it| it.key.clone());
        let keys = self.holders.each_ref().map(key);
        KeptInvitation { address, secret: self.secret.clone(), keys }
    }

    pub(super) fn link(&self, address: SocketAddr) -> String {
        format!("http://{address}/#{}", self.secret)
    }

    /// A player needs only their key, so a new link does not unseat them.
    pub(super) fn role(&self, pass: &Pass) -> Option<Role> {
        let holds = |guest: &Guest| {
            self.holders[guest.index()].as_ref().is_some_and(|it| is_same(&it.key, &pass.key))
        };
        match Guest::BOTH.into_iter().find(holds) {
            Some(guest) => Some(Role::Player(guest)),
            None => is_same(&self.secret, &pass.secret).then_some(Role::Watcher),
        }
    }

    pub(super) fn seat(&mut self, guest: Guest, pass: &Pass) {
        self.holders[guest.index()] = Some(Holder { key: pass.key.clone(), heard: None });
    }

    /// Returns whether the seat was taken.
    pub(super) fn unseat(&mut self, guest: Guest) -> bool {
        self.holders[guest.index()].take().is_some()
    }

    /// A seat that has come free must not go to whichever old page reconnects first.
    pub(super) fn change_secret(&mut self) -> io::Result<()> {
        self.secret = new_secret()?;
        Ok(())
    }

    pub(super) fn hear(&mut self, guest: Guest, now: Instant) {
        if let Some(holder) = &mut self.holders[guest.index()] {
            holder.heard = Some(now);
        }
    }

    pub(super) fn presence(&self, now: Instant) -> [Presence; 2] {
        self.holders.each_ref().map(|holder| match holder {
            None => Presence::Awaited,
            Some(Holder { heard: Some(heard), .. }) if now < *heard + GONE_AFTER => {
                Presence::Connected
            }
            Some(_) => Presence::Away,
        })
    }
}
