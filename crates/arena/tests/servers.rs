//! Both protocols on seeded streams of sense and nonsense.

use std::{io::Cursor, sync::Arc};

use montano_arena::{serve_gtp, serve_nboard};
use montano_core::{Rules, Square};
use montano_mcts::{Agent, Budget, Settings};
use montano_net::Model;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

const LINES: usize = 20_000;

fn agent() -> Agent {
    Agent::new(Arc::new(Model::untrained()), Settings::new(Budget::Sims(2)))
}

fn script(commands: &[&str]) -> String {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let words = [
        "",
        "",
        "",
        "pass",
        "0",
        "1",
        "-1",
        "1e99",
        "nan",
        "99999999999999999999",
        "é",
        "(;",
        "/",
        "0 0",
        "1 1 1",
    ];
    let line = |_| {
        let square = Square::new(rng.random_range(0..64)).unwrap().to_string();
        let argument = if rng.random() { &square } else { *words.choose(&mut rng).unwrap() };
        format!("{} {argument}\n", commands.choose(&mut rng).unwrap())
    };
    (0..LINES).map(line).collect()
}

#[test]
fn gtp_gives_one_answer_to_each_command() {
    let commands = [
        "play b",
        "play w",
        "genmove b",
        "3 genmove w",
        "grhino-setup_board b",
        "undo",
        "boardsize",
        "time_left b",
        "time_left w 1e99",
        "time_settings",
        "showboard",
        "final_score",
        "x",
    ];
    let mut output = Vec::new();
    serve_gtp(agent(), Rules::Othello, 0, script(&commands).as_bytes(), &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    let answers: Vec<&str> = output.split_terminator("\n\n").collect();
    assert_eq!(answers.len(), LINES);
    assert!(answers.iter().all(|answer| answer.starts_with(['=', '?'])));
    assert!(answers.contains(&"= pass"), "the stream should reach the end of a game");
}

#[test]
fn nboard_answers_each_ping_and_prints_only_its_own_words() {
    let script = script(&[
        "move",
        "move",
        "move",
        "go",
        "hint",
        "ping",
        "set game",
        "set game f5",
        "set game f5",
        "set depth",
        "learn",
        "x",
    ]);
    let mut output = Vec::new();
    serve_nboard(agent(), false, Cursor::new(script.clone()), &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    let words = ["pong", "===", "search", "status", "nodestats", "learned"];
    assert!(output.lines().all(|line| words.iter().any(|word| line.starts_with(word))));
    assert_eq!(output.matches("pong").count(), script.matches("ping").count());
    assert!(output.matches("===").count() > 100);
}
