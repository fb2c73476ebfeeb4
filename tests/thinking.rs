//! A search that shows its work, blames no good move, and keeps to its clock and its memory.

use std::{
    io::{BufRead, BufReader, Write},
    process::Child,
};

use serde_json::Value;

use crate::support::*;

const PERFECT: &str = "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2g1\
                       b1f8g8b3h3b2h5b7a3a4a1a2c1h2h1g2b8a8g7h8h7h6";

/// An analysis without an end, once it has given its first update.
fn endless(desk: &Desk) -> (Child, impl Iterator<Item = Value>) {
    desk.write("start.txt", "f5d6\nf5f6\n");
    let mut child = desk.spawn("analyze start.txt --infinite --stream --json --threads 1");
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut updates = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    assert_eq!(updates.next().unwrap()["final"], false);
    (child, updates)
}

#[test]
fn a_stream_has_updates_and_then_the_result() {
    let desk = Desk::new();
    let command = "analyze - --sims 20000 --threads 1";
    let mut updates = desk.json_lines(&format!("{command} --stream"), "f5d6c3");
    let (last, quiet) = (updates.pop().unwrap(), desk.json_lines(command, "f5d6c3"));
    assert_eq!((&last["final"], &last["moves"]), (&Value::Bool(true), &quiet[0]["moves"]));
    assert!(updates.len() >= 4 && updates.iter().all(|update| update["final"] == false));
    for each in last["moves"].as_array().unwrap() {
        let (line, first) = (each["line"].as_str().unwrap(), each["move"].as_str().unwrap());
        assert!(line.starts_with(first) && line.len() > 2, "{each}");
    }
}

