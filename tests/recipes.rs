//! Recipes in `learn`, `train` and `selfplay`.

use std::collections::BTreeMap;

use crate::support::*;

const TINY: &str = "--network small --games 30 --sims 2";

/// Every file of a run and of its folders of models.
fn files(desk: &Desk, run: &str) -> BTreeMap<String, Vec<u8>> {
    let paths = [desk.list(run), desk.list(&format!("{run}/models"))].concat().into_iter();
    paths
        .filter(|path| desk.path(path).is_file())
        .map(|path| (path.clone(), desk.read(&path)))
        .collect()
}

#[test]
fn the_printed_recipe_is_the_default() {
    let desk = Desk::new();
    desk.write("r.toml", desk.run("recipe"));
    desk.run("learn --run plain --time 1ms");
    desk.run("learn --run plain --time 1ms --recipe r.toml");
    assert_eq!(desk.text("plain/recipe.toml"), desk.text("r.toml"));
    desk.run("selfplay --seed 0 --out games --games 4");
    assert_eq!(
        desk.json("selfplay --seed 0 --out games --games 4 --recipe r.toml")["new_games"],
        0
    );
}

#[test]
fn a_run_keeps_its_recipe_and_refuses_another() {
    let desk = Desk::new();
    desk.write("r.toml", "[replay]\nreuse = 2\n[gating]\ngames = 4\n");
    let first = desk.json(&format!("learn --run run --generations 1 {TINY} --recipe r.toml"));
    let reuse = |line: &serde_json::Value| number(&line["samples"]) / number(&line["positions"]);
    assert!((2.0..2.2).contains(&reuse(&first)), "{first}");

    let before = files(&desk, "run");
    desk.write("r.toml", "[gating]\ngames = 4\n[replay]\nreuse = 5\n");
    let again = "learn --run run --generations 2";
    desk.refuses(
        &format!("{again} --recipe r.toml"),
        &["r.toml: line 4: replay.reuse", "2.0, not 5.0"],
    );
    desk.refuses(&format!("{again} --set loss.huber=1"), &["loss.huber", "another recipe"]);
    desk.refuses(&format!("{again} --network large"), &["network.", "another recipe"]);
    let kept = desk.text("run/recipe.toml");
    desk.write("run/recipe.toml", kept.replace("reuse = 2.0", "reuse = 9"));
    desk.refuses(again, &["recipe.toml: line", "replay.reuse", "2.0, not 9.0"]);
    desk.write("run/recipe.toml", &kept);
    assert!(files(&desk, "run") == before);

    std::fs::remove_file(desk.path("run/recipe.toml")).unwrap();
    assert!((2.0..2.2).contains(&reuse(&desk.json(again))));
    assert_eq!(desk.text("run/recipe.toml"), kept);
}

#[test]
fn a_bad_recipe_is_refused_before_any_work() {
    let desk = Desk::new();
    desk.write("r.toml", "[loss]\n\nhuber = 'wide'\n");
    for command in ["learn --time 1m", "train --out new/m", "selfplay --seed 0 --games 1", "recipe"]
    {
        desk.refuses(
            &format!("{command} --recipe r.toml"),
            &["r.toml: line 3: loss.huber", "0.5 to 64"],
        );
        desk.refuses(&format!("{command} --set loss.hubris=1"), &["loss.hubris", "has huber"]);
        let too_wide = "--set network.views=8 --set network.width=256";
        desk.refuses(&format!("{command} {too_wide}"), &["network.width", "at most 1024"]);
    }
    assert_eq!(desk.list("."), ["./r.toml"]);
}

#[test]
fn every_key_of_training_changes_the_model() {
    let desk = Desk::new();
    desk.run("selfplay --seed 0 --out games --games 20 --sims 2");
    let mut models = Vec::new();
    for setting in [
        "targets.lambda=0.7",
        "targets.lambda=0",
        "targets.policy_temperature=4",
        "targets.last_moves=0.9",
        "loss.huber=2",
        "loss.policy_weight=2",
        "loss.range_penalty=0.5",
        "optimiser.batch=100",
        "optimiser.table_rate=0.02",
        "optimiser.table_epsilon=1",
        "optimiser.head_rate=0.01",
    ] {
        desk.run(&format!("train --data games --out m --force --network small --set {setting}"));
        let fingerprint = desk.json("info m")["fingerprint"].clone();
        assert!(!models.contains(&fingerprint), "{setting}");
        models.push(fingerprint);
    }
}

