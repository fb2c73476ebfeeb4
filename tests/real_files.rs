//! Files that other programs wrote.

use std::collections::BTreeMap;

use montano_core::{Color, Game, Rules};
use serde_json::Value;

use crate::support::*;

fn read(desk: &Desk, file: &str) -> Vec<Value> {
    parse_lines(&desk.run(&format!("convert {file} --to jsonl --skip-bad")))
}

fn replay(game: &Value) -> Game {
    Game::from_transcript(Rules::Othello, game["moves"].as_str().unwrap()).unwrap()
}

#[test]
fn every_file_reads_and_survives_each_format_that_can_hold_it() {
    let Some(data) = real_data() else { return };
    let desk = Desk::new();
    for (file, count) in [
        ("wthor/WTH_1980.wtb", 160),
        ("wthor/WTH_2001.wtb", 5575),
        ("wthor/WTH_2024.wtb", 2891),
        ("pgn/WTH_1980.pgn", 160),
        ("pgn/playok.pgn", 1),
        ("pgn/flyordie.pgn", 1),
        ("ggf/mixed.ggf", 2),
        ("ggf/paired.ggf", 2),
        ("ggf/unfinished.ggf", 1),
        ("sgf/quarry.sgf", 1),
        ("openings/xot-small.txt", 3623),
        ("openings/named-nboard.txt", 86),
        ("obf/fforum-1-19.obf", 19),
        ("obf/fforum-20-39.obf", 20),
        ("obf/fforum-40-59.obf", 20),
        ("obf/fforum-60-79.obf", 20),
        ("obf/hard-20.obf", 276),
    ] {
        let games = read(&desk, &format!("{data}/{file}"));
        assert_eq!(games.len(), count, "{file}");
        let set_up = games.iter().any(|game| game["position"].is_string());
        let formats = ["jsonl", "ggf", "pgn", "sgf", "wtb", "txt"];
        for format in &formats[..if set_up { 4 } else { 6 }] {
            desk.run(&format!("convert {data}/{file} --out copy.{format} --force --skip-bad"));
            let copies = read(&desk, &format!("copy.{format}"));
            assert_eq!(copies.len(), count);
            let fields = ["position", "moves", "black", "white", "winner"];
            for (game, copy) in games.iter().zip(&copies) {
                for field in fields
                    .iter()
                    .take(if *format == "txt" { 2 } else { 5 })
                    .filter(|field| !game[field].is_null())
                {
                    assert_eq!(game[field], copy[field], "{file} as {format}");
                }
            }
        }
    }
    desk.refuses(&format!("convert {data}/ggf/mixed.ggf --to pgn"), &["line 1, game 1", "4×4"]);
    desk.refuses(&format!("convert {data}/wthor/WTHOR.JOU --to pgn"), &["holds names"]);
}

#[test]
fn results_and_names_are_as_recorded() {
    let Some(data) = real_data() else { return };
    let desk = Desk::new();
    let file = |name: &str| read(&desk, &format!("{data}/{name}"));
    let [of_1980, of_2001, of_2024] =
        [1980, 2001, 2024].map(|year| file(&format!("wthor/WTH_{year}.wtb")));
    let draws = |games: &[Value]| games.iter().filter(|game| game["winner"] == "draw").count();
    assert_eq!([draws(&of_1980), draws(&of_2001), draws(&of_2024)], [3, 360, 76]);
    assert!(of_2001.iter().any(|game| !game["event"].as_str().unwrap().is_ascii()));
    for (binary, text) in of_1980.iter().zip(file("pgn/WTH_1980.pgn")) {
        assert_eq!(
            [&binary["moves"], &binary["black_margin"]],
            [&text["moves"], &text["black_margin"]]
        );
    }
    let level = of_2024[2562..2564]
        .iter()
        .map(|game| (replay(game).position(), game))
        .find(|(end, _)| end.empties() == 2)
        .unwrap();
    assert_eq!((level.0.discs(Color::Black).len(), &level.1["winner"]), (31, &"draw".into()));

    let playok = &file("pgn/playok.pgn")[0];
    assert_eq!([&playok["black"], &playok["white"]], ["first player", "second player"]);
    assert_eq!((replay(playok).moves().len(), &playok["black_margin"]), (62, &30.into()));
    let stopped = &file("pgn/flyordie.pgn")[0];
    assert_eq!((replay(stopped).position().empties(), &stopped["winner"]), (6, &"white".into()));
    assert_eq!(file("sgf/quarry.sgf")[0]["black_margin"], -64);
    assert_eq!(file("ggf/mixed.ggf")[0]["black_margin"], -22.87);
}

