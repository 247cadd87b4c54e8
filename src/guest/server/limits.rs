//! How much anyone may ask of the server, and how long it waits.

use std::{
    collections::HashMap,
    net::IpAddr,
    time::{Duration, Instant},
};

use crate::record::Guest;

pub(super) const BODY_BYTES: usize = 1 << 10;
pub(super) const HEAD_BYTES: usize = 8 << 10;
/// Beside those that carry a page's events.
pub(super) const CONNECTIONS: usize = 96;
pub(super) const WATCHERS: usize = 32;
/// A phone that has changed networks leaves its old stream behind, so a seat may have a few.
pub(super) const STREAMS_PER_SEAT: usize = 3;
/// For a request's head, and again for its body.
pub(super) const PATIENCE: Duration = Duration::from_secs(5);
/// No connection lasts longer, so one whose page has vanished gives up its place.
pub(super) const LIFETIME: Duration = Duration::from_secs(600);
/// A seated page answers each of these, which a timer in a hidden tab could not.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(2);
pub(super) const GONE_AFTER: Duration = Duration::from_secs(10);

const REQUESTS_PER_SECOND: u32 = 20;
const BURST: u32 = 200;

/// Each has an allowance of its own, so that no stranger can use up a player's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Payer {
    Seat(Guest),
    Visitor(IpAddr),
    /// The page's files are fetched before anyone can say who they are.
    Files(IpAddr),
}

/// For each payer, the time by which all that they have asked for would be paid off.
#[derive(Default)]
pub(super) struct Rates(HashMap<Payer, Instant>);

impl Rates {
    pub(super) fn allows(&mut self, payer: Payer, now: Instant) -> bool {
        let price = Duration::from_secs(1) / REQUESTS_PER_SECOND;
        let paid_by = self.0.entry(payer).or_insert(now);
        let is_allowed = paid_by.saturating_duration_since(now) < price * BURST;
        if is_allowed {
            *paid_by = now.max(*paid_by) + price;
        }
        is_allowed
    }

    pub(super) fn forget_the_paid(&mut self, now: Instant) {
        self.0.retain(|_, paid_by| *paid_by > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_only_the_steady_rate() {
        let (mut rates, began) = (Rates::default(), Instant::now());
        let mut allowed = |payer, seconds| {
            let now = began + Duration::from_secs(seconds);
            (0..1000).filter(|_| rates.allows(payer, now)).count() as u32
        };
        let visitor = Payer::Visitor([127, 0, 0, 1].into());
        assert_eq!(allowed(visitor, 0), BURST);
        assert_eq!(allowed(visitor, 1), REQUESTS_PER_SECOND);
        assert_eq!(allowed(Payer::Seat(Guest::First), 1), BURST);
    }
}
