//! How often each sender may ask.

use std::{net::IpAddr, num::NonZero};

use governor::{DefaultKeyedRateLimiter, Quota};

const REQUESTS_PER_SECOND: NonZero<u32> = NonZero::new(20).unwrap();
const BURST: NonZero<u32> = NonZero::new(200).unwrap();

/// Each has an allowance of its own, so that no stranger can use up a player's.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum RateLimitKey {
    /// By its key.
    Device(String),
    /// Behind a proxy, newcomers share an address with strangers, but not an allowance.
    Newcomer(IpAddr),
    Stranger(IpAddr),
    /// The page's files are fetched before anyone can say who they are.
    Files(IpAddr),
    /// For a browser that shows the cookie of one who has been let in.
    KnownFiles(IpAddr),
}

pub(super) type RateLimiter = DefaultKeyedRateLimiter<RateLimitKey>;

pub(super) fn rate_limiter() -> RateLimiter {
    RateLimiter::keyed(Quota::per_second(REQUESTS_PER_SECOND).allow_burst(BURST))
}
