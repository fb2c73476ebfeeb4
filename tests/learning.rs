//! `learn` and its run directory.

use crate::support::*;

const SMALL: &str = "learn --games 60 --sims 4 --seed 3";

/// The log without its times.
fn log(desk: &Desk, run: &str) -> Vec<serde_json::Value> {
    let mut lines = parse_lines(&desk.text(&format!("{run}/metrics.jsonl")));
    for line in &mut lines {
        line.as_object_mut().unwrap().retain(|name, _| !name.ends_with("seconds"));
    }
    lines
}

#[test]
fn stopping_or_killing_a_run_changes_nothing_in_it() {
    let desk = Desk::new();
    let printed = desk.json_lines(&format!("{SMALL} --run whole --generations 4"), "");
    assert_eq!(printed, parse_lines(&desk.text("whole/metrics.jsonl")));
    assert_eq!(
        printed.iter().map(|line| number(&line["generation"])).collect::<Vec<_>>(),
        [1.0, 2.0, 3.0, 4.0]
    );
    assert!(desk.text("whole/progress.svg").contains("<polyline"));
    let best = number(&desk.json("info whole")["best"]);
    assert!(desk.read("whole/best.model") == desk.read(&format!("whole/models/{best:05}.model")));

    desk.run(&format!("{SMALL} --run broken --generations 2 --threads 1"));
    let mut child = desk.spawn(&format!("{SMALL} --run broken --generations 4"));
    wait_until(|| !desk.list("broken/shards/00003").is_empty());
    child.kill().unwrap();
    child.wait().unwrap();
    // A run remembers its options.
    desk.run("learn --run broken --generations 4 --prune");

    assert_eq!(log(&desk, "broken"), log(&desk, "whole"));
    for file in ["best.model", "models/00004.model"] {
        assert!(desk.read(&format!("broken/{file}")) == desk.read(&format!("whole/{file}")));
    }
    assert_eq!(desk.list("broken/shards"), ["broken/shards/00003", "broken/shards/00004"]);
}

#[test]
fn a_run_has_its_directory_to_itself() {
    let desk = Desk::new();
    let mut first = desk.spawn("learn --run run --time 10m --seed 1 --sims 100000 --threads 1");
    wait_until(|| desk.path("run/best.model").exists());
    desk.refuses("learn --run run --time 1s", &["run", "another Montano process"]);
    first.kill().unwrap();
    first.wait().unwrap();
    desk.refuses("learn --run run --time 1s --seed 2", &["another seed"]);

    desk.write("mine/best.model", "precious");
    desk.refuses("learn --run mine --time 1s", &["mine", "not a run"]);
    assert_eq!(desk.list("mine"), ["mine/best.model"]);
    assert_eq!(desk.text("mine/best.model"), "precious");
}

#[test]
fn a_run_can_start_from_a_model() {
    let desk = Desk::new();
    desk.run("learn --run run --model builtin --time 1ms --games 40 --sims 4");
    let builtin = desk.json("info");
    assert_eq!(desk.json("info run/best.model")["fingerprint"], builtin["fingerprint"]);

    desk.run("learn --run run --model builtin --generations 1");
    assert_eq!(
        number(&desk.json("info run/models/00001.model")["games"]),
        number(&builtin["games"]) + 40.0
    );
    let result =
        desk.json("match montano:model=run/models/00001.model,sims=8 montano:sims=8 --games 400");
    assert!(number(&result["score"]) > 0.4, "it should not have forgotten: {result}");
}

#[test]
fn a_run_skips_a_damaged_shard_only_when_asked() {
    let desk = Desk::new();
    desk.run(&format!("{SMALL} --run run --generations 1"));
    let shard = &desk.list("run/shards/00001")[0];
    desk.write(shard, &desk.read(shard)[..100]);
    desk.refuses("learn --run run --generations 2", &[shard, "truncated", "--skip-bad"]);
    assert_eq!(desk.json("learn --run run --generations 2 --skip-bad")["generation"], 2);
    assert_eq!(desk.list("run/shards/00001"), [format!("{shard}.bad")]);
}

#[test]
fn the_first_shard_of_another_run_with_the_same_seed_is_refused() {
    let desk = Desk::new();
    let learn =
        |run: &str, more: &str| format!("learn --run {run} --network small --games 64 {more}");
    desk.run(&learn("own", "--generations 1"));
    desk.run(&learn("hotter", "--generations 1 --set selfplay.temperature=3"));
    desk.run(&learn("later", "--generations 1 --model own/best.model"));
    let shard = |run: &str| desk.list(&format!("{run}/shards/00001")).remove(0);
    let own = shard("own");
    // One comes under its own name, and the other in place of the run's.
    for (run, copy) in [("later", shard("later").replace("later", "own")), ("hotter", own)] {
        desk.write(&copy, desk.read(&shard(run)));
        desk.refuses(&learn("own", "--generations 2"), &[&copy]);
        std::fs::remove_file(desk.path(&copy)).unwrap();
    }
}
