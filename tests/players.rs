//! The strategies and the levels, and every command under every rule set.

use montano_core::{Color, Game, Move, Rules};

use crate::support::*;

const STRATEGIES: [&str; 5] = ["flips", "corners", "edges", "mobility", "tempo"];
const RULES: [(&str, Rules); 3] = [
    ("--rules othello", Rules::Othello),
    ("--rules classic", Rules::Classic),
    ("--rules classic --free-placement", Rules::ClassicFreePlacement),
];

fn score(desk: &Desk, players: &str, games: u32) -> f64 {
    number(&desk.json(&format!("match {players} --games {games}"))["score"])
}

/// The games of a file, after checking that each is legal under `rules` and over.
fn finished_games(desk: &Desk, file: &str, rules: Rules) -> Vec<Game> {
    let text = desk.run(&format!("convert {file} --to transcript"));
    let games: Vec<Game> =
        text.lines().map(|moves| Game::from_transcript(rules, moves).unwrap()).collect();
    assert!(!games.is_empty() && games.iter().all(|game| game.position().is_over()), "{text}");
    games
}

#[test]
fn every_strategy_beats_chance_and_the_thoughtful_ones_beat_flips() {
    let desk = Desk::new();
    assert!(score(&desk, "flips random", 400) > 0.5);
    for strategy in &STRATEGIES[1..] {
        assert!(score(&desk, &format!("{strategy} flips"), 100) > 0.65, "{strategy}");
    }
}

#[test]
fn the_levels_rise_from_below_the_corners_strategy() {
    let desk = Desk::new();
    assert!(score(&desk, "montano:level=1 corners", 100) < 0.5);
    assert!(score(&desk, "montano:level=1 random", 100) > 0.6);
    // Steps of three need few games. bench/ladder.py measures every step.
    for level in [4, 7] {
        let players = format!("montano:level={level} montano:level={}", level - 3);
        assert!(score(&desk, &players, 30) > 0.75, "level {level}");
    }
}

#[test]
fn a_level_plays_with_any_model_and_takes_no_budget() {
    let desk = Desk::new();
    assert!(score(&desk, "montano:level=7 montano:level=7,model=none", 10) > 0.75);
    for level in ["0", "11", "easy", ""] {
        desk.refuses(&format!("match montano:level={level} flips --games 2"), &["from 1 to 10"]);
    }
    desk.refuses("match montano:level=3,sims=9 flips --games 2", &["level", "no sims"]);
    desk.refuses("match corner flips --games 2", &STRATEGIES);
}

#[test]
fn every_player_finishes_games_under_every_rule_set() {
    let desk = Desk::new();
    for (flags, rules) in RULES {
        for (strategy, level) in STRATEGIES.into_iter().zip([1, 3, 5, 7, 8]) {
            let players = format!("{strategy} montano:level={level}");
            let line = format!("match {players} --games 2 {flags} --out games.jsonl --force");
            assert_eq!(desk.json(&line)["forfeits"], serde_json::json!([0, 0]));
            assert_eq!(finished_games(&desk, "games.jsonl", rules).len(), 2);
        }
    }
}

#[test]
fn self_play_and_the_solver_keep_to_the_rule_set() {
    for (flags, rules) in RULES {
        let desk = Desk::new();
        desk.run(&format!("selfplay --seed 0 --out shards --games 3 --sims 8 {flags}"));
        for mut game in finished_games(&desk, "shards", rules) {
            while game.position().empties() < 8 || game.moves().last() == Some(&Move::Pass) {
                game.undo();
            }
            let (moves, mover) = (game.transcript(), game.position().to_move());
            let solved = desk.json_lines(&format!("solve - {flags}"), &moves).remove(0);
            let whole = moves + solved["line"].as_str().unwrap();
            let end = Game::from_transcript(rules, &whole).unwrap().position();
            assert_eq!(solved["score"], end.result_for(mover).unwrap().discs(), "{whole}");
            assert_eq!(end.discs_in_hand(Color::Black).is_some(), rules != Rules::Othello);
        }
    }
    assert_eq!(Desk::new().json("perft 5 --rules classic --free-placement")["nodes"], 24 * 12);
}

#[test]
fn under_free_placement_a_level_takes_corners_and_beats_the_othello_network() {
    let (desk, rules) = (Desk::new(), "--rules classic --free-placement");
    // As a file, the built-in model has no specialist.
    let alone = repository().join("models/montano.model");
    desk.write("alone.model", std::fs::read(alone).unwrap());
    let line =
        format!("match montano:level=8 montano:level=8,model=alone.model {rules} --games 20");
    assert!(number(&desk.json(&line)["score"]) > 0.9);
    let best = &desk.json_lines(&format!("analyze - {rules} --sims 200"), "d4e4e5d5c3b2")[0];
    assert_eq!(best["move"], "a1");
}
