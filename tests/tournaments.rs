//! `tournament`.

#[cfg(unix)]
mod engines;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::*;

fn column(table: &Value, field: &str) -> Vec<Value> {
    table["standings"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

fn sum(table: &Value, field: &str) -> f64 {
    column(table, field).iter().map(number).sum()
}

fn games(desk: &Desk, directory: &str) -> Vec<Value> {
    let mut games = parse_lines(&desk.text(&format!("{directory}/games.jsonl")));
    games.iter_mut().for_each(|game| game["date"] = Value::Null);
    games
}

#[test]
fn a_round_robin_gives_its_table_in_every_form_and_keeps_every_game() {
    let desk = Desk::new();
    let table =
        desk.json("tournament random Agent=montano random --games 4 --sims 200 --out event");
    assert_eq!(column(&table, "rank"), [1, 2, 3]);
    assert_eq!([sum(&table, "points"), sum(&table, "discs")], [12.0, 12.0 * 64.0]);
    let names: BTreeSet<_> = column(&table, "name").iter().map(Value::to_string).collect();
    assert_eq!(Vec::from_iter(names), ["\"Agent\"", "\"random (2)\"", "\"random\""]);
    assert_eq!(table["standings"][0]["name"], "Agent");

    let games = games(&desk, "event");
    let opening = |game: &Value| game["moves"].as_str().unwrap()[..16].to_owned();
    assert_eq!(games.iter().map(opening).collect::<BTreeSet<_>>().len(), 6);
    for twins in games.chunks(2) {
        assert_eq!((opening(&twins[0]), &twins[0]["given"]), (opening(&twins[1]), &json!(8)));
        assert_eq!(
            [&twins[0]["black"], &twins[0]["white"]],
            [&twins[1]["white"], &twins[1]["black"]]
        );
    }

    for (form, file) in [("text", "txt"), ("csv", "csv"), ("json", "json"), ("html", "html")] {
        let shown = desk.run(&format!("tournament --show event --table {form}"));
        assert!(shown == desk.text(&format!("event/table.{file}")) && shown.contains("random (2)"));
    }
    let transcripts = desk.run("convert event/games.jsonl --to transcript");
    for extension in ["txt", "ggf", "pgn", "sgf", "wtb", "jsonl"] {
        desk.run(&format!("tournament --show event --export games.{extension}"));
        let read = desk.run(&format!("convert games.{extension} --to transcript"));
        // WTHOR turns each game to open with f5.
        assert!(read == transcripts || extension == "wtb" && read.len() == transcripts.len());
    }
    let facts = desk.json("info event");
    assert_eq!(
        json!([facts["kind"], facts["games"], facts["finished"], facts["leader"]]),
        json!(["tournament", 12, true, "Agent"])
    );
}

#[test]
fn the_work_is_done_and_saved_though_nobody_reads_the_output() {
    let desk = Desk::new();
    let (reader, closed) = std::io::pipe().unwrap();
    drop(reader);
    let mut command =
        desk.launch(&[BINARY], "tournament random flips edges --out event --export all.txt");
    assert!(command.stdout(closed.try_clone().unwrap()).stderr(closed).status().unwrap().success());
    assert_eq!([games(&desk, "event").len(), desk.text("all.txt").lines().count()], [6, 6]);
}

#[test]
fn a_name_ends_at_the_last_equals_sign_before_the_options() {
    let table = Desk::new().json("tournament =1+1=montano:sims=200 random --games 4 --out event");
    assert_eq!(column(&table, "name"), ["=1+1", "random"]);
}

#[test]
fn each_format_plays_its_games_under_each_rule_set() {
    let desk = Desk::new();
    for (flags, games, points) in [
        ("--format gauntlet --games 3", 12, 12.0),
        ("--format double-round-robin --games 1 --rules classic", 20, 20.0),
        ("--format swiss --rounds 3 --free-placement", 12, 18.0),
    ] {
        let table = desk.json(&format!(
            "tournament flips corners edges mobility tempo {flags} --out '{games} {points}'"
        ));
        assert_eq!((&table["games"], sum(&table, "points")), (&games.into(), points), "{flags}");
    }
}

#[test]
fn a_file_gives_what_the_flags_give_and_its_mistakes_name_their_line() {
    let desk = Desk::new();
    desk.write("openings.txt", "f5d6\nf5f6\nf5f4\n");
    let file = "name = 'Cup'\nformat = 'gauntlet'\ngames = 4\nsims = 10\nopenings = 'openings.txt'\n\n\
        [[players]]\nname = 'Süd'\nplayer = 'montano'\n\n[[players]]\nplayer = 'flips'\n";
    let flags = "Süd=montano flips --name Cup --format gauntlet --games 4 --sims 10 --openings openings.txt";
    let expected = desk.json(&format!("tournament {flags} --out flags"));
    desk.write("cup.toml", file);
    desk.write("windows.toml", format!("\u{feff}out = 'windows'\n{file}").replace('\n', "\r\n"));
    assert_eq!(desk.json("tournament cup.toml --out file"), expected);
    assert_eq!(desk.json("tournament --file windows.toml"), expected);
    assert_eq!(desk.json("tournament cup.toml random --games 1 --out more")["games"], 2);

    for (sound, wrong, expected) in [
        ("games = 4", "games = ", ["line 3", ""]),
        ("games = 4", "games =\u{a0}4", ["line 3", "no-break"]),
        ("'Cup'", "“Cup”", ["line 1", "curly quotes"]),
        ("'openings.txt'", "\"C:\\openings.txt\"", ["line 5", "single quotes"]),
        ("games = 4", "games = 0", ["line 3", "from 1 to"]),
        ("games = 4", "gmaes = 4", ["line 3", "gmaes"]),
        ("games = 4", "move-time = '1s'", ["line 4", "only one of"]),
        ("games = 4", "rounds = 4", ["line 3", "follow from its players"]),
        ("'gauntlet'", "'knock-out'", ["line 2", "swiss"]),
        ("'montano'", "'montano:sims=none'", ["line 9", "whole number"]),
        ("'montano'", "'montano:model=absent'", ["line 7", "absent"]),
        ("'flips'", "'gtp:./absent'", ["line 11", "does not start"]),
        ("'flips'", "'flips'\nname = 'SÜD'", ["line 11", "two players"]),
        ("'flips'", "'flips'\nseed = 1", ["line 13", "settings go above"]),
    ] {
        desk.write("bad.toml", file.replace(sound, wrong));
        desk.refuses("tournament bad.toml --out bad", &["bad.toml", expected[0], expected[1]]);
        assert!(!desk.path("bad").exists());
    }
    desk.refuses("tournament random --out bad", &["2 to 256 players"]);
    desk.refuses("tournament random flips", &["--out"]);
    desk.refuses("tournament random flips edges --games 99999 --out bad", &["the most is 100000"]);
    desk.write("games.jsonl", "mine");
    desk.refuses("tournament random flips --out .", &["would replace games.jsonl"]);
    desk.refuses("tournament random flips --out bad --export games.doc", &["games.doc", "pgn"]);
}

#[test]
fn a_directory_takes_only_the_tournament_that_it_holds() {
    let desk = Desk::new();
    desk.write("my.model", std::fs::read(repository().join("tests/fixtures/v1.model")).unwrap());
    let line = "tournament montano:model=my.model,sims=2 flips --out event";
    let (table, journal) = (desk.json(line), desk.read("event/tournament.jsonl"));
    assert_eq!(desk.json(line), table);
    desk.refuses(&format!("{line} --games 4"), &["another tournament", "`games` is 2"]);
    desk.refuses(&format!("{line} random"), &["2 players"]);
    desk.write("my.model", std::fs::read(repository().join("models/montano.model")).unwrap());
    desk.refuses(line, &["player 1", "model efec71a4"]);
    assert_eq!(desk.read("event/tournament.jsonl"), journal);
}

#[test]
fn a_tournament_goes_on_with_the_built_in_model_of_a_later_release() {
    let (desk, line) = (Desk::new(), "tournament montano:sims=2 flips --out event");
    let table = desk.json(line);
    let today = desk.json("info")["fingerprint"].as_str().unwrap().to_owned();
    let whole = desk.text("event/tournament.jsonl");
    let unfinished = &whole[..=whole.trim_end().rfind('\n').unwrap()];
    assert!(unfinished.contains(&today));

    desk.write("event/tournament.jsonl", unfinished.replace(&today, "efec71a4"));
    desk.refuses(line, &["player 1", "model efec71a4"]);
    desk.write("event/tournament.jsonl", unfinished.replace(&today, "de99d9f7"));
    assert_eq!(desk.json(line).to_string().replace("de99d9f7", &today), table.to_string());
}

#[test]
fn a_tournament_of_version_1_opens() {
    let path = repository().join("tests/fixtures/v1.tournament.jsonl");
    let table = Desk::new()
        .json(&format!("tournament --show {}", shell_words::quote(&path.to_string_lossy())));
    assert_eq!(column(&table, "name")[..2], ["Süd", "North"]);
    assert_eq!(column(&table, "brightwell"), [108.0, 88.0, 44.0, 44.0]);
    assert_eq!(column(&table, "points"), [2.0, 2.0, 0.0, 0.0]);
    assert_eq!(column(&table, "discs"), [104, 104, 0, 0]);
    assert_eq!(table["standings"][1]["results"][0]["has_moves"], true);
}

#[cfg(unix)]
#[test]
fn an_engine_that_cannot_be_held_to_the_time_for_a_move_is_refused() {
    let desk = Desk::new();
    let montano = env!("CARGO_BIN_EXE_montano");
    desk.write("slow.sh", format!("tee told | '{montano}' gtp --move-time 100ms --book none"));
    let players = "players = ['montano', 'gtp:sh slow.sh']\nmove-time = '5ms'\nout = 'cup'";
    desk.write("cup.toml", players);
    desk.refuses("tournament cup.toml", &["slow.sh", "cannot tell it to take 5 ms", "--game-time"]);
    assert!(desk.text("told").contains("genmove") && !desk.text("told").contains("time_"));
}

#[test]
fn repeated_pairs_do_not_narrow_a_rating() {
    let desk = Desk::new();
    desk.write("drawn.txt", DRAWN);
    let interval = |games| {
        let line =
            format!("tournament random flips --openings drawn.txt --games {games} --out {games}");
        desk.json(&line)["standings"][0]["elo_high"].clone()
    };
    assert!(number(&interval(2)) > 100.0);
    assert_eq!(interval(40), interval(2));
}
