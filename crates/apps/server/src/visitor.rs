//! Who a request comes from, as far as the server can tell: an address.

use std::{
    cell::Cell,
    net::{IpAddr, Ipv6Addr, SocketAddr},
};

use axum::http::HeaderMap;

tokio::task_local! {
    static CURRENT: Cell<Visitor>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Visitor(Option<IpAddr>);

impl Visitor {
    /// Stands for the work that nobody asked for, and for a proxy before it names anyone.
    pub const SERVER: Self = Self(None);

    /// One household has a whole /64 of IPv6 addresses.
    pub fn at(address: IpAddr) -> Self {
        Self(Some(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }))
    }

    /// Who sent a request that came from `peer`. Each proxy adds the address that it heard from to
    /// the end of `X-Forwarded-For`, so the list is believed only as far back as `proxies` wrote it.
    pub fn behind(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut address = peer;
        while is_among(address, proxies)
            && let Some(earlier) = hops.next().and_then(parse)
        {
            address = earlier;
        }
        Self::at(address)
    }

    /// The visitor whom this task works for.
    pub fn current() -> Self {
        CURRENT.try_with(Cell::get).unwrap_or(Self::SERVER)
    }

    /// Runs `work` for this visitor, until another [takes over](Self::take_over).
    pub fn scope<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(Cell::new(self), work)
    }

    /// Becomes the visitor of the present [`scope`](Self::scope).
    pub fn take_over(self) {
        CURRENT.with(|current| current.set(self));
    }
}

pub fn is_among(address: IpAddr, others: &[IpAddr]) -> bool {
    others.iter().any(|other| other.to_canonical() == address.to_canonical())
}

/// Some proxies add the port.
fn parse(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|address: SocketAddr| address.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_is_believed_only_from_a_proxy() {
        let proxies = ["127.0.0.1", "198.51.100.9"].map(|proxy| proxy.parse().unwrap());
        for (peer, lines, expected) in [
            ("192.0.2.1", &["203.0.113.5"][..], "192.0.2.1"),
            ("127.0.0.1", &[], "127.0.0.1"),
            ("::ffff:127.0.0.1", &["203.0.113.5"], "203.0.113.5"),
            ("127.0.0.1", &["192.0.2.7, 203.0.113.5"], "203.0.113.5"),
            ("127.0.0.1", &["192.0.2.7", "203.0.113.5:4711"], "203.0.113.5"),
            ("127.0.0.1", &["192.0.2.7, 203.0.113.5 ,198.51.100.9"], "203.0.113.5"),
            ("127.0.0.1", &["192.0.2.7, unknown"], "127.0.0.1"),
            ("127.0.0.1", &["[2001:db8::1]:80"], "2001:db8::2"),
        ] {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", line.parse().unwrap());
            }
            let found = Visitor::behind(peer.parse().unwrap(), &headers, &proxies);
            assert_eq!(found, Visitor::at(expected.parse().unwrap()), "{peer} {lines:?}");
        }
    }
}
