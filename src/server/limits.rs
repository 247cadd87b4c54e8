//! How much anyone may ask of the server, and how long it waits.

use std::time::Duration;

pub(super) const BODY_BYTES: usize = 1 << 10;
pub(super) const HEAD_BYTES: usize = 8 << 10;
pub(super) const CONNECTIONS: usize = 192;
pub(super) const WATCHERS: usize = 32;
/// For a request's head, and again for its body.
pub(super) const TIMEOUT: Duration = Duration::from_secs(5);
/// No connection lasts longer, so one whose page has vanished gives up its place.
pub(super) const LIFETIME: Duration = Duration::from_secs(600);
/// A poll is answered after this long even if nothing has changed.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(2);
/// A page is never silent for longer than a heartbeat and a round trip.
pub(crate) const GONE_AFTER: Duration = Duration::from_secs(5);
