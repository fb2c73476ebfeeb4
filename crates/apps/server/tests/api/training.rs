//! `/api/training`.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

/// A server whose run is empty so far.
fn site() -> Site {
    Site::with(|options, directory| {
        options.run = Some(directory.join("first run"));
        fs::create_dir_all(directory.join("first run/models")).unwrap();
    })
}

fn write(site: &Site, name: &str, bytes: impl AsRef<[u8]>) {
    fs::write(site.options.run.as_ref().unwrap().join(name), bytes).unwrap();
}

fn line(generation: usize) -> String {
    let line =
        json!({ "format": "montano-metrics/1", "generation": generation, "elo": 10.5, "best": 2 });
    format!("{line}\n")
}

fn numbers(snapshot: &Value) -> Vec<u64> {
    let generations = snapshot["generations"].as_array().unwrap().iter();
    generations.map(|each| each["generation"].as_u64().unwrap()).collect()
}

#[test]
fn a_follower_sees_the_run_grow() {
    let site = site();
    let mut feed = site.follow("/api/training/live");
    let empty = feed.until(|_| true);
    assert_eq!([&empty["name"], &empty["generations"]], [&json!("first run"), &json!([])]);

    for name in ["00000.model", "00002.model", "2.model", ".00003.model", "notes.txt"] {
        write(&site, &format!("models/{name}"), "");
    }
    write(&site, "metrics.jsonl", line(1) + &line(2));
    let grown = feed.until(|snapshot| numbers(snapshot) == [1, 2]);
    assert_eq!([&grown["models"], &grown["best"]], [&json!([0, 2]), &json!(2)]);
    assert_eq!(grown["generations"][1]["elo"], 10.5);
}

#[test]
fn metrics_read_as_people_save_them_and_a_fault_names_its_line() {
    let site = site();
    let read = |bytes: &[u8]| {
        write(&site, "metrics.jsonl", bytes);
        let snapshot = site.get("/api/training").ok();
        (numbers(&snapshot), snapshot["trouble"].as_str().unwrap_or_default().to_owned())
    };
    let clean = line(1) + &line(2);
    let windows = format!("\u{feff}{}\r\n", clean.replace('\n', "\r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cut = clean.clone() + &line(3)[..40];
    for bytes in [clean.trim().as_bytes(), windows.as_bytes(), &wide, cut.as_bytes()] {
        assert_eq!(read(bytes), (vec![1, 2], String::new()));
    }
    for (bad, cause) in
        [("oops\n", "expected value"), (&line(3).replace("/1", "/2"), "montano-metrics/2")]
    {
        let (kept, trouble) = read((clean.clone() + bad).as_bytes());
        assert_eq!(kept, [1, 2]);
        assert!(
            trouble.starts_with("metrics.jsonl: line 3: ") && trouble.contains(cause),
            "{trouble}"
        );
    }

    let file = fs::File::create(site.options.run.as_ref().unwrap().join("metrics.jsonl")).unwrap();
    file.set_len(65 << 20).unwrap();
    assert!(text(&site.get("/api/training").ok()["trouble"]).contains("more than 64 MiB"));
}

#[test]
fn a_long_run_is_thinned_but_keeps_its_best_and_its_latest() {
    let site = site();
    write(&site, "metrics.jsonl", (1..=5000).map(line).collect::<String>());
    let kept = numbers(&site.get("/api/training").ok());
    assert!(
        kept.len() < 1100 && kept.starts_with(&[1, 2, 6]) && kept.ends_with(&[4998, 4999, 5000])
    );
}

#[test]
fn a_server_without_a_run_says_how_to_give_one() {
    Site::new().get("/api/training").refused(404, "--run");
}

#[test]
fn other_runs_are_followed_beside_the_first() {
    let site = Site::with(|options, directory| {
        (options.run, options.other_runs) = (Some(directory.join("a")), vec![directory.join("b")]);
        for name in ["a", "b"] {
            fs::create_dir_all(directory.join(name)).unwrap();
        }
    });
    let mut feed = site.follow("/api/training/live");
    assert_eq!(feed.until(|_| true)["others"][0]["name"], "b");
    fs::write(site.options.other_runs[0].join("metrics.jsonl"), line(1) + &line(2)).unwrap();
    let grown = feed.until(|snapshot| numbers(&snapshot["others"][0]) == [1, 2]);
    assert!(numbers(&grown).is_empty());
}
