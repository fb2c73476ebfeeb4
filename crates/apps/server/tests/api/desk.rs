//! Analyses that deepen, reviews in steps, and side lines.

use serde_json::{Value, json};

use crate::support::*;

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The answers of a route that works in steps, up to the final one.
fn steps(site: &Site, path: &str, subject: &Value) -> Vec<Value> {
    let mut all = vec![site.post(path, subject.clone()).ok()];
    while all.last().unwrap()["final"] == false {
        assert!(all.len() < 2000, "{}", all.last().unwrap());
        all.push(site.post(path, subject.clone()).ok());
    }
    all
}

#[test]
fn an_analysis_deepens_until_every_move_is_proved_with_its_whole_line() {
    let site = Site::new();
    let start = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X";
    let all = steps(&site, "/api/deepen?id=a", &json!({ "start": start }));
    let (first, last) = (&all[0], all.last().unwrap());
    assert!(list(&first["moves"]).iter().any(|each| each["exact"] == false), "{first}");
    assert!(last["seconds"].as_f64() > first["seconds"].as_f64() && last["nodes"] != 0);
    assert_eq!(
        (&last["move"], &last["score"], &last["exact"]),
        (&json!("a2"), &json!(38), &json!(true))
    );

    let scores: Vec<_> =
        list(&last["moves"]).iter().map(|each| each["score"].as_i64().unwrap()).collect();
    assert_eq!(
        (&last["moves"][1]["move"], scores),
        (&json!("c7"), vec![38, 36, 34, 30, 30, 28, 28, 28, 26, 24])
    );
    for each in list(&last["moves"]) {
        let end =
            site.post("/api/positions", json!({ "start": start, "moves": each["line"] })).ok();
        assert_eq!(end["result"]["margin"].as_f64(), each["score"].as_f64(), "{each}");
    }
    // Whatever was called exact on the way was so.
    for each in
        all.iter().flat_map(|step| list(&step["moves"])).filter(|each| each["exact"] == true)
    {
        let proved = list(&last["moves"]).iter().find(|other| other["move"] == each["move"]);
        assert_eq!(proved.unwrap()["score"], each["score"]);
    }
}

#[test]
fn each_id_has_its_own_search_while_there_is_room() {
    let site = Site::new();
    let deepen = |id: &str, moves: &str| {
        site.post(&format!("/api/deepen?id={id}"), json!({ "moves": moves }))
    };
    let tally = |found: Value| {
        list(&found["moves"]).iter().map(|each| each["visits"].as_u64().unwrap()).sum::<u64>()
    };
    let first = deepen("a", "f5d6").ok();
    deepen("b", "f5f6").ok();
    let second = deepen("a", "f5d6").ok();
    assert!(second["sims"].as_u64() > first["sims"].as_u64() && second["kept"] == true);
    assert!(tally(second.clone()) >= second["sims"].as_u64().unwrap(), "the tree was kept");

    let over = deepen("a", WIPE_OUT).ok();
    assert_eq!((&over["final"], &over["moves"]), (&json!(true), &json!([])));
    deepen("", "f5").refused(400, "1 to 64");
}

#[test]
fn a_review_in_steps_fills_in_and_ends_as_the_whole_one() {
    let site = Site::new();
    let game = json!({ "moves": DRAWN });
    let all = steps(&site, "/api/review/step?id=a&depth=0&from=48", &game);
    let whole = site.post("/api/review?depth=0&from=48", game.clone()).ok();
    assert_eq!(all.last().unwrap()["review"], whole);

    // The deepest takes long enough to be seen on its way.
    let step = || site.post("/api/review/step?id=b&depth=3", game.clone()).ok();
    let (first, later) = (step(), [step(), step()]);
    assert_eq!((&first["final"], &first["round"]), (&json!(false), &json!(0)));
    assert!(list(&later[1]["review"]["moves"]).len() > list(&first["review"]["moves"]).len());
    assert!(list(&later[1]["review"]["moves"]).iter().all(|each| each["reason"].is_null()));
    site.post("/api/review?depth=4", game.clone()).refused(400, "0 to 3");
    site.post("/api/review/step", game).refused(400, "needs an id");
}

#[test]
fn side_lines_have_frames_and_come_back_from_their_files() {
    let site = Site::new();
    let variations = json!([{ "from": 1, "moves": "f6e6" }, { "from": 4, "moves": "d3" }]);
    let comments = json!([{ "at": 0, "text": "<b>{北}</b>" }, { "at": 6, "text": "a]\n\nb" }]);
    let game = json!({ "moves": "f5d6c3", "variations": variations, "comments": comments });
    let frames = site.post("/api/positions", game.clone()).ok();
    let lasts: Vec<_> =
        list(&frames["frames"])[1..].iter().map(|each| text(&each["last"])).collect();
    assert_eq!(lasts.concat(), "f5d6c3f6e6d3");
    for format in ["pgn", "sgf"] {
        let file = site.post(&format!("/api/export/{format}"), game.clone()).body;
        let read = &site.send("POST /api/read", None, file).ok()["games"][0];
        assert_eq!((&read["variations"], &read["comments"]), (&variations, &comments));
    }
    for (notes, words) in [
        (json!({ "variations": [{ "from": 0, "moves": "a1" }] }), "in a side line"),
        (json!({ "variations": [{ "from": 0, "moves": "f5é" }] }), "in a side line"),
        (json!({ "variations": [{ "from": 1, "moves": "f5" }] }), "position 1"),
        (json!({ "variations": [{ "from": 0, "moves": "f5".repeat(2001) }] }), "2000 moves"),
        (json!({ "comments": [{ "at": 0, "text": "北".repeat(30_000) }] }), "20000 characters"),
    ] {
        site.post("/api/positions", notes.clone()).refused(400, words);
        site.post("/api/export/pgn", notes).refused(400, words);
    }
}
