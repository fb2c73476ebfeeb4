//! Networks of different shapes.

use crate::support::*;

#[test]
fn the_presets_train_and_meet_in_a_match() {
    let desk = Desk::new();
    desk.run("selfplay --seed 0 --out games --games 20 --sims 2");
    let weights = ["small", "standard", "large"].map(|size| {
        desk.run(&format!("train --data games --out {size} --network {size} --epochs 1"));
        number(&desk.json(&format!("info {size}"))["network"]["weights"])
    });
    assert!(weights.is_sorted_by(|a, b| a < b), "{weights:?}");
    let result = desk.json("match montano:model=small,sims=8 montano:model=large,sims=8 --games 4");
    assert_eq!(result["games"], 4);
    // Without a size, a model keeps its own.
    desk.run("train --data games --out again --model small --epochs 1");
    assert_eq!(desk.json("info again")["network"], desk.json("info small")["network"]);
    desk.refuses("train --out m --network huge", &["huge", "small, standard and large"]);
}

#[test]
fn a_model_grows_without_forgetting() {
    let desk = Desk::new();
    desk.run("selfplay --out games --games 100 --sims 2 --seed 9");
    let error = |model: &str| {
        number(&desk.json(&format!("evaluate --data games --model {model}"))["value_error"])
    };
    desk.run("learn --run run --model builtin --network large --generations 1 --games 40 --sims 4");
    assert!((error("run/models/00000.model") - error("builtin")).abs() < 1e-6);
    assert!(error("run/models/00001.model") < 1.05 * error("builtin"));
    let large = desk.json("recipe --network large");
    assert_eq!(desk.json("info run/best.model")["network"]["width"], large["network"]["width"]);
}

#[test]
fn a_model_that_cannot_grow_is_distilled() {
    let desk = Desk::new();
    desk.run("selfplay --seed 0 --out few --games 4 --sims 2");
    desk.run("selfplay --out games --games 100 --sims 2 --seed 9");
    let error = |start: &str| {
        desk.run(&format!("train --data few --out m --force --network small --model {start}"));
        number(&desk.json("evaluate --data games --model m")["value_error"])
    };
    let (taught, alone) = (error("builtin --set schedule.distil_games=1000"), error("none"));
    assert!(taught < 0.7 * alone, "{taught} and {alone}");

    desk.run("learn --run run --model builtin --network small --generations 2 --games 20 --sims 2");
    assert_eq!(desk.json("info run/shards")["models"][0], desk.json("info")["fingerprint"]);
    assert_eq!(desk.json("info run/best.model")["network"], desk.json("info m")["network"]);
}
