//! How many requests each address may make.

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
};

use governor::{
    Quota, RateLimiter,
    clock::{Clock, MonotonicClock},
    middleware::NoOpMiddleware,
    state::keyed::HashMapStateStore,
};

use crate::limits;

pub struct Rate<C: Clock = MonotonicClock>(
    RateLimiter<IpAddr, HashMapStateStore<IpAddr>, C, NoOpMiddleware<C::Instant>>,
);

fn at_least_one(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN)
}

impl<C: Clock> Rate<C> {
    pub fn new(per_second: u32, clock: C) -> Self {
        let burst = per_second.saturating_mul(limits::BURST_SECONDS).max(limits::COST_OF_CREATING);
        let quota = Quota::per_second(at_least_one(per_second)).allow_burst(at_least_one(burst));
        Self(RateLimiter::hashmap_with_clock(quota, clock))
    }

    /// Counts `cost` requests against the address, if it has that many left.
    pub fn allows(&self, address: IpAddr, cost: u32) -> bool {
        matches!(self.0.check_key_n(&subscriber(address), at_least_one(cost)), Ok(Ok(())))
    }

    /// Forgets the addresses that have all their requests back.
    pub fn sweep(&self) {
        self.0.retain_recent();
    }
}

/// One household has a whole /64 of IPv6 addresses.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use governor::clock::FakeRelativeClock;

    use super::*;

    #[test]
    fn a_bucket_empties_and_fills_for_each_subscriber() {
        let clock = FakeRelativeClock::default();
        let rate = Rate::new(10, clock.clone());
        let granted = |address: &str, seconds_later| {
            clock.advance(Duration::from_secs(seconds_later));
            (0..100).filter(|_| rate.allows(address.parse().unwrap(), 1)).count()
        };
        assert_eq!(granted("2001:db8::1", 0), 50);
        assert_eq!(granted("2001:db8::2", 0), 0);
        assert_eq!(granted("192.0.2.1", 0), 50);
        assert_eq!(granted("::ffff:192.0.2.1", 2), 20);
        assert_eq!(granted("192.0.2.1", 58), 50);
        rate.sweep();
        assert_eq!(rate.0.len(), 1, "full buckets are forgotten");
    }
}
