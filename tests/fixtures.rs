//! One file of each released format version. They are never rewritten: each must go on opening
//! with the contents asserted here.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

fn fixtures() -> String {
    shell_words::quote(&repository().join("tests/fixtures").to_string_lossy()).into_owned()
}

#[test]
fn a_shard_and_a_model_of_version_1_open() {
    let (desk, fixtures) = (Desk::new(), fixtures());
    let games = desk.run(&format!("convert {fixtures}/v1.shard --to transcript"));
    assert_eq!(
        games.lines().map(|game| &game[..12]).collect::<Vec<_>>(),
        ["c4c3e6b4a4c5", "d3c3e6f6f5d2", "c4e3f4c5d6c3"]
    );
    let model = desk.json(&format!("info {fixtures}/v1.model"));
    assert_eq!([&model["fingerprint"], &model["samples"]], [&json!("efec71a4"), &json!(660)]);

    // These follow from the shard's labels, and from the inputs and the arithmetic of the model.
    let accuracy =
        desk.json(&format!("evaluate --data {fixtures}/v1.shard --model {fixtures}/v1.model"));
    assert_eq!(accuracy["positions"], 166);
    for (field, expected) in [("exact_error", 8.269757), ("discs_lost", 1.333333)] {
        assert!((number(&accuracy[field]) - expected).abs() < 1e-4, "{accuracy}");
    }
}

#[test]
fn a_run_of_version_1_goes_on() {
    let desk = Desk::new();
    desk.write(
        "run/checkpoint",
        fs::read(repository().join("tests/fixtures/v1.run/checkpoint")).unwrap(),
    );
    let line = desk.json("learn --run run --generations 1 --seed 7");
    assert_eq!([&line["games"], &line["sims"]], [4, 2]);

    let stored = fs::read_to_string(repository().join("tests/fixtures/v1.metrics.jsonl")).unwrap();
    let read: montano_store::Generation = serde_json::from_str(&stored).unwrap();
    let (before, after): (Value, Value) = (serde_json::from_str(&stored).unwrap(), json!(read));
    assert!(before.as_object().unwrap().iter().all(|(field, value)| after[field] == *value));
}

#[test]
fn a_run_of_version_1_keeps_its_recipe() {
    let desk = Desk::new();
    let checkpoint = fs::read(repository().join("tests/fixtures/v1.run/checkpoint")).unwrap();
    desk.write("run/checkpoint", checkpoint);
    desk.refuses("learn --run run --generations 1 --network large", &["another recipe"]);
    desk.run("learn --run run --generations 1");
    let recipe = desk.json("recipe --recipe run/recipe.toml");
    assert_eq!([&recipe["schedule"]["games"], &recipe["selfplay"]["sims"]], [4, 2]);
    assert_eq!([&recipe["targets"]["lambda"], &recipe["selfplay"]["greedy_games"]], [0.7, 0.0]);
    assert_eq!(desk.json("info run/best.model")["network"]["weights"], 12_950_278);
    // The release that wrote the checkpoint gives these games the same name.
    assert_eq!(desk.list("run/shards/00001"), ["run/shards/00001/5ded1368c55f-000000.shard"]);
}

#[test]
fn a_model_and_a_run_of_version_2_open() {
    let (desk, fixtures) = (Desk::new(), fixtures());
    let model = desk.json(&format!("info {fixtures}/v2.model"));
    assert_eq!(model["fingerprint"], "d5b88b94");
    assert_eq!(
        model["network"],
        json!({
            "views": 8, "width": 32, "layers": [32], "heads": 1, "patterns": ["a1 b1 a2", "c3 d4"],
            "move_patterns": ["a1 c1"], "disc_counts": true, "weights": 54_049,
        })
    );
    let accuracy =
        desk.json(&format!("evaluate --data {fixtures}/v1.shard --model {fixtures}/v2.model"));
    assert!((number(&accuracy["exact_error"]) - 8.014364).abs() < 1e-4, "{accuracy}");

    let checkpoint = fs::read(repository().join("tests/fixtures/v2.run/checkpoint")).unwrap();
    desk.write("run/checkpoint", checkpoint);
    desk.write(
        "run/models/00001.model",
        fs::read(repository().join("tests/fixtures/v2.model")).unwrap(),
    );
    // The fixture has no generation 0, which the next one is measured against.
    desk.run("learn --run other --generations 1 --games 2 --sims 1 --network small");
    desk.write("run/models/00000.model", desk.read("other/models/00000.model"));
    let line = desk.json("learn --run run --generations 2 --seed 7 --set targets.lambda=0.5");
    assert_eq!([&line["generation"], &line["total_games"], &line["sims"]], [2, 80, 2]);
}

/// Each move of a book after f5, with its score and its depth.
fn after_f5(desk: &Desk, book: &str) -> Value {
    let moves = desk.json_lines(&format!("openings show {}/{book} --from f5", fixtures()), "");
    moves.iter().map(|each| json!([each["move"], each["score"], each["depth"]])).collect()
}

#[test]
fn a_book_of_version_2_opens() {
    assert_eq!(
        after_f5(&Desk::new(), "v2.book"),
        json!([["d6", 0.5, 12], ["f6", -0.5, 12], ["f4", -6.5, 12]])
    );
}

#[test]
fn a_book_and_games_of_version_1_open() {
    let (desk, fixtures) = (Desk::new(), fixtures());
    assert_eq!(
        after_f5(&desk, "v1.book"),
        json!([["d6", 1.88, 0], ["f6", -0.36, 0], ["f4", -4.74, 0]])
    );

    let game = desk.run(&format!("convert {fixtures}/v1.games.jsonl --to ggf"));
    assert!(
        game.contains("PB[first player]PW[second player]TY[8]RE[-64:t]")
            && game.contains("B[F5/0.5/1.25]W[D6]")
    );
}

#[test]
fn a_model_and_a_run_of_version_3_open() {
    let (desk, fixtures) = (Desk::new(), repository().join("tests/fixtures"));
    for name in ["checkpoint", "models/00000.model", "models/00001.model"] {
        desk.write(&format!("run/{name}"), fs::read(fixtures.join("v3.run").join(name)).unwrap());
    }
    let model = desk.json("info run/models/00001.model");
    assert_eq!([&model["fingerprint"], &model["rules"]], ["120c79a2", "classic"]);
    assert_eq!([&model["parent"], &model["version"]], ["d5b88b94", "0.1.0"]);
    assert_eq!(model["recipe"]["optimiser"]["batch"], 4000);
    assert_eq!(
        model["data"],
        json!({ "self_play_games": 40, "imported_games": 0, "unlisted_games": 40 })
    );
    let line = desk.json("learn --run run --generations 2 --seed 7");
    assert_eq!([&line["generation"], &line["total_games"], &line["sims"]], [2, 80, 2]);
}
