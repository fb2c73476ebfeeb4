//! Games at one screen and against the computer.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_game_is_played_to_its_result_through_a_pass() {
    let site = Site::new();
    let table = site.table(json!({}));
    let frame = &site.play_out(&table.id, table.tokens(), "f5d6c3d3c4")["frame"];
    assert_eq!([&frame["opening"], &frame["phase"], &frame["last"]], ["Tiger", "opening", "c4"]);
    let frame = &site.play_out(&table.id, table.tokens(), WHITE_MUST_PASS)["frame"];
    assert_eq!([&frame["passed"], &frame["turn"], &frame["phase"]], ["white", "black", "endgame"]);

    let table = site.table(json!({}));
    let game = site.play_out(&table.id, table.tokens(), WIPE_OUT);
    assert_eq!(game["frame"]["discs"], json!({ "black": 13, "white": 0 }));
    assert_eq!(game["result"]["score"], json!({ "black": 64, "white": 0 }));
    site.play(&table.id, &table.black, "a1", 9).refused(409, "over");
    site.post("/api/games", game["players"].clone()).ok();
}

#[test]
fn classic_games_start_empty_and_only_free_placement_needs_no_flip() {
    let site = Site::new();
    for (rules, status) in [("classic", 400), ("classic-free-placement", 200)] {
        let table = site.table(json!({ "rules": rules }));
        let frame = &site.get(&table.at("")).ok()["frame"];
        assert_eq!(frame["turn"], "white");
        assert_eq!(frame["legal"], json!(["d4", "e4", "d5", "e5"]));
        let frame = &site.play_out(&table.id, table.tokens(), "d4d5e4e5")["frame"];
        assert_eq!(frame["in_hand"], json!({ "black": 30, "white": 30 }));
        assert_eq!(site.play(&table.id, &table.white, "c3", 4).status, status);
    }
}

#[test]
fn the_computer_answers_and_undo_and_redo_take_its_answer_along() {
    let site = Site::new();
    let table = site.table(json!({ "white": computer("level:3"), "pace": 0 }));
    site.act(&table, &table.black, "undo").refused(409, "no move");
    site.play(&table.id, &table.black, "f5", 0).ok();
    let answered = site.follow(&table.at("/live")).until(|game| game["movers"] == "XO");

    assert_eq!(site.act(&table, &table.black, "undo").ok()["moves"], "");
    assert_eq!(site.act(&table, &table.black, "redo").ok()["moves"], answered["moves"]);
    site.act(&table, &table.black, "undo").ok();
    site.play(&table.id, &table.black, "d3", 0).ok();
    site.act(&table, &table.black, "redo").refused(409, "no move");

    let result = &site.act(&table, &table.black, "resign").ok()["result"];
    assert_eq!([&result["winner"], &result["ending"]], ["white", "resignation"]);
}

#[test]
fn computers_finish_their_games_under_all_rules_across_a_restart() {
    let site = Site::new();
    let tables = ["othello", "classic", "classic-free-placement"].map(|rules| {
        let (black, white) = (computer("level:5"), computer("strategy:mobility"));
        site.table(json!({ "black": black, "white": white, "rules": rules, "pace": 5 }))
    });
    let site = site.restart();
    for table in tables {
        let game = site.follow(&table.at("/live")).until(|game| game["status"] == "finished");
        assert_eq!(game["result"]["ending"], "normal");
    }
}

#[test]
fn the_lot_gives_both_colours() {
    let site = Site::new();
    let is_black = || {
        let table = site.table(json!({ "white": { "type": "open" }, "lot": true }));
        site.send(&format!("GET {}", table.at("/seat")), Some(&table.black), "").ok()["sides"]
            == json!(["black"])
    };
    assert!((0..64).any(|_| is_black()) && (0..64).any(|_| !is_black()));
}

