//! Long commands in ordinary life: a closed pipe, a second command, and Ctrl-C.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    process::Child,
};

use crate::support::*;

/// No search of this size ends before the test does.
const ENDLESS: &str = "--sims 2000000000 --threads 1";

/// Starts a command whose reader has already gone.
fn unread(desk: &Desk, line: &str) -> Child {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    desk.launch(&[BINARY], line).stdout(writer).spawn().unwrap()
}

/// Waits until a command catches Ctrl-C, and has then worked for a while.
fn at_work(child: Child) -> Child {
    let read = |name| fs::read_to_string(format!("/proc/{}/{name}", child.id())).unwrap();
    wait_until(|| {
        let caught = read("status").split("SigCgt:\t").nth(1).unwrap()[..16].to_owned();
        u64::from_str_radix(&caught, 16).unwrap() & 2 != 0
    });
    let ticks = || read("stat").split(' ').nth(13).unwrap().parse::<u64>().unwrap();
    let before = ticks();
    wait_until(|| ticks() > before + 20);
    child
}

/// Presses Ctrl-C once, and returns what the command says. It must first say what it is `doing`.
#[track_caller]
fn interrupt(mut child: Child, doing: &str) -> String {
    press_ctrl_c(&child);
    let (mut warnings, mut said) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    while !said.contains("Ctrl-C again") && warnings.read_line(&mut said).unwrap() > 0 {}
    drop(child.stdin.take());
    warnings.read_to_string(&mut said).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130), "{said}");
    assert!(said.contains(doing), "{said}");
    said
}

fn games_in(desk: &Desk, file: &str) -> Vec<String> {
    desk.run(&format!("convert {file} --to transcript")).lines().map(str::to_owned).collect()
}

#[test]
fn the_work_is_done_and_saved_whoever_reads_the_output() {
    let desk = Desk::new();
    for (line, file) in [
        ("match random flips --games 200 --out g.jsonl", "g.jsonl"),
        ("import g.jsonl --exact 0 --out imported", "imported"),
        ("dataset g.jsonl --out d.csv", "d.csv"),
        ("selfplay --seed 0 --games 2 --sims 1 --out played", "played"),
        ("openings book --positions 2 --sims 10 --out b.book", "b.book"),
        ("tournament random flips --sims 1 --out event --export e.pgn", "e.pgn"),
    ] {
        succeeded(unread(&desk, line).wait_with_output().unwrap());
        assert!(desk.path(file).exists(), "{line}");
    }
    assert_eq!(games_in(&desk, "g.jsonl").len(), 200);

    // Nor does any other fault of the output cost the file.
    let mut full = desk.launch(&[BINARY], "match random flips --games 2 --out h.jsonl");
    refused(&full.stdout(fs::File::create("/dev/full").unwrap()).output().unwrap(), &["space"]);
    assert_eq!(games_in(&desk, "h.jsonl").len(), 2);
    // A command that only prints has nothing to go on for.
    desk.write("start.txt", "f5\n");
    succeeded(unread(&desk, "analyze start.txt --infinite --stream").wait_with_output().unwrap());
}

#[test]
fn a_server_outlasts_its_reader() {
    let desk = Desk::new();
    let mut server = unread(&desk, "serve --port 0");
    wait_until(|| desk.path("data/games.sqlite-lock").exists());
    wait_until(|| feed(desk.spawn("backup --out copy.sqlite"), b"").status.success());
    desk.refuses("backup --out copy.sqlite", &["copy.sqlite", "--force"]);
    assert_eq!(desk.json("backup --out copy.sqlite --force")["games"], 0);
    desk.refuses("backup --database none --out other", &["none", "No such file"]);
    assert!(server.try_wait().unwrap().is_none());
    server.kill().unwrap();
    server.wait().unwrap();
}

#[test]
fn only_a_dead_commands_partial_file_is_cleared_away() {
    let desk = Desk::new();
    let files = || fs::read_dir(desk.path("d")).into_iter().flatten().count();
    let start = |name: &str, expected| {
        let mut review = desk.spawn(&format!("review - --sims 10 --exact 0 --out d/{name}"));
        let games = format!("{WIPE_OUT}{}\n", " ".repeat(1000)).repeat(100);
        review.stdin.as_mut().unwrap().write_all(games.as_bytes()).unwrap();
        wait_until(|| files() == expected);
        review
    };
    let (living, mut dead) = (start("r.csv", 1), start("s.csv", 2));
    dead.kill().unwrap();
    dead.wait().unwrap();
    desk.run("selfplay --seed 0 --games 1 --sims 1 --out d");
    succeeded(feed(living, b""));
    assert!(desk.path("d/r.csv").exists());
    assert_eq!(files(), 2);
}

