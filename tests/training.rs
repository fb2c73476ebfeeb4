//! The figures that `train`, `learn` and `evaluate` print, and what a model knows of itself.

use serde_json::{Value, json};

use crate::support::*;

const SMALL: &str = "--network small";

fn transcripts(desk: &Desk, directory: &str) -> String {
    desk.run(&format!("convert {directory} --to transcript"))
}

#[test]
fn fine_tuning_says_first_how_the_model_does_against_its_start() {
    let desk = Desk::new();
    desk.run("selfplay --out poor --games 2000 --sims 2 --model none --seed 1");
    let line = "train --data poor --model builtin --epochs 1 --rate 1 --out m --force";
    assert!(number(&desk.json(line)["score_against_start"]) < 0.25);
    assert!(desk.run(line).starts_with("the new model is WEAKER than its start"));
    assert_eq!(desk.json("info m")["parent"], desk.json("info")["fingerprint"]);
    assert!(desk.json(&format!("train --data poor --epochs 0.1 --out n {SMALL}"))["score_against_start"].is_null());
}

#[test]
fn training_keeps_the_epoch_that_validates_best() {
    let desk = Desk::new();
    desk.run("selfplay --out few --games 100 --sims 1 --model none --seed 1");
    desk.run("selfplay --out test --games 200 --sims 1 --model none --seed 2");
    let result =
        desk.json(&format!("train --data few --validation test --epochs 20 --out m {SMALL}"));
    let losses: Vec<_> = result["epochs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|epoch| number(&epoch["validation_loss"]))
        .collect();
    let best = number(&result["best_epoch"]) as usize;
    assert!(losses.len() == 20 && best < 5, "{losses:?}");
    assert_eq!(result["validation_loss"], losses[best - 1]);
    assert!(losses.iter().all(|&loss| loss >= number(&result["validation_loss"])));
    let measured = number(&desk.json("evaluate --data test --model m")["value_error"]);
    assert!((measured - number(&result["value_error"])).abs() < 0.1, "{measured} and {result}");

    desk.run("selfplay --out copy --games 1 --sims 1 --model none --seed 1");
    desk.refuses("train --data few --validation copy --out n", &["copy", "cannot validate"]);
}

#[test]
fn a_run_is_rated_on_the_fixed_scale() {
    let desk = Desk::new();
    let lines = desk.json_lines(
        &format!(
            "learn --run run --games 300 --sims 4 --generations 2 --set gating.games=400 {SMALL}"
        ),
        "",
    );
    let [low, rating, high] =
        ["rating_low", "rating", "rating_high"].map(|name| number(&lines[1][name]));
    assert!(low < rating && rating < high && high - low < 120.0, "{}", lines[1]);
    let rated = desk.json("rate montano:model=run/models/00002.model,sims=32 --games 1000");
    assert!(number(&rated["elo_low"]) < high && low < number(&rated["elo_high"]), "{rated}");
    assert!(desk.text("run/progress.svg").contains("level 3"));

    let classic = desk.json(&format!(
        "learn --run old --games 20 --sims 2 --generations 1 --rules classic {SMALL}"
    ));
    assert!(classic["rating"].is_null() && classic["elo"].is_number());
}

#[test]
fn games_are_new_unless_a_seed_or_a_directory_says_otherwise() {
    let desk = Desk::new();
    let play = |options: &str| desk.json(&format!("selfplay --sims 1 --model none {options}"));
    let (first, second) = (play("--out a --games 3"), play("--out b --games 3"));
    assert_ne!(transcripts(&desk, "a"), transcripts(&desk, "b"));
    assert_ne!(first["seed"], second["seed"]);
    play("--out a --games 2 --seed 4");
    let resumed = play("--out a --games 5");
    assert_eq!([&resumed["seed"], &resumed["new_games"]], [&first["seed"], &json!(2)]);
    // The release played with the seed 0.
    play("--out old --games 3 --seed 0");
    assert_eq!(play("--out old --games 3")["new_games"], 0);

    let random = |options: &str| {
        desk.run(&format!("dataset --random 2 --out r.csv --force {options}"));
        desk.text("r.csv")
    };
    assert_ne!(random(""), random(""));
    assert_eq!(random("--seed 0"), random("--seed 0"));
}

#[test]
fn evaluation_leaves_out_the_games_that_a_model_was_trained_on() {
    let desk = Desk::new();
    for (name, games) in [("train", 64), ("larger", 100), ("one", 1)] {
        desk.run(&format!("selfplay --out {name} --games {games} --sims 1 --seed 0"));
    }
    desk.run("selfplay --out other --games 40 --sims 1 --seed 1");
    desk.run("convert other --out other.pgn");
    desk.run("import other.pgn --out imported --exact 4");
    desk.run("import other.pgn --out again --exact 6");
    desk.run(&format!("train --data train --out first {SMALL}"));
    desk.run("train --data imported --model first --out second");

    let evaluate =
        |data: &str, model: &str| desk.json(&format!("evaluate --data {data} --model {model}"));
    // Two of the 64 were held out.
    assert_eq!(evaluate("larger", "first")["games_left_out"], 62);
    assert_eq!(evaluate("larger", "second")["games_left_out"], 62);
    assert_eq!(evaluate("again", "first")["games_left_out"], 0);
    assert!(number(&evaluate("again", "second")["games_left_out"]) > 35.0);
    assert!(desk.warnings("evaluate --data larger --model first").contains("left out 62 games"));
    desk.refuses("evaluate --data one --model first", &["trained on all"]);

    let result = evaluate("other", "first");
    let phases = ["opening", "midgame", "endgame"].map(|phase| &result["phases"][phase]);
    let total = |of: &Value| number(&of["positions"]) * number(&of["value_error"]);
    assert!((phases.map(total).iter().sum::<f64>() - total(&result)).abs() < 1e-3, "{result}");
}

#[test]
fn the_split_does_not_depend_on_how_games_were_cut_into_files() {
    let desk = Desk::new();
    desk.run("selfplay --out games --games 60 --sims 1 --seed 3");
    let games = transcripts(&desk, "games");
    desk.pipe("import - --out whole --exact 0", &games);
    for three in games.lines().collect::<Vec<_>>().chunks(3) {
        desk.pipe("import - --out cut --exact 0", three.join("\n"));
    }
    let [whole, cut] = ["whole", "cut"].map(|data| {
        let result = desk.json(&format!("train --data {data} --out {data}.model {SMALL}"));
        assert!(result["validation_loss"].is_number());
        number(&desk.json(&format!("info {data}.model"))["data"]["imported_games"])
    });
    assert!(whole == cut && (54.0..60.0).contains(&cut), "{whole} and {cut}");
}

#[test]
fn rows_without_games_are_held_out_in_one_block() {
    let desk = Desk::new();
    desk.run("selfplay --out games --games 20 --sims 1 --seed 3");
    desk.run("dataset games --out all.csv");
    let table = desk.text("all.csv");
    let at = table.lines().next().unwrap().split(',').position(|name| name == "game").unwrap();
    let without_game = |line: &str| {
        let cells = line.split(',').enumerate().filter(|(column, _)| *column != at);
        cells.map(|(_, cell)| cell).collect::<Vec<_>>().join(",") + "\n"
    };
    desk.write("rows.csv", table.lines().map(without_game).collect::<String>());
    desk.run("import rows.csv --out rows");
    let shard = montano_selfplay::Shard::load(&desk.path(&desk.list("rows")[0])).unwrap();
    let held_out: Vec<_> = montano_selfplay::targets::Example::all_of(&shard, &Default::default())
        .iter()
        .map(|row| row.held_out)
        .collect();
    assert!(held_out.is_sorted());
    assert_eq!(held_out.iter().filter(|&&is| is).count(), held_out.len() / 32);
}

#[test]
fn a_student_counts_its_own_games() {
    let desk = Desk::new();
    desk.run("selfplay --seed 0 --out few --games 40 --sims 2");
    let line = format!(
        "train --data few --out m --force --model builtin --set schedule.distil_games=100 {SMALL}"
    );
    assert_eq!(desk.json(&line)["start"], "distilled");
    assert_eq!(desk.json("info m")["games"], 140);
    assert!(
        desk.run("train --data few --out grown --model m --network standard").contains("was grown")
    );
    assert_eq!(desk.json("info grown")["games"], 180);

    desk.run(&format!(
        "learn --run run --model builtin --generations 2 --games 20 --sims 2 {SMALL}"
    ));
    assert_eq!(desk.json("info run/models/00002.model")["games"], 40);
}

#[test]
fn a_models_rules_are_the_default() {
    let desk = Desk::new();
    desk.run("selfplay --seed 0 --out old --games 20 --sims 1 --rules classic");
    desk.run("selfplay --seed 0 --out new --games 20 --sims 1");
    desk.refuses("train --data old new --out m", &["classic", "othello", "--rules"]);
    desk.run(&format!("train --data old new --out both --rules othello {SMALL}"));
    desk.run(&format!("train --data old --out m {SMALL}"));
    assert_eq!(desk.json("info m")["rules"], "classic");

    let rules = |command: &str| {
        desk.pipe(&format!("{command} --force --out game.jsonl"), "quit\n");
        parse_lines(&desk.text("game.jsonl"))[0]["rules"].clone()
    };
    assert_eq!(rules("play --model m --sims 2"), "classic");
    assert_eq!(rules("play --model m --sims 2 --rules othello"), "othello");
    assert_eq!(rules("match montano:model=m,sims=2 random --games 2"), "classic");
    desk.refuses("match montano:model=m montano:model=both", &["--rules"]);
    desk.refuses("rate montano:model=m", &["classic", "Othello"]);
    desk.run("selfplay --seed 0 --out more --games 2 --sims 1 --model m");
    desk.run("learn --run run --model m --generations 1 --games 10 --sims 1");
    for path in ["more", "run/shards"] {
        assert_eq!(desk.json(&format!("info {path}"))["rules"], json!(["classic"]));
    }
}

#[test]
fn a_model_that_has_learned_nothing_is_an_error() {
    let desk = Desk::new();
    desk.run("selfplay --out games --games 1000 --sims 1 --seed 0");
    for setting in ["head_rate=1", "table_rate=0"] {
        let line = format!("--set optimiser.{setting} {SMALL}");
        desk.refuses(&format!("train --data games --out m {line}"), &["learned nothing"]);
    }
    let line =
        format!("learn --generations 1 --games 1000 --sims 1 --set optimiser.head_rate=1 {SMALL}");
    for seed in 0..3 {
        desk.refuses(&format!("{line} --seed {seed} --run run{seed}"), &["learned nothing"]);
        assert!(!desk.path(&format!("run{seed}/models/00001.model")).exists());
    }
    assert!(!desk.path("m").exists());
}

#[test]
fn a_resumed_generation_has_the_time_of_all_its_games() {
    let desk = Desk::new();
    // Training on so many samples takes long enough for the run to be stopped in it.
    let line = format!(
        "learn --run run --generations 1 --games 200 --sims 32 --set replay.reuse=100 {SMALL}"
    );
    let mut child = desk.spawn(&line);
    wait_until(|| desk.path("run/shards/00001/time.json").exists());
    child.kill().unwrap();
    child.wait().unwrap();
    let noted = number(&parse_lines(&desk.text("run/shards/00001/time.json"))[0]["seconds"]);
    let result = desk.json(&line);
    assert_eq!(result["selfplay_seconds"], noted);
    assert!(number(&result["total_seconds"]) > noted + number(&result["train_seconds"]));
}

#[test]
fn what_a_command_would_ignore_is_refused() {
    let desk = Desk::new();
    desk.refuses("train --out m --set replay.reuse=9", &["replay.reuse", "does not read"]);
    desk.refuses("train --out m --set schedule.distil_games=9", &["does not read"]);
    desk.refuses(
        "selfplay --seed 0 --games 1 --set targets.lambda=1",
        &["targets.lambda", "does not read"],
    );
    desk.refuses("export --out f.onnx", &["f.onnx", ".safetensors"]);
    assert!(desk.list(".").is_empty());
    // One recipe serves every command.
    desk.write("all.toml", "[replay]\nreuse = 9\n");
    desk.run("selfplay --seed 0 --games 4 --sims 1 --recipe all.toml");
    desk.run(&format!("train --out m --recipe all.toml {SMALL}"));
}

#[test]
fn a_model_keeps_its_history_through_safetensors() {
    let desk = Desk::new();
    desk.run("selfplay --seed 0 --out games --games 20 --sims 1");
    desk.run(&format!("train --data games --out m --set targets.lambda=0.25 {SMALL}"));
    let facts = desk.json("info m");
    assert_eq!([&facts["rules"], &facts["version"]], ["othello", env!("CARGO_PKG_VERSION")]);
    assert_eq!(facts["recipe"]["targets"]["lambda"], 0.25);
    assert!(facts["parent"].is_null() && facts["data"]["self_play_games"] == 20);
    assert!(desk.run("info m").contains("targets.lambda=0.25"));
    assert!(
        ["rules", "recipe", "parent", "version"]
            .iter()
            .all(|field| desk.json("info")[field].is_null())
    );

    desk.run("export --model m --out m.safetensors");
    desk.run("import m.safetensors --out back");
    assert!(desk.read("back") == desk.read("m"));
}

#[test]
fn weights_without_metadata_are_not_guessed_at() {
    let desk = Desk::new();
    let strip = |model: &str| {
        desk.run(&format!("export --model {model} --out w.safetensors --force"));
        let mut bytes = desk.read("w.safetensors");
        for key in ["\"format\"", "\"history\""] {
            let at = bytes.windows(key.len()).position(|window| window == key.as_bytes()).unwrap();
            bytes[at + 1] = b'_';
        }
        desk.write("w.safetensors", bytes);
    };
    strip("builtin");
    assert_eq!(
        desk.json("import w.safetensors --out m")["fingerprint"],
        desk.json("info")["fingerprint"]
    );

    // These have the sizes of the built-in model's patterns, in another order.
    let mut patterns = desk.json("info")["network"]["patterns"].clone();
    patterns.as_array_mut().unwrap().swap(1, 2);
    desk.run("selfplay --seed 0 --out games --games 20 --sims 1");
    let shape =
        format!("--set 'network.patterns={patterns}' --set network.views=8 --set network.heads=12");
    desk.run(&format!("train --data games --out other {shape}"));
    strip("other");
    desk.refuses("import w.safetensors --out n", &["lost its metadata", "--model"]);
    desk.run("import w.safetensors --out n --model other");
    assert_eq!(desk.json("info n")["network"], desk.json("info other")["network"]);
}
