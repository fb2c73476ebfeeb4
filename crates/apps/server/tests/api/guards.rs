//! Who may ask, and how much.

use std::io::Write;

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::{client::Reply, support::*};

pub const UPGRADE: [&str; 4] = [
    "connection: upgrade",
    "upgrade: websocket",
    "sec-websocket-version: 13",
    "sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==",
];

fn upgrade(site: &Site, table: &Table, origin: &str) -> Reply {
    let headers = [&UPGRADE[..], &["host: localhost", origin]].concat();
    site.connect().raw(&format!("GET {}", table.at("/live")), &headers, b"").unwrap()
}

#[test]
fn only_the_servers_own_names_and_pages_are_answered() {
    let site = Site::with(|options, _| options.names.push("club.example".to_owned()));
    let ask = |headers: &[&str]| site.connect().raw("GET /api/server", headers, b"").unwrap();
    for host in ["localhost:1876", "127.0.0.1", "[::1]:80", "Club.Example"] {
        ask(&[&format!("host: {host}"), &format!("origin: http://{host}")]).ok();
    }
    ask(&["host: 127.0.0.1:1876", "origin: https://club.example"]).ok();

    ask(&[]).refused(403, "host name");
    for host in ["other.example", "localhost.other.example", "a@localhost", "192.0.2.1"] {
        ask(&[&format!("host: {host}")]).refused(403, "host name");
    }
    for origin in ["http://other.example", "http://localhost:1", "null", "localhost:1876"] {
        ask(&["host: localhost:1876", &format!("origin: {origin}")]).refused(403, "other sites");
    }
    let table = site.table(json!({}));
    assert_eq!(upgrade(&site, &table, "origin: http://localhost").status, 101);
    upgrade(&site, &table, "origin: http://other.example").refused(403, "other sites");
}

#[test]
fn the_page_is_served_from_memory_and_no_address_names_a_file() {
    let site = Site::new();
    let page = site.get("/games/any");
    assert!(page.status == 200 && page.head.contains("default-src 'none'"), "{}", page.head);
    let script = site.get("/assets/main.js");
    let tag = script.head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let headers = ["host: localhost", &format!("if-none-match: {tag}")];
    assert_eq!(site.connect().raw("GET /assets/main.js", &headers, b"").unwrap().status, 304);

    let database = site.options.database.display();
    for name in ["../Cargo.toml", "%2e%2e/Cargo.toml", &database.to_string(), ""] {
        site.get(&format!("/assets/{name}")).refused(404, "no such route");
    }
    site.get("/api/hints").refused(405, "method");
}

#[test]
fn a_message_past_its_size_is_refused_before_it_is_read() {
    let site = Site::new();
    for (route, max) in [("/api/overlays", 64 << 10), ("/api/read", 1 << 20)] {
        let padded = r#"{"moves":"f5"}"#.to_owned() + &" ".repeat(max - 14);
        site.send(&format!("POST {route}"), None, padded).ok();

        let (mut connection, length) = (site.connect(), max + 1);
        let head = format!("POST {route} HTTP/1.1\r\nhost: localhost\r\ncontent-length: {length}");
        write!(connection.0.get_mut(), "{head}\r\n\r\n").unwrap();
        connection.reply().unwrap().refused(413, "the most");
    }
    let mut connection = site.connect();
    let head = "POST /api/overlays HTTP/1.1\r\nhost: localhost\r\ntransfer-encoding: chunked";
    write!(connection.0.get_mut(), "{head}\r\n\r\n10001\r\n{}", " ".repeat(0x10001)).unwrap();
    connection.reply().unwrap().refused(413, "64 KiB");

    let padding = format!("padding: {}", "x".repeat(40 << 10));
    assert_eq!(site.connect().raw("GET /", &[&padding], b"").unwrap().status, 431);
}

#[test]
fn a_follower_who_speaks_is_dropped() {
    let site = Site::new();
    let table = site.table(json!({}));
    for words in [r#"{"move":"f5","ply":0}"#.to_owned(), "x".repeat(1025)] {
        let mut feed = site.follow(&table.at("/live"));
        feed.until(|game| game["moves"] == "");
        feed.0.send(Message::text(words)).unwrap();
        assert!(matches!(feed.0.read(), Err(_) | Ok(Message::Close(_))));
    }
}

#[test]
fn games_are_limited_and_those_that_run_go_on() {
    let site = Site::with(|options, _| options.max_games = 9);
    let flips = computer("strategy:flips");
    let show = json!({ "black": flips, "white": flips, "pace": 5000 });
    for _ in 0..8 {
        site.table(show.clone());
    }
    site.post("/api/games", show).refused(503, "8 games between computers");
    let table = site.table(json!({}));
    site.post("/api/games", new_game(json!({}))).refused(503, "it keeps 9 games");
    site.play(&table.id, &table.black, "f5", 0).ok();
}

#[test]
fn an_address_that_asks_too_often_is_told_to_wait() {
    let site = Site::with(|options, _| options.rate = 1);
    site.table(json!({}));
    let create = || site.post("/api/games", new_game(json!({})));
    let refusal = (0..3).map(|_| create()).find(|reply| reply.status != 201).unwrap();
    refusal.refused(429, "slow down");
    assert!(refusal.head.contains("retry-after: 1"));
    assert!((0..1000).any(|_| site.get("/api/server").status == 429));
    assert_eq!(site.get("/").status, 200);
}
