//! How many requests each address may make: a bucket that fills at a steady rate.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::Mutex,
    time::Instant,
};

use crate::limits;

pub struct Rate {
    per_second: f64,
    buckets: Mutex<Buckets>,
}

struct Buckets {
    /// The requests that an address had left, and when.
    left: HashMap<IpAddr, (f64, Instant)>,
    swept: Instant,
}

impl Rate {
    pub fn new(per_second: u32) -> Self {
        let buckets = Buckets { left: HashMap::new(), swept: Instant::now() };
        Self { per_second: per_second.into(), buckets: Mutex::new(buckets) }
    }

    /// Takes `cost` requests from the address's bucket, if it has them.
    pub fn allows(&self, address: IpAddr, cost: f64, now: Instant) -> bool {
        let full = (self.per_second * limits::BURST_SECONDS).max(limits::COST_OF_CREATING);
        let level = |&(left, then): &(f64, Instant)| {
            full.min(left + (now - then).as_secs_f64() * self.per_second)
        };
        let mut buckets = self.buckets.lock().expect("no holder panics");
        if (now - buckets.swept).as_secs_f64() > limits::BURST_SECONDS {
            buckets.left.retain(|_, bucket| level(bucket) < full);
            buckets.swept = now;
        }
        let bucket = buckets.left.entry(subscriber(address)).or_insert((full, now));
        let left = level(bucket) - cost;
        if left >= 0.0 {
            *bucket = (left, now);
        }
        left >= 0.0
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

    use super::*;

    #[test]
    fn a_bucket_empties_and_fills_for_each_subscriber() {
        let (rate, start) = (Rate::new(10), Instant::now());
        let granted = |address: &str, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..100).filter(|_| rate.allows(address.parse().unwrap(), 1.0, now)).count()
        };
        assert_eq!(granted("2001:db8::1", 0), 50);
        assert_eq!(granted("2001:db8::2", 0), 0);
        assert_eq!(granted("192.0.2.1", 0), 50);
        assert_eq!(granted("::ffff:192.0.2.1", 2), 20);
        assert_eq!(granted("192.0.2.1", 60), 50);
        assert_eq!(rate.buckets.lock().unwrap().left.len(), 1, "full buckets are forgotten");
    }
}