#[test]
fn solve_agrees_with_wthors_theoretical_score() {
    let Some(data) = real_data() else { return };
    let desk = Desk::new();
    for number_of_game in 1..=3 {
        let source = format!("{data}/wthor/WTH_2024.wtb --game {number_of_game}");
        let theoretical = &read(&desk, &source)[0]["theoretical"];
        let solved = desk.json(&format!("solve {source} --empties {}", theoretical[0]));
        let sign = if solved["position"].as_str().unwrap().ends_with('X') { 1.0 } else { -1.0 };
        assert_eq!(sign * number(&solved["score"]), number(&theoretical[1]));
    }
}

#[test]
fn openings_have_the_names_that_others_give_them() {
    let Some(data) = real_data() else { return };
    let desk = Desk::new();
    let theirs = read(&desk, &format!("{data}/openings/named-nboard.txt"));
    let ours = desk.json_lines("openings list", "");
    let lower = |name: &Value| name.as_str().unwrap().to_lowercase();
    let mut others = Vec::new();
    for opening in &ours {
        match theirs.iter().find(|game| replay(game).position() == replay(opening).position()) {
            Some(same) => {
                assert!(lower(&same["title"]).contains(&lower(&opening["name"])), "{same}")
            }
            None => others.push(lower(&opening["name"])),
        }
    }
    assert_eq!((ours.len() - others.len(), others.join(" ")), (86, "mouse rabbit".to_owned()));
}

#[cfg(feature = "train")]
#[test]
fn a_model_trained_on_one_year_predicts_another() {
    let Some(data) = real_data() else { return };
    let desk = Desk::new();
    assert_eq!(
        desk.json(&format!("import {data}/wthor/WTH_2001.wtb --out old --exact 10"))["games"],
        5575
    );
    desk.run(&format!("import {data}/wthor/WTH_2024.wtb --out new --exact 10"));
    desk.run("train --data old --out club.model");
    let [untrained, trained] = ["none", "club.model"]
        .map(|model| desk.json(&format!("evaluate --data new --model {model}")));
    for error in ["value_error", "exact_error", "discs_lost"] {
        assert!(
            number(&trained[error]) < 0.8 * number(&untrained[error]),
            "{trained} against {untrained}"
        );
    }
    let result = desk.json("match montano:model=club.model,sims=50 montano:model=none,sims=50");
    assert!(number(&result["score_low"]) > 0.7, "{result}");
}

#[test]
fn each_programs_save_gives_its_games() {
    let Some(data) = real_data() else { return };
    let (desk, cases) = (Desk::new(), format!("{data}/../cases"));
    let expected = std::fs::read(format!("{cases}/expected.json")).unwrap();
    let expected: BTreeMap<String, Vec<BTreeMap<String, Value>>> =
        serde_json::from_slice(&expected).unwrap();
    assert!(!expected.is_empty());
    for (file, games) in expected {
        let found = parse_lines(&desk.run(&format!("convert {cases}/{file} --to jsonl")));
        assert_eq!(found.len(), games.len(), "{file}");
        for (found, fields) in found.iter().zip(games) {
            fields
                .iter()
                .for_each(|(field, value)| assert_eq!(&found[field], value, "{file}: {field}"));
        }
    }
}

#[test]
fn no_doubtful_file_is_misread() {
    let Some(data) = real_data() else { return };
    let (desk, faults) = (Desk::new(), format!("{data}/../faults"));
    let expected = std::fs::read(format!("{faults}/expected.json")).unwrap();
    let expected: BTreeMap<String, Value> = serde_json::from_slice(&expected).unwrap();
    assert!(!expected.is_empty());
    for (file, right) in expected {
        if let Some(year) = right["wthor_year"].as_u64() {
            desk.run(&format!("convert {faults}/{file} --out year.wtb --force"));
            assert_eq!(desk.read("year.wtb")[10..12], (year as u16).to_le_bytes(), "{file}");
            continue;
        }
        let output = feed(desk.spawn(&format!("convert {faults}/{file} --to jsonl")), b"");
        if !output.status.success() {
            let word = right["refused"].as_str().or((right["or"] == "refused").then_some(""));
            refused(&output, &[&file, word.unwrap_or_else(|| panic!("{file} is refused"))]);
            continue;
        }
        let found = parse_lines(&succeeded(output));
        let Some(games) = right["games"].as_array() else {
            assert!(right["or"].is_string() && found.len() == 1, "{file} is read");
            continue;
        };
        assert_eq!(found.len(), games.len(), "{file}");
        for (found, fields) in found.iter().zip(games) {
            for (field, value) in fields.as_object().unwrap() {
                let is_same = value.as_f64().is_some_and(|at| found[field].as_f64() == Some(at));
                assert!(is_same || found[field] == *value, "{file}: {field} of {found}");
            }
        }
    }
    desk.refuses(&format!("convert {faults}/damaged.parquet --to jsonl"), &["Parquet"]);
}