#[test]
fn games_start_from_the_openings_in_turn() {
    let desk = Desk::new();
    let board = "-------------------X-------XX------XO--------------------------- O";
    desk.write("lines.txt", format!("f5d6c3\n{board}\n{WHITE_MUST_PASS}\n"));
    desk.run("selfplay --seed 0 --out games --games 9 --sims 2 --openings lines.txt");
    let games = desk.json_lines("convert games --to jsonl", "");
    let starts_with = |line| {
        games
            .iter()
            .filter(|game| {
                game["moves"].as_str().unwrap().starts_with(line) && game["position"].is_null()
            })
            .count()
    };
    let from_board = games.iter().filter(|game| game["position"] == board).count();
    assert_eq!([starts_with("f5d6c3"), starts_with(WHITE_MUST_PASS), from_board], [6, 3, 3]);
    // Other openings are other games, in shards of their own.
    assert_eq!(desk.json("selfplay --seed 0 --out games --games 9 --sims 2")["new_games"], 9);

    desk.write("over.txt", format!("f5\n{WIPE_OUT}\n"));
    desk.refuses(
        "selfplay --seed 0 --out new --games 2 --openings over.txt",
        &["over.txt", "line 2", "over"],
    );
    assert!(!desk.path("new").exists());
    desk.run("selfplay --seed 0 --out new --games 2 --openings over.txt --skip-bad");
}

#[test]
fn greedy_games_are_lopsided() {
    let desk = Desk::new();
    let [usual, greedy] = [0, 1].map(|share| {
        let setting = format!("--set selfplay.greedy_games={share}");
        desk.run(&format!("selfplay --seed 0 --out {share} --games 100 --sims 4 {setting}"));
        let games = desk.json_lines(&format!("convert {share} --to jsonl"), "");
        games.iter().map(|game| number(&game["black_margin"]).abs()).sum::<f64>() / 100.0
    });
    assert!(usual + 15.0 < greedy, "{usual} {greedy}");
}

#[test]
fn overlapping_generations_are_the_same_however_the_run_goes() {
    let desk = Desk::new();
    let learn = format!("learn {TINY} --set schedule.overlap=true");
    desk.run(&format!("{learn} --run whole --generations 3"));
    desk.run(&format!("{learn} --run broken --generations 1 --threads 1"));
    assert_eq!(desk.list("broken/shards"), ["broken/shards/00001", "broken/shards/00002"]);
    std::fs::remove_dir_all(desk.path("broken/shards/00002")).unwrap();
    desk.run("learn --run broken --generations 3");
    assert!(desk.read("whole/models/00003.model") == desk.read("broken/models/00003.model"));
    let player = &desk.json("info whole/shards/00003")["models"][0];
    assert_eq!(player, &desk.json("info whole/models/00001.model")["fingerprint"]);
}

#[test]
fn a_run_adds_to_its_event_file() {
    let desk = Desk::new();
    desk.run(&format!("learn --run run --generations 1 {TINY}"));
    let name = "run/events.out.tfevents.montano";
    let first = desk.read(name);
    // The frame of the version's event: its length, and the checksum that TensorBoard expects.
    assert_eq!(first[..12], [15, 0, 0, 0, 0, 0, 0, 0, 109, 83, 43, 9]);
    desk.run("learn --run run --generations 2");
    let second = desk.read(name);
    assert!(second.starts_with(&first));
    assert_eq!(String::from_utf8_lossy(&second).matches("strength/elo").count(), 2);
    desk.write(name, &second[..second.len() - 9]);
    desk.run("learn --run run --generations 2");
    assert!(desk.read(name) == second);
}
