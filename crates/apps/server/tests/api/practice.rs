//! Puzzles, made-up endgames and the book.

use serde_json::{Value, json};

use crate::support::*;

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn an_endgames_answer_and_replies_play_out_to_its_score() {
    let site = Site::new();
    let wanted = json!({ "empties": 8, "seed": 5 });
    let line = site.post("/api/practice/endgame", wanted.clone()).ok();
    assert_eq!(site.post("/api/practice/endgame", wanted).ok(), line);
    assert_ne!(site.post("/api/practice/endgame", json!({ "empties": 8 })).ok(), line);

    let mut moves = text(&line["moves"]);
    let ask = |moves: &str| site.post("/api/practice/puzzle", json!({ "moves": moves })).ok();
    let puzzle = ask(&moves);
    assert!(moves.len() == 2 * 52 && puzzle["exact"] == true);
    assert!(list(&puzzle["answers"]).len() < list(&puzzle["moves"]).len());
    while let Some(best) = ask(&moves)["move"].as_str() {
        moves += best;
    }
    let end = site.post("/api/positions", json!({ "moves": moves })).ok();
    let sign = if end["frames"][52]["turn"] == "black" { 1.0 } else { -1.0 };
    assert_eq!(puzzle["score"], sign * end["result"]["margin"].as_f64().unwrap());

    site.post("/api/practice/endgame", json!({ "empties": 40 })).refused(400, "4 to 16");
}

#[test]
fn a_midgame_puzzle_is_an_estimate_and_knows_its_mirror_image() {
    let site = Site::new();
    let ask = |moves| site.post("/api/practice/puzzle", json!({ "moves": moves })).ok();
    let puzzle = ask("f5");
    assert!(puzzle["exact"] == false && list(&puzzle["moves"]).len() == 3);
    assert!(list(&puzzle["answers"]).contains(&json!("d6")));
    assert!(!list(&puzzle["answers"]).contains(&json!("f4")));
    assert_eq!(ask("e6")["canonical"], puzzle["canonical"]);
}

#[test]
fn every_opening_on_offer_is_in_the_book() {
    let site = Site::new();
    let ask = |moves: &str| site.post("/api/practice/book", json!({ "moves": moves })).ok();
    let offered = site.get("/api/practice/openings").ok();
    assert!(list(&offered["openings"]).iter().any(|each| each["name"] == "Tiger"));
    for opening in list(&offered["openings"]) {
        let moves = text(&opening["moves"]);
        let best = ask(&moves)["moves"][0].clone();
        assert_eq!(ask(&(moves + &text(&best["move"])))["move"], best["reply"]);
    }
    assert_eq!(ask(&DRAWN[..80]), Value::Null);
}

#[test]
fn practice_keeps_out_of_a_running_game() {
    let site = Site::new();
    let (table, moves) = (site.online(json!({})), "f5d6c3d3c4f4f6f3");
    site.play_out(&table.id, table.tokens(), moves);
    for route in ["/api/practice/puzzle", "/api/practice/book"] {
        site.post(route, json!({ "game": table.id })).refused(403, "until this game is over");
        site.post(route, json!({ "moves": moves })).refused(403, "playing this line");
    }
    site.act(&table, &table.white, "resign").ok();
    site.post("/api/practice/book", json!({ "moves": moves })).ok();
}
