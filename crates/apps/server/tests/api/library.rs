//! What the routes give a library in the browser.

use std::{collections::HashSet, fs};

use serde_json::{Value, json};

use crate::support::{DRAWN, Site, WHITE_MUST_PASS, text};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/fixtures");

fn explore(site: &Site, moves: &str) -> Value {
    site.post("/api/explorer", json!({ "moves": moves })).ok()
}

fn read(site: &Site, query: &str, file: &[u8]) -> Value {
    site.send(&format!("POST /api/library/read{query}"), None, file).ok()
}

/// A library holds keys that an earlier release made, and looks for those that this one makes.
#[test]
fn games_are_packed_as_in_version_1() {
    let games = fs::read(format!("{FIXTURES}/v1.library.jsonl")).unwrap();
    let stored = fs::read(format!("{FIXTURES}/v1.library.json")).unwrap();
    let stored: Value = serde_json::from_slice(&stored).unwrap();
    assert_eq!(read(&Site::new(), "", &games)["volume"], stored);
}

#[test]
fn a_position_has_one_key_in_any_orientation_and_by_any_order() {
    let site = Site::new();
    let key = |moves| explore(&site, moves)["spot"].clone();
    assert_eq!(key("f5d6c3d3c4"), key("e6f4c3c4d3"));
    assert_eq!(key("f5d6c3d3c4"), key("f5d6c4d3c3"));
    let all: HashSet<_> = (0..=60).map(|ply| key(&DRAWN[..2 * ply])["key"].to_string()).collect();
    assert_eq!(all.len(), 61);

    let (before, last) = WHITE_MUST_PASS.split_at(WHITE_MUST_PASS.len() - 2);
    let moves = explore(&site, before)["moves"].clone();
    let played = moves.as_array().unwrap().iter().find(|each| each["squares"][0] == last).unwrap();
    assert_eq!(played["key"], key(WHITE_MUST_PASS)["key"]);
}

#[test]
fn the_explorer_names_and_values_moves() {
    let site = Site::new();
    let start = explore(&site, "");
    assert_eq!(start["moves"].as_array().unwrap().len(), 1);
    assert_eq!(start["moves"][0]["squares"], json!(["f5", "d3", "c4", "e6"]));

    let find = |moves, square| {
        let all = explore(&site, moves)["moves"].clone();
        all.as_array().unwrap().iter().find(|each| each["squares"][0] == square).unwrap().clone()
    };
    assert_eq!(find("e6f4c3c4", "d3")["name"], "Tiger");
    assert_eq!(find("f5d6c3", "d3")["toward"], json!(["Tiger"]));
    assert_eq!(explore(&site, "f5d6c3d3c4f4")["opening"], "Tiger");
    let value = |square| find("f5", square)["value"].as_f64().unwrap();
    assert!(value("d6") > value("f4") + 1.0, "the Parallel is known to be worse");
    assert!(explore(&site, &DRAWN[..80])["moves"][0]["value"].is_null());
    assert_eq!(explore(&site, DRAWN)["moves"], json!([]));

    let openings = site.get("/api/library/openings").ok()["openings"].clone();
    let tiger = openings.as_array().unwrap().iter().find(|each| each["name"] == "Tiger").unwrap();
    assert_eq!(tiger["spot"], explore(&site, "f5d6c3d3c4")["spot"]);
}

#[test]
fn the_explorer_keeps_out_of_a_running_online_game() {
    let site = Site::new();
    let (table, line) = (site.online(json!({})), &DRAWN[..40]);
    site.play_out(&table.id, table.tokens(), line);
    site.post("/api/explorer", json!({ "game": table.id })).refused(403, "silent");
    site.post("/api/explorer", json!({ "moves": line })).refused(403, "keeps out");
    site.act(&table, &table.black, "resign").ok();
    explore(&site, line);
}

#[test]
fn damaged_games_are_counted_and_named() {
    let site = Site::new();
    let file = format!("{}{}", "f5a1\n".repeat(150), format!("{DRAWN}\n").repeat(1000));
    let reading = read(&site, "?more=true&games=1000&lines=2000", file.as_bytes());
    assert_eq!(reading["damaged"], 150);
    assert!(text(&reading["faults"][1]).starts_with("line 2002, game 1002: move 2: a1"));
    assert_eq!(reading["rest"]["games"], 1000 + 1150 - 2);
    assert!(text(&read(&site, "", b"\x89PNG\0\0")["stop"]).contains("neither text"));

    site.send("POST /api/library/read?encoding=none", None, b"f5").refused(400, "an encoding");
    site.send("POST /api/library/names/players", None, b"f5").refused(400, "file of names");
}

#[test]
fn a_balanced_opening_is_random_and_even() {
    let site = Site::new();
    let mut seen = HashSet::new();
    for rules in ["othello", "othello", "othello", "classic"] {
        let moves =
            text(&site.post("/api/openings/balanced", json!({ "rules": rules })).ok()["moves"]);
        assert_eq!(moves.len(), 16);
        let hints = site.post("/api/hints", json!({ "rules": rules, "moves": moves })).ok();
        assert!(hints["score"].as_f64().unwrap().abs() < 5.0, "{moves}: {hints}");
        seen.insert(moves);
    }
    assert!(seen.len() > 2);
}
