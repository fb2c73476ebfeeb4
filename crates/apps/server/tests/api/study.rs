//! Hints, overlays, reviews, and files in and out.

use serde_json::{Value, json};

use crate::support::*;

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn a_set_up_position_follows_the_rules() {
    let site = Site::new();
    let after = |start: &str, square: &str| {
        let found = site.post("/api/positions", json!({ "start": start, "moves": square })).ok();
        text(&found["frames"][1]["board"])
    };
    assert_eq!(
        after("X-------O-------O-------O-------O-------O-------O--------OOOOOOX X", "a8"),
        "X-------".repeat(7) + "XXXXXXXX"
    );
    assert_eq!(
        after("--------------------OX-----OO------XXX-------------------------- X", "d3"),
        "-------------------XXX-----XX------XXX--------------------------"
    );
    site.post("/api/positions", json!({ "moves": "f5é" })).refused(400, "move 2");
    site.post("/api/positions", json!({ "moves": "f5", "ply": 2 })).refused(400, "only 1");
    site.post("/api/positions", json!({ "rules": "classic", "start": "" }))
        .refused(400, "as moves");
}

#[test]
fn hints_score_every_move_and_are_exact_only_when_solved() {
    let site = Site::new();
    let opening = site.post("/api/hints", json!({ "moves": "f5" })).ok();
    assert_eq!(list(&opening["moves"]).len(), 3);
    assert!(list(&opening["moves"]).iter().all(|each| each["exact"] == false));

    let hints = site.post("/api/hints", json!({ "moves": DRAWN, "ply": 54 })).ok();
    assert!(list(&hints["moves"]).iter().all(|each| each["exact"] == true), "{hints}");
    let moves = DRAWN[..108].to_owned() + &text(&hints["line"]);
    let end = site.post("/api/positions", json!({ "moves": moves })).ok();
    let sign = if end["frames"][54]["turn"] == "black" { 1.0 } else { -1.0 };
    assert_eq!(hints["score"], sign * end["result"]["margin"].as_f64().unwrap());
}

#[test]
fn overlays_give_stable_discs_mobility_and_parity() {
    let start = format!("XXO-OOOO{}OOOOOO-- X", "O".repeat(48));
    let overlays = Site::new().post("/api/overlays", json!({ "start": start })).ok();
    assert_eq!(overlays["stable"]["black"], json!(["a1", "b1"]));
    assert_eq!(overlays["mobility"], json!({ "black": ["d1", "h8"], "white": [] }));
    assert_eq!(
        overlays["regions"],
        json!([{ "squares": ["d1"], "odd": true }, { "squares": ["g8", "h8"], "odd": false }])
    );
}

#[test]
fn the_losses_of_a_review_add_up_to_the_result() {
    let review = Site::new().post("/api/review?from=50", json!({ "moves": DRAWN })).ok();
    let moves = list(&review["moves"]);
    let numbers: Vec<_> = moves.iter().map(|each| each["number"].as_u64().unwrap()).collect();
    assert_eq!(numbers, (51..=60).collect::<Vec<_>>());
    assert_eq!(moves[9]["black_score"], 0.0);
    for pair in moves.windows(2) {
        let [before, after] = [0, 1].map(|at| pair[at]["black_score"].as_f64().unwrap());
        let sign = if pair[1]["side"] == "black" { 1.0 } else { -1.0 };
        assert_eq!(pair[1]["loss"], sign * (before - after));
        assert_eq!(pair[1]["exact"], true);
    }
}

#[test]
fn a_mistake_has_its_reason_and_its_refutation() {
    let review =
        Site::new().post("/api/review?from=7", json!({ "moves": "d3c3b3d2e1d6d7e3f4" })).ok();
    let [mistake, last] = [0, 1].map(|at| &review["moves"][at]);
    assert_eq!([&mistake["reason"]["kind"], &mistake["refutation"]], ["wipe-out", "f4"]);
    assert!(mistake["best_line"].as_str().unwrap().len() >= 2 && last["refutation"].is_null());
}

#[test]
fn a_game_comes_back_from_every_file_that_it_is_downloaded_as() {
    let site = Site::new();
    let table = site.table(json!({ "moves": &DRAWN[..118] }));
    site.play_out(&table.id, table.tokens(), DRAWN);
    let export = |format: &str| site.get(&table.at(&format!("/export/{format}")));
    for format in ["transcript", "ggf", "pgn", "sgf", "jsonl"] {
        let read = site.send("POST /api/read", None, export(format).body).ok();
        assert_eq!(read["games"][0]["moves"], DRAWN, "{format}");
    }
    let read = site.send("POST /api/read", None, export("wthor").body).ok();
    assert_eq!(read["games"][0]["result"]["margin"], 0.0);

    let svg = export("svg").text();
    assert!((1..=60).all(|number| svg.contains(&format!(">{number}</text>"))));
    assert!(export("png").body.starts_with(b"\x89PNG"));
    export("doc").refused(404, "the formats are");
}

#[test]
fn a_file_is_read_as_far_as_it_is_good_and_within_the_limit() {
    let site = Site::new();
    let read = |file: &str| site.send("POST /api/read", None, file);
    let partly = read("\u{feff}F5 D6\r\nf5a1\r\nc4\r\n").ok();
    assert_eq!([&partly["games"][0]["moves"], &partly["games"][1]["moves"]], ["f5d6", "c4"]);
    assert!(text(&partly["remarks"][0]).contains("line 2"), "{partly}");
    read("f5a1").refused(400, "a1");
    read("").refused(400, "no games");

    let many = read(&"f5\n".repeat(5001)).ok();
    assert_eq!(list(&many["games"]).len(), 5000);
    assert_eq!(many["remarks"], json!(["only the first 5000 games were read"]));
}

#[test]
fn a_file_is_read_in_the_encoding_that_is_named() {
    let site = Site::new();
    let read = |name: &str| {
        site.send(&format!("POST /api/read?encoding={name}"), None, &b"f5\nBlack: \x96\x6b"[..])
    };
    assert_eq!(read("shift_jis").ok()["games"][0]["black"], "北");
    assert_eq!(read("windows-1252").ok()["games"][0]["black"], "–k");
    assert!(read("").text().contains("line 2 is not valid UTF-8"));
    read("klingon").refused(400, "not the name of an encoding");
}