#[test]
fn ctrl_c_leaves_an_old_file_and_keeps_the_part_under_another_name() {
    let desk = Desk::new();
    desk.write("many.txt", format!("{WIPE_OUT}\n").repeat(20_000));
    for (line, file, part) in [
        ("review many.txt --sims 200", "r.csv", "r.part.csv"),
        ("review many.txt --sims 200", "r.csv", "r.part-2.csv"),
        ("match level:2 level:3 --games 1000000", "g.wtb", "g.part.wtb"),
        ("openings book --positions 500000 --sims 500", "b.book", "b.part.book"),
        ("openings balanced --count 1000000 --sims 100", "even", "even.part"),
    ] {
        desk.write(file, "precious");
        let child = desk.spawn(&format!("{line} --threads 1 --out {file} --force"));
        interrupt(at_work(child), "saving the");
        assert_eq!(desk.text(file), "precious");
        assert!(desk.read(part).len() > 16, "{part}");
    }
    assert!(desk.path("g.part.JOU").exists() && !desk.path("g.JOU").exists());
    assert!(!games_in(&desk, "g.part.wtb").is_empty());
    assert!(number(&desk.json("info b.part.book")["positions"]) > 0.0);
}

#[test]
fn an_input_that_ctrl_c_cuts_short_replaces_nothing() {
    let desk = Desk::new();
    for (command, file) in [("convert", "g.pgn"), ("dataset", "d.csv")] {
        desk.write(file, "precious");
        let mut child = desk.spawn(&format!("{command} - --out {file} --force"));
        let games = format!("{DRAWN}\n").repeat(5000);
        child.stdin.as_mut().unwrap().write_all(games.as_bytes()).unwrap();
        assert!(interrupt(child, "without a file").contains("no file was written"));
        assert_eq!(desk.text(file), "precious");
    }
}

#[test]
fn the_first_ctrl_c_ends_a_search_of_any_length() {
    let desk = Desk::new();
    desk.write("game.txt", DRAWN);
    let player = "montano:sims=2000000000";
    for (line, outcome) in [
        (format!("selfplay --seed 0 --games 4 --out played {ENDLESS}"), "the same command goes on"),
        (format!("match {player} random --out g.pgn --threads 1"), "no game was finished"),
        (format!("rate {player} --threads 1"), "no game was finished"),
        (format!("review game.txt --out r.csv {ENDLESS}"), "no game was reviewed"),
        (format!("import game.txt --out imported {ENDLESS}"), "the same command goes on"),
        (format!("openings book --out b.book {ENDLESS}"), "no position was searched"),
        (format!("openings balanced --out even.txt {ENDLESS}"), "no opening was found"),
    ] {
        let said = interrupt(at_work(desk.spawn(&line)), "Ctrl-C again ends at once");
        assert!(said.contains(outcome), "{line}: {said}");
    }
    // What a search had when it was cut short is in no file.
    assert_eq!(desk.list("."), ["./game.txt", "./imported", "./played"]);
    assert!(desk.list("imported").is_empty() && desk.list("played").is_empty());
}

#[test]
fn and_the_wait_for_an_engine_whose_finished_game_is_kept() {
    let desk = Desk::new();
    let engine = "while read -r request _; do case $request in
        genmove) if [ -e resigned ]; then touch thinking; sleep 600; fi; touch resigned; echo '= resign';;
        *) echo =;; esac; done";
    desk.write("engine.sh", engine);
    let child =
        desk.spawn("match random 'gtp:sh engine.sh' --timeout 1h --threads 1 --out g.jsonl");
    wait_until(|| desk.path("thinking").exists());
    let said = interrupt(child, "saving the finished games");
    assert!(said.contains("g.part.jsonl") && !said.contains("game 2"), "{said}");
    assert_eq!(games_in(&desk, "g.part.jsonl").len(), 1);
}

#[test]
fn interrupted_self_play_and_imports_go_on_to_the_same_end() {
    let desk = Desk::new();
    let child =
        unread(&desk, "selfplay --seed 0 --games 1000000 --sims 64 --threads 2 --out broken");
    interrupt(at_work(child), "saving the finished games");
    let games = number(&desk.json("info broken")["games"]) + 3.0;
    let [resumed, _] = ["broken", "whole"]
        .map(|out| desk.json(&format!("selfplay --seed 0 --games {games} --sims 64 --out {out}")));
    assert_eq!(resumed["new_games"], 3);
    assert!(desk.read(&desk.list("broken")[0]) == desk.read(&desk.list("whole")[0]));

    desk.run("match random random --games 400 --out g.txt");
    let import = "import g.txt --sims 128 --exact 0 --threads 1 --out imported";
    interrupt(at_work(desk.spawn(import)), "saving the games that are labelled");
    let (kept, resumed) = (number(&desk.json("info imported")["games"]), desk.json(import));
    assert!(kept > 0.0 && kept + number(&resumed["new_games"]) == 400.0, "{kept} {resumed}");
}

