//! How much anyone may ask of the server, and how long it waits.

use std::time::Duration;

pub(super) const BODY_BYTES: usize = 1 << 10;
pub(super) const HEAD_BYTES: usize = 8 << 10;
pub(super) const CONNECTIONS: usize = 96;
pub(super) const WATCHERS: usize = 32;
/// The devices that have a name.
pub(super) const PHONES: usize = 24;
/// The devices without a name that are known again when they come back.
pub(super) const VISITORS: usize = 256;
/// The requests for a name that is in use. A new one pushes out the oldest.
pub(super) const CLAIMS: usize = 8;
/// For a request's head, and again for its body.
pub(super) const TIMEOUT: Duration = Duration::from_secs(5);
/// No connection lasts longer, so one whose page has vanished gives up its place.
pub(super) const LIFETIME: Duration = Duration::from_secs(600);
/// A poll is answered after this long even if nothing has changed.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(2);
/// A page is never silent for longer than a heartbeat and a round trip.
pub(super) const GONE_AFTER: Duration = Duration::from_secs(5);
/// The most that a move is given back unless it has come through a proxy.
pub(super) const MAX_LOCAL_LAG: Duration = Duration::from_millis(300);
