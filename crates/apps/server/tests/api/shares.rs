//! One visitor cannot shut out the rest.

use std::{
    io::{ErrorKind, Write},
    iter::repeat_with,
    net::Ipv4Addr,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use montano_server::Options;
use serde_json::json;

use crate::{
    client::{Connection, Reply},
    guards::UPGRADE,
    support::*,
};

fn behind_proxy(options: &mut Options) {
    options.proxies.push(Ipv4Addr::LOCALHOST.into());
}

/// A request that a proxy passes on from the address 192.0.2.`visitor`.
fn ask(site: &Site, visitor: u8, line: &str, more: &[&str], body: &str) -> (Connection, Reply) {
    let (mut connection, from) = (site.connect(), format!("x-forwarded-for: 192.0.2.{visitor}"));
    let headers = [&["host: localhost", "content-type: application/json", &from], more].concat();
    let reply = connection.raw(line, &headers, body.as_bytes()).unwrap();
    (connection, reply)
}

/// A connection that has closed takes a moment to free its place.
fn once_admitted(ask: impl Fn() -> (Connection, Reply)) -> Connection {
    let tries = (0..6000).map(|_| ask()).inspect(|_| thread::sleep(Duration::from_millis(5)));
    tries.filter(|(_, reply)| reply.status < 400).map(|(kept, _)| kept).next().unwrap()
}

#[test]
fn an_address_gets_half_of_the_connections_whoever_it_claims_to_be() {
    let site = Site::with(|options, _| options.max_connections = 8);
    let mut held: Vec<_> = (0..4).map(|claim| ask(&site, claim, "GET /", &[], "")).collect();
    assert!(held.iter().all(|(_, reply)| reply.status == 200));
    site.connect().reply().unwrap().refused(429, "your address has too many connections");
    held.pop();
    once_admitted(|| ask(&site, 0, "GET /", &[], ""));
}

#[test]
fn behind_a_proxy_each_visitor_has_a_share_of_the_connections() {
    let site = Site::with(|options, _| {
        behind_proxy(options);
        options.max_connections = 8;
    });
    let open = |visitor| once_admitted(|| ask(&site, visitor, "GET /", &[], ""));
    let _greedy = [1; 4].map(open);
    let (_, refusal) = ask(&site, 1, "GET /", &[], "");
    refusal.refused(429, "your address has too many connections");
    assert!(refusal.head.contains("connection: close"));
    let _others = [2, 2, 3, 4].map(open);
    site.connect().reply().unwrap().refused(503, "the server has too many connections");
}

#[test]
fn and_of_the_live_connections() {
    let site = Site::with(|options, _| {
        behind_proxy(options);
        options.max_connections = 8;
    });
    let live = format!("GET {}", site.table(json!({})).at("/live"));
    let follow = |visitor| once_admitted(|| ask(&site, visitor, &live, &UPGRADE, ""));
    let _greedy = [1; 4].map(follow);
    ask(&site, 1, &live, &UPGRADE, "").1.refused(429, "your address has too many live");
    let _others = [2, 2, 3, 4].map(follow);
    ask(&site, 5, &live, &UPGRADE, "").1.refused(503, "the server has too many live");
}

#[test]
fn and_a_rate_of_their_own_which_it_does_not_pay_to_ignore() {
    let site = Site::with(|options, _| {
        behind_proxy(options);
        options.rate = 1;
    });
    let game = new_game(json!({})).to_string();
    let create = |visitor| ask(&site, visitor, "POST /api/games", &[], &game);
    create(1).1.ok();
    let (mut connection, refusal) = create(1);
    refusal.refused(429, "slow down");
    create(2).1.ok();

    let (headers, started) = (["host: localhost", "x-forwarded-for: 192.0.2.1"], Instant::now());
    for _ in 0..2 {
        connection.raw("POST /api/games", &headers, b"").unwrap();
    }
    assert!(started.elapsed() >= Duration::from_secs(1));
}

#[test]
fn a_visitor_who_fills_the_engines_queue_starves_no_other() {
    let site = &Site::with(|options, _| {
        behind_proxy(options);
        options.threads = 1;
    });
    let hints = |visitor| ask(site, visitor, "POST /api/hints", &[], r#"{"moves":"f5d6"}"#).1;
    let (served, refused) = (&AtomicUsize::new(0), &AtomicUsize::new(0));
    thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(move || match hints(1) {
                reply if reply.status == 200 => served.fetch_add(1, Relaxed),
                reply => {
                    reply.refused(429, "waiting for the engine");
                    refused.fetch_add(1, Relaxed)
                }
            });
        }
        while refused.load(Relaxed) == 0 && served.load(Relaxed) < 20 {
            thread::sleep(Duration::from_millis(5));
        }
        hints(2).ok();
        // In the order of asking, sixteen would have come first.
        assert!(served.load(Relaxed) < 10);
    });
}

#[test]
fn a_client_that_never_reads_its_answers_is_cut_off() {
    let site = Site::with(|options, _| options.timeout = Duration::from_millis(500));
    let mut stream = site.connect().0.into_inner();
    stream.set_write_timeout(Some(Duration::from_secs(60))).unwrap();
    let requests = "GET /assets/all.css HTTP/1.1\r\nhost: localhost\r\n\r\n".repeat(100);
    let error = repeat_with(|| stream.write_all(requests.as_bytes())).find_map(Result::err);
    let kind = error.unwrap().kind();
    assert!(!matches!(kind, ErrorKind::WouldBlock | ErrorKind::TimedOut), "it is still connected");
}