#[test]
fn a_model_is_chosen_from_the_folder_by_name_and_never_by_path() {
    let model = montano_model::builtin().to_bytes();
    let site = Site::with(|options, directory| {
        let folder = options.models.insert(directory.join("models"));
        fs::create_dir(&folder).unwrap();
        fs::write(directory.join("outside.model"), &model).unwrap();
        fs::write(folder.join("mine.model"), &model).unwrap();
        fs::write(folder.join("torn.model"), "MONTANOM").unwrap();
    });
    let offered = site.get("/api/opponents").ok();
    assert_eq!(offered["levels"].as_array().unwrap().len(), 10);
    assert_eq!(offered["models"][0]["id"], "model:mine");
    let table = site.table(json!({ "black": computer("level:2/model:mine"), "pace": 0 }));
    site.follow(&table.at("/live")).until(|game| game["movers"] == "X");

    let start = |id: &str| site.post("/api/games", new_game(json!({ "white": computer(id) })));
    let outside = site.directory.path().join("outside");
    for name in ["../outside", outside.to_str().unwrap(), "mine.model", ""] {
        start(&format!("model:{name}")).refused(400, "no such model");
    }
    start("model:torn").refused(400, "cannot be read");
    start("gtp:false").refused(422, "an opponent is");
    start("level:11").refused(422, "an opponent is");
}

#[test]
fn a_game_that_makes_no_sense_is_refused() {
    let site = Site::new();
    let open = json!({ "type": "open" });
    let cases: [(Value, &str); 9] = [
        (json!({ "black": open, "white": open }), "needs a person"),
        (json!({ "moves": "f5f5" }), "move 2"),
        (json!({ "moves": WIPE_OUT }), "neither side can move"),
        (json!({ "opening": "Unicorn" }), "no opening"),
        (json!({ "opening": "Tiger", "rules": "classic" }), "Othello rules"),
        (json!({ "pace": 5001 }), "at most 5000"),
        (json!({ "clock": { "seconds": 0 } }), "a clock has"),
        (json!({ "clock": { "seconds": 60, "increment": 301 } }), "a clock has"),
        (json!({ "black": { "type": "person", "name": "n".repeat(41) } }), "at most 40"),
    ];
    for (changes, words) in cases {
        site.post("/api/games", new_game(changes)).refused(400, words);
    }
    site.send("POST /api/games", None, "{").refused(400, "JSON");
    site.get("/api/games/none").refused(404, "no such game");
}

#[test]
fn a_clock_starts_with_the_first_move_and_ends_the_game() {
    let site = Site::new();
    let table = site.online(json!({ "clock": { "seconds": 1, "increment": 2 } }));
    assert_eq!(site.get(&table.at("")).ok()["clock"]["running"], Value::Null);
    let clock = &site.play(&table.id, &table.black, "f5", 0).ok()["clock"];
    assert_eq!([&clock["running"], &clock["left"]["black"]], [&json!("white"), &json!(3000)]);

    let game = site.follow(&table.at("/live")).until(|game| game["status"] == "finished");
    assert_eq!([&game["result"]["winner"], &game["result"]["ending"]], ["black", "timeout"]);
    assert_eq!(game["clock"]["left"], json!({ "black": 3000, "white": 0 }));
    site.play(&table.id, &table.white, "d6", 1).refused(409, "over");
}

#[test]
fn both_spellings_of_a_player_name_one_opponent() {
    let site = Site::new();
    for (spelling, id) in [("montano:level=3", "level:3"), ("corners", "strategy:corners")] {
        let table = site.table(json!({ "white": computer(spelling) }));
        assert_eq!(site.get(&table.at("")).ok()["players"]["white"]["id"], id);
    }
    for unbounded in ["montano", "montano:sims=2000000000", "nboard:false", "anchor:8"] {
        let request = new_game(json!({ "white": computer(unbounded) }));
        site.post("/api/games", request).refused(422, "an opponent is");
    }
}
