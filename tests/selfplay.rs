//! Self-play, training, and the faults that they must survive.

use crate::support::*;

const SMALL: &str = "selfplay --model none --sims 4";

fn shard_bytes(desk: &Desk, directory: &str) -> Vec<Vec<u8>> {
    desk.list(directory).iter().map(|path| desk.read(path)).collect()
}

#[test]
fn a_model_trained_on_its_own_games_beats_the_untrained_one() {
    let desk = Desk::new();
    let games = desk.json("selfplay --seed 0 --model none --out games --games 3000 --sims 16");
    assert_eq!(games["games"], 3000);
    assert_eq!(desk.json("info games")["positions"], games["positions"]);

    let trained = desk.json("train --data games --out new.model");
    assert!(number(&trained["samples"]) > number(&games["positions"]));
    assert!(number(&trained["validation_loss"]) > 0.0 && number(&trained["loss"]) > 0.0);
    assert_eq!(desk.json("info new.model")["games"], 3000);

    // Without the solver, only the networks decide.
    let result = desk.json("match montano:model=new.model,sims=50,exact=0 montano:model=none,sims=50,exact=0 --games 200");
    assert!(number(&result["score_low"]) > 0.6, "{result}");
    assert!(desk.pipe("play --model new.model --sims 50", "f5\n").contains("Montano plays"));
}

#[test]
fn a_seed_gives_the_same_files_on_any_threads_and_in_any_steps() {
    let desk = Desk::new();
    desk.run(&format!("{SMALL} --out one --games 1100 --seed 5 --threads 1"));
    desk.run(&format!("{SMALL} --out many --games 300 --seed 5 --threads 2"));
    let rest = desk.json(&format!("{SMALL} --out many --games 1100 --seed 5 --threads 3"));
    assert_eq!(rest["new_games"], 800);
    assert_eq!(desk.list("one").len(), 2);
    assert!(shard_bytes(&desk, "one") == shard_bytes(&desk, "many"));

    for (threads, out) in [(1, "a.model"), (3, "b.model")] {
        desk.run(&format!(
            "train --data one --out {out} --epochs 0.5 --seed 2 --threads {threads}"
        ));
    }
    assert!(desk.read("a.model") == desk.read("b.model"));

    desk.run(&format!("{SMALL} --out one --games 100 --seed 6"));
    let transcripts = desk.run("convert one --to transcript");
    assert_eq!(transcripts.lines().collect::<std::collections::HashSet<_>>().len(), 1200);
}

#[cfg(unix)]
#[test]
fn after_a_signal_the_same_command_goes_on() {
    let desk = Desk::new();
    for (signal, code) in [("INT", Some(130)), ("KILL", None)] {
        let child =
            desk.spawn(&format!("{SMALL} --out {signal} --games 1000000 --threads 1 --json"));
        wait_until(|| !desk.list(signal).is_empty());
        desk.refuses(&format!("{SMALL} --out {signal} --games 1"), &["another Montano process"]);
        desk.launch(&["kill", "-s", signal], &child.id().to_string()).status().unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), code);
        let kept = desk.json(&format!("info {signal}"))["games"].clone();
        if code.is_some() {
            assert_eq!(parse_lines(&String::from_utf8_lossy(&output.stdout))[0]["games"], kept);
        }
        let resumed = desk.json(&format!("{SMALL} --out {signal} --games 4000"));
        assert_eq!(number(&resumed["new_games"]), (4000.0 - number(&kept)).max(0.0));
        let whole = format!("whole-{signal}");
        desk.run(&format!("{SMALL} --out {whole} --games 4000 --seed {}", resumed["seed"]));
        assert!(shard_bytes(&desk, signal)[..3] == shard_bytes(&desk, &whole)[..3]);
    }
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_no_half_file() {
    let desk = Desk::new();
    desk.run(&format!("{SMALL} --out games --games 10"));
    let before = shard_bytes(&desk, "games");
    // A limit on the size of files makes writes fail as a full disk does.
    let cramped = ["sh", "-c", "trap '' XFSZ; ulimit -f 20; exec \"$@\"", "sh", BINARY];
    for (line, file) in [
        (format!("{SMALL} --out games --games 500"), ".shard"),
        ("train --data games --out games/a.model".to_owned(), "a.model"),
        ("learn --run run --generations 1 --games 8".to_owned(), "checkpoint"),
    ] {
        refused(&desk.launch(&cramped, &line).output().unwrap(), &[file, "too large"]);
        assert!(shard_bytes(&desk, "games") == before);
    }
    assert_eq!(desk.json(&format!("{SMALL} --out games --games 500"))["new_games"], 490);
    assert_eq!(desk.json("learn --run run --generations 1 --games 8")["generation"], 1);
}

#[test]
fn a_bad_file_is_named_with_its_fault() {
    let desk = Desk::new();
    let fixture = |name| std::fs::read(repository().join("tests/fixtures").join(name)).unwrap();
    for (own, other, extension, command) in [
        (fixture("v1.model"), fixture("v1.shard"), "model", "gtp --model"),
        (fixture("v1.shard"), fixture("v1.model"), "shard", "train --out new.model --data"),
        (fixture("v1.book"), fixture("v1.model"), "book", "gtp --book"),
    ] {
        let changed = |at: usize, byte: u8| [&own[..at], &[byte], &own[at + 1..]].concat();
        let name = format!("bad.{extension}");
        desk.refuses(&format!("{command} {name}"), &[&name]);
        for (bytes, cause) in [
            (vec![], "is empty"),
            (own[..own.len() / 2].to_vec(), "truncated"),
            (changed(100, !own[100]), "damaged"),
            (changed(23, 0x7f), "damaged"),
            (changed(8, 4), "newer Montano"),
            (other.clone(), &format!("not a {extension}")),
            (b"f5d6c3".to_vec(), "not a Montano"),
        ] {
            desk.write(&name, bytes);
            desk.refuses(&format!("{command} {name}"), &[&name, cause]);
        }
    }
    assert!(!desk.path("new.model").exists());
}

#[test]
fn training_skips_a_shard_and_replaces_a_model_only_when_asked() {
    let desk = Desk::new();
    desk.run(&format!("{SMALL} --out games --games 20"));
    desk.write("games/bad.shard", "MONTANOS");
    desk.refuses("train --data games --out a.model", &["bad.shard", "truncated", "--skip-bad"]);
    assert!(desk.warnings("train --data games --out a.model --skip-bad").contains("bad.shard"));

    let first = desk.read("a.model");
    desk.refuses("train --data games --out a.model --skip-bad --seed 1", &["a.model", "--force"]);
    assert!(desk.read("a.model") == first);
    desk.run("train --data games --out a.model --skip-bad --model a.model --force");
    assert_eq!(desk.json("info a.model")["games"], 40);

    desk.write("empty/notes.txt", "");
    desk.refuses("train --data empty --out b.model", &["empty", "no shards"]);
}

#[test]
fn limits_out_of_range_are_refused() {
    let desk = Desk::new();
    for line in [
        "selfplay --games 0",
        "selfplay --games 1 --sims 0",
        "selfplay --games 1 --threads 0",
        "selfplay --games 1 --threads 100000",
        "learn --time 0s",
        "learn --time 10",
        "gtp --move-time=-1s",
        "gtp --memory 0",
        "gtp --exact 65",
        "train --out a --epochs nan",
        "perft 99",
        "match montano:sims=0 random",
    ] {
        desk.refuses(line, &["expected"]);
    }
    assert_eq!(desk.list("."), [""; 0]);
}
