//! All that the server knows: who may come in, and who is there.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use jiff::{SignedDuration, Timestamp};

use super::{
    connections::Connections,
    devices::Devices,
    messages::{ServerConfig, ServerEvent},
    public_url::PublicUrl,
    rate_limits::RateLimiter,
    tokens::is_same,
};

/// Each change of that time is written to disk.
const LAST_USE_PRECISION: SignedDuration = SignedDuration::from_mins(1);

/// Only one thread ever locks it, and never across an `await`.
#[derive(Clone)]
pub(super) struct SharedState(pub Arc<Mutex<ServerState>>);

impl SharedState {
    pub(super) fn lock(&self) -> MutexGuard<'_, ServerState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct ServerState {
    pub config: ServerConfig,
    pub cookie: String,
    pub devices: Devices,
    pub rate_limiter: RateLimiter,
    pub connections: Connections,
    /// The proxy that we have started.
    pub tunnel: Option<PublicUrl>,
    pub has_ended: bool,
    pub began: Instant,
    pub send_event: Box<dyn Fn(ServerEvent) + Send>,
}

impl ServerState {
    pub(super) fn public_urls(&self) -> impl Iterator<Item = &PublicUrl> {
        self.config.public_url.iter().chain(&self.tunnel)
    }

    pub(super) fn is_member(&mut self, key: &str) -> bool {
        self.devices.get(key).is_some_and(|device| device.admission.is_member)
    }

    pub(super) fn admits(&mut self, secret: &str, key: &str) -> bool {
        self.is_member(key) || is_same(&self.config.secret, secret)
    }

    /// The window is told only of a change, so an idle guest does not wake it.
    pub(super) fn note_request(&mut self, key: &str) {
        let now = Timestamp::now();
        if now.duration_since(self.config.last_used).abs() >= LAST_USE_PRECISION {
            self.config.last_used = now;
            (self.send_event)(ServerEvent::Used(now));
        }
        if self.devices.get(key).is_some_and(|it| it.last_seen.replace(Instant::now()).is_none()) {
            (self.send_event)(ServerEvent::Presence(key.into(), None));
        }
    }
}