#[test]
fn ctrl_c_prints_the_best_so_far() {
    let desk = Desk::new();
    let (mut child, updates) = endless(&desk);
    press_ctrl_c(&child);
    let results: Vec<_> = updates.filter(|update| update["final"] == true).collect();
    assert!(matches!(&results[..], [only] if number(&only["sims"]) >= 1024.0));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn ctrl_c_ends_an_analysis_that_waits_for_input() {
    let desk = Desk::new();
    let mut child = desk.spawn("analyze - --sims 10 --json");
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "f5d6").unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    press_ctrl_c(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_stream_whose_reader_has_gone_ends_quietly() {
    let desk = Desk::new();
    let (child, updates) = endless(&desk);
    drop(updates);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_review_blames_no_move_of_a_perfect_game() {
    let review = &Desk::new().json_lines("review -", PERFECT)[0];
    for each in review["moves"].as_array().unwrap() {
        assert!(number(&each["loss"]) <= 1.5, "{each}");
    }
}

#[test]
fn a_review_finds_where_a_game_was_lost_and_its_losses_are_the_steps_of_its_graph() {
    let Some(data) = real_data() else { return };
    let desk = Desk::new();
    let games = parse_lines(&desk.run(&format!("convert {data}/wthor/WTH_2024.wtb --to jsonl")));
    let reviews = desk.json_lines("review -", &format!("{}\n{}\n", games[2373], games[2406]));
    let judged = |game: usize, at: usize| {
        let each = &reviews[game]["moves"][at - 1];
        (each["move"].as_str().unwrap(), number(&each["loss"]), each["changes_result"] == true)
    };
    assert_eq!(judged(0, 41), ("e1", 2.0, true));
    assert_eq!([judged(1, 35), judged(1, 36)], [("a2", 4.0, false), ("g6", 4.0, false)]);
    for review in &reviews {
        for [before, each] in review["moves"].as_array().unwrap().array_windows() {
            let step = number(&before["black_score"]) - number(&each["black_score"]);
            let step = if each["side"] == "black" { step } else { -step };
            assert!((step - number(&each["loss"])).abs() < 0.011, "{before} {each}");
        }
    }
}

#[test]
fn a_review_gives_the_four_first_moves_one_score_and_no_loss() {
    let reviews = Desk::new().json_lines("review - --sims 2000", "f5d6\n\ne6f4\n\nd3c5\n\nc4e3\n");
    assert_eq!(reviews.len(), 4);
    for review in &reviews {
        assert_eq!(review["moves"][0]["black_score"], reviews[0]["moves"][0]["black_score"]);
        assert_eq!(number(&review["moves"][0]["loss"]), 0.0);
    }
}

/// Solving the start would take for ever, so any answer shows that the clock has won.
#[test]
fn a_clock_wins_over_exact_in_every_protocol() {
    let desk = Desk::new();
    for clock in ["time_settings 1 0 0", "time_settings 0 0.05 1", "time_left b 0.2 0"] {
        let answers = desk.pipe("gtp --exact 64 --book none", format!("{clock}\ngenmove b\n"));
        assert_eq!(answers.split_terminator("\n\n").last().unwrap().len(), "= f5".len());
    }
    let answer =
        desk.pipe("nboard --exact 64 --book none", "set game (;GM[Othello]TI[1]B[F5];)\ngo\n");
    assert!(answer.contains("=== "), "{answer}");
    let screen = desk.pipe("play --exact 64 --book none --clock 1s --color white", "quit\n");
    assert!(screen.contains("Montano plays"), "{screen}");
}

#[test]
fn an_engine_that_ponders_plays_a_whole_game() {
    let engine = format!("gtp:{BINARY} gtp --ponder --sims 200");
    let result =
        Desk::new().json(&format!("match {} random --games 2", shell_words::quote(&engine)));
    assert_eq!(number(&result["score"]), 1.0);
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_the_system_cannot_supply_is_an_error() {
    let desk = Desk::new();
    desk.write("game.txt", DRAWN);
    let limited = ["sh", "-c", "ulimit -v 2000000 && exec \"$@\"", "sh", BINARY];
    for command in [
        "analyze game.txt --move-time 1h --memory 4000",
        "review game.txt --move-time 1h --memory 4000",
        "solve game.txt --memory 4000",
        "gtp --memory 4000",
        "match montano:move-time=1h,memory=4000 random",
    ] {
        refused(&desk.launch(&limited, command).output().unwrap(), &["cannot supply", "MiB"]);
    }
}

#[test]
fn a_probable_result_states_its_confidence_and_is_not_called_exact() {
    let (desk, moves) = (Desk::new(), &PERFECT[..70]);
    let found = desk.json_lines("analyze - --sims 1300000 --threads 1 --stream", moves);
    let probable = found.iter().rfind(|update| update["confidence"].is_u64()).unwrap();
    assert!(number(&probable["confidence"]) < 90.0 && number(&probable["error"]) > 0.0);
    assert!(probable["exact"] == false && number(&probable["score"]).abs() <= 2.0, "{probable}");
    for each in found.iter().flat_map(|update| update["moves"].as_array().unwrap()) {
        assert!(each["exact"] == false || each["confidence"].is_null(), "{each}");
    }
}

/// Any change to the search shows here. If it is meant, `MONTANO_UPDATE=1` stores the new results.
#[test]
fn the_search_gives_its_stored_results() {
    let (desk, model) = (Desk::new(), repository().join("models/anchor.model"));
    let model = model.to_str().unwrap();
    let positions = [2, 40, 60, 76, 88].map(|length| &PERFECT[..length]).join("\n\n");
    let analyze = format!("analyze - --sims 20000 --threads 1 --model '{model}'");
    let mut found = String::new();
    for analysis in desk.json_lines(&analyze, &positions) {
        for each in analysis["moves"].as_array().unwrap() {
            let [play, score, visits] = ["move", "score", "visits"].map(|field| &each[field]);
            found += &format!("{} {score} {visits}\n", play.as_str().unwrap());
        }
        found += "\n";
    }
    let player = |sims| format!("'montano:model={model},sims={sims}'");
    desk.run(&format!("match {} {} --games 2 --out games.txt", player(10_000), player(300)));
    found += &desk.run("convert games.txt --to transcript");

    let stored = repository().join("tests/reference-search.txt");
    if std::env::var_os("MONTANO_UPDATE").is_some() {
        std::fs::write(&stored, &found).unwrap();
    }
    assert_eq!(found, std::fs::read_to_string(stored).unwrap());
}