#[test]
fn an_import_adds_only_what_is_new_in_whatever_order() {
    let desk = Desk::new();
    desk.run("match random random --games 101 --out all.txt");
    let mut games = games_in(&desk, "all.txt");
    let import = |games: &[String], flags: &str| {
        desk.write("some.txt", games.join("\n"));
        let totals = desk.json(&format!("import some.txt --out d {flags}"));
        (number(&totals["games"]), number(&totals["new_games"]))
    };
    assert_eq!(import(&games[..100], "--exact 4"), (100.0, 100.0));
    games.reverse();
    assert_eq!(import(&games, "--exact 4"), (101.0, 1.0));
    assert_eq!(desk.json("info d")["games"], 101);
    // Two people may well play the same game, and other labels are worth having.
    games.push(games[50].clone());
    assert_eq!(import(&games, "--exact 4"), (102.0, 1.0));
    assert_eq!(import(&games[..10], "--exact 2"), (10.0, 10.0));

    desk.run("dataset all.txt --empties 6 --exact 6 --out rows.csv");
    let table = desk.text("rows.csv");
    let mut rows: Vec<_> = table.lines().collect();
    desk.write("fewer.csv", rows[..50].join("\n"));
    rows[1..].reverse();
    desk.write("reversed.csv", rows.join("\n"));
    desk.run("import fewer.csv --out positions");
    let all = desk.json("import reversed.csv --out positions");
    assert_eq!(desk.json("info positions")["positions"], all["labelled"]);
}

#[test]
fn self_play_refuses_a_shard_that_was_copied_over_another() {
    let desk = Desk::new();
    let command = "selfplay --seed 0 --games 1030 --sims 1 --exact 0 --out d";
    desk.run(command);
    let shards = desk.list("d");
    desk.write(&shards[0], desk.read(&shards[1]));
    desk.refuses(command, &[&shards[0], "other games"]);
}

#[cfg(feature = "train")]
mod learning {
    use super::*;

    const SMALL: &str = "learn --games 20 --sims 2 --network small --set replay.window=1";

    #[test]
    fn learning_outlasts_its_reader_and_knows_its_own_files() {
        let desk = Desk::new();
        let line = format!("{SMALL} --run run --generations 3");
        succeeded(unread(&desk, &line).wait_with_output().unwrap());
        assert_eq!(desk.text("run/metrics.jsonl").lines().count(), 3);

        desk.run(&format!("{SMALL} --run other --generations 1 --seed 5"));
        let shard = |folder: &str| desk.list(folder).remove(0);
        let model = |run: &str, number: u64| format!("{run}/models/{number:05}.model");
        for (from, over) in [
            (model("run", 2), model("run", 3)),
            (model("run", 3), model("run", 1)),
            (model("run", 1), model("run", 0)),
            (model("other", 1), model("run", 1)),
            (shard("run/shards/00002"), shard("run/shards/00003")),
            (shard("other/shards/00001"), shard("run/shards/00001")),
        ] {
            let (own, best) = (desk.read(&over), desk.read("run/best.model"));
            desk.write(&over, desk.read(&from));
            desk.refuses("learn --run run --generations 4", &[&over, "the run"]);
            assert!(desk.read("run/best.model") == best);
            desk.write(&over, own);
        }
        assert_eq!(desk.json("learn --run run --generations 4")["generation"], 4);
    }

    #[test]
    fn the_first_ctrl_c_ends_learning_whatever_it_searches() {
        let desk = Desk::new();
        let measuring = "--sims 1 --set gating.sims=1000000";
        let stages = [("playing", ENDLESS, "checkpoint"), ("measuring", measuring, "shards/00001")];
        for (run, flags, last_written) in stages {
            let line = format!("learn --run {run} --time 1h --games 4 --network small {flags}");
            let child = desk.spawn(&line);
            wait_until(|| desk.path(&format!("{run}/{last_written}")).exists());
            interrupt(at_work(at_work(child)), "saving the finished games");
            assert!(desk.text(&format!("{run}/metrics.jsonl")).is_empty());
        }
    }
}
