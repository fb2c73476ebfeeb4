//! `--device`. `cpu-dense` lays batches out as a GPU does; `just gpu` checks a GPU's kernels.

use crate::support::*;

#[test]
fn a_device_does_not_change_what_is_learned() {
    let desk = Desk::new();
    desk.run("selfplay --out games --games 200 --sims 2 --seed 0");
    let train = |options: &str| {
        let result =
            desk.json(&format!("train --data games --out m --force --batch 256 {options}"));
        (number(&result["validation_loss"]), result["device"].clone())
    };
    let (untrained, _) = train("--epochs 0.01");
    let (sparse, _) = train("--epochs 1");
    let (dense, device) = train("--epochs 1 --device cpu-dense");
    assert_eq!(device, "cpu-dense");
    assert!((dense - sparse).abs() < 0.01, "{sparse} {dense}");
    assert!(untrained - sparse > 0.1, "{untrained} {sparse}");
}

#[test]
fn a_run_can_change_its_device() {
    let desk = Desk::new();
    desk.run("learn --run run --games 4 --sims 2 --generations 1 --device cpu-dense");
    let fingerprint = |model: &str| desk.json(&format!("info {model}"))["fingerprint"].clone();
    assert_ne!(fingerprint("run/models/00001.model"), fingerprint("run/models/00000.model"));
    assert_eq!(desk.json("learn --run run --generations 2 --batch 64")["generation"], 2);
}

#[test]
fn a_missing_device_names_those_that_exist() {
    let desk = Desk::new();
    let devices = desk.json_lines("devices", "");
    let mut names: Vec<_> = devices.iter().map(|line| line["device"].as_str().unwrap()).collect();
    assert_eq!(names[..2], ["cpu", "cpu-dense"]);
    names.push("no device is called");
    desk.refuses("train --out m --device tpu", &names);
    desk.refuses("learn --run run --time 1s --device wgpu:99", &names);
    if !cfg!(feature = "cuda") {
        desk.refuses("train --out m --device cuda", &["lacks the Cargo feature cuda"]);
    }
    assert!(desk.list(".").is_empty());
}

#[test]
fn a_check_trains_on_every_device() {
    let desk = Desk::new();
    let lines = desk.json_lines("devices --check --network small --batch 256", "");
    assert_eq!(lines.len(), desk.json_lines("devices", "").len());
    for line in &lines {
        assert!(number(&line["samples_per_second"]) > 0.0 && line["agrees"] != false, "{line}");
    }
    assert_eq!(lines[1]["agrees"], true);
}
