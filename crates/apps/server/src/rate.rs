//! How many requests each visitor may make.

use std::{num::NonZeroU32, time::Duration};

use axum::http::StatusCode;
use governor::{
    Quota, RateLimiter,
    clock::{Clock, MonotonicClock},
    middleware::NoOpMiddleware,
    state::keyed::HashMapStateStore,
};

use crate::{
    Options,
    error::{Error, Result},
    limits,
    visitor::Visitor,
};

const DAY: Duration = Duration::from_secs(24 * 3600);

type Buckets<C> =
    RateLimiter<Visitor, HashMapStateStore<Visitor>, C, NoOpMiddleware<<C as Clock>::Instant>>;

/// What a request asks for.
#[derive(Clone, Copy)]
pub enum Asking {
    /// One of the page's files.
    File,
    /// A new game or tournament.
    Creation,
    Other,
}

pub struct Rates<C: Clock = MonotonicClock> {
    files: Buckets<C>,
    requests: Buckets<C>,
    creations: Buckets<C>,
}

fn at_least_one(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN)
}

impl<C: Clock + Clone> Rates<C> {
    pub fn new(rate: u32, clock: C) -> Self {
        let buckets = |count: u32, period: Duration, burst: u32| {
            let step = (period / count.max(1)).max(Duration::from_nanos(1));
            let quota = Quota::with_period(step).expect("the step is not zero");
            RateLimiter::hashmap_with_clock(quota.allow_burst(at_least_one(burst)), clock.clone())
        };
        let each_second = |count: u32| {
            let burst = count.saturating_mul(limits::BURST_SECONDS).max(limits::COST_OF_CREATING);
            buckets(count, Duration::from_secs(1), burst)
        };
        let daily = rate.saturating_mul(limits::CREATIONS_A_DAY);
        Self {
            // However low the rate is, the page must load.
            files: each_second(rate.max(Options::RATE).saturating_mul(limits::FILES_A_SECOND)),
            requests: each_second(rate),
            creations: buckets(daily, DAY, daily),
        }
    }

    /// Counts a request against the visitor, or refuses it.
    pub fn count(&self, visitor: Visitor, asking: Asking) -> Result<()> {
        let take = |buckets: &Buckets<C>, cost, message: &str| match buckets
            .check_key_n(&visitor, at_least_one(cost))
        {
            Ok(Ok(())) => Ok(()),
            _ => Err(Error::new(StatusCode::TOO_MANY_REQUESTS, message)),
        };
        let too_fast = "too many requests; slow down";
        match asking {
            Asking::File => take(&self.files, 1, too_fast),
            Asking::Other => take(&self.requests, 1, too_fast),
            Asking::Creation => {
                take(&self.requests, limits::COST_OF_CREATING, too_fast)?;
                take(&self.creations, 1, "your address has started too many games today")
            }
        }
    }

    /// Forgets the visitors who have all their requests back.
    pub fn sweep(&self) {
        [&self.files, &self.requests, &self.creations].into_iter().for_each(Buckets::retain_recent);
    }
}

#[cfg(test)]
mod tests {
    use governor::clock::FakeRelativeClock;

    use super::*;

    #[test]
    fn a_bucket_empties_and_fills_for_each_subscriber() {
        let clock = FakeRelativeClock::default();
        let rates = Rates::new(10, clock.clone());
        let granted = |address: &str, seconds_later| {
            clock.advance(Duration::from_secs(seconds_later));
            let visitor = Visitor::at(address.parse().unwrap());
            (0..100).filter(|_| rates.count(visitor, Asking::Other).is_ok()).count()
        };
        assert_eq!(granted("2001:db8::1", 0), 50);
        assert_eq!(granted("2001:db8::2", 0), 0);
        assert_eq!(granted("192.0.2.1", 0), 50);
        assert_eq!(granted("::ffff:192.0.2.1", 2), 20);
        assert_eq!(granted("192.0.2.1", 58), 50);
        rates.sweep();
        assert_eq!(rates.requests.len(), 1, "full buckets are forgotten");
    }

    #[test]
    fn one_address_cannot_fill_the_database_in_a_day() {
        let clock = FakeRelativeClock::default();
        let rates = Rates::new(Options::RATE, clock.clone());
        let every_second = (0..DAY.as_secs()).filter(|_| {
            clock.advance(Duration::from_secs(1));
            rates.count(Visitor::at([192, 0, 2, 1].into()), Asking::Creation).is_ok()
        });
        // What was saved up, and a day's worth.
        assert!((9990..=10_000).contains(&every_second.count()));
    }
}
