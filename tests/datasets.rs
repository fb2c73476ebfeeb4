//! Datasets, and the way back from labels and from weights.

use std::collections::{HashMap, HashSet};

use montano_core::{Game, Position, Rules};

use crate::support::*;

type Row = HashMap<String, String>;

const FORMATS: &[&str] =
    if cfg!(feature = "parquet") { &["csv", "npz", "parquet"] } else { &["csv", "npz"] };
/// Black's a8 takes every disc, and h8 is no move.
const ENDGAME: &str = "X-------O-------O-------O-------O-------O-------O--------OOOOOOX";
const START: &str = "---------------------------OX------XO---------------------------";

/// The rows that `dataset` writes with these arguments.
fn rows(desk: &Desk, arguments: &str) -> Vec<Row> {
    let written = desk.json(&format!("dataset {arguments} --out rows.csv --force"));
    let text = desk.text("rows.csv");
    let cells = |line: &str| line.split(',').map(str::to_owned).collect::<Vec<_>>();
    let (header, lines) = (cells(text.lines().next().unwrap()), text.lines().skip(1));
    let rows: Vec<Row> =
        lines.map(|line| header.iter().cloned().zip(cells(line)).collect()).collect();
    assert_eq!(written["rows"], rows.len());
    rows
}

fn column<'a>(rows: &'a [Row], name: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[name].as_str()).collect()
}

#[test]
fn a_game_gives_a_row_for_each_square_that_was_chosen() {
    let desk = Desk::new();
    desk.write("games.txt", format!("{WIPE_OUT}\n{DRAWN}\n"));
    desk.write("unfinished.txt", "f5d6\n");
    let all = rows(&desk, "games.txt unfinished.txt");
    assert_eq!(all.len(), 9 + 60 + 3);
    assert_eq!(column(&all, "move").concat(), format!("{WIPE_OUT}{DRAWN}f5d6"));
    assert_eq!(column(&all, "game"), [&["1"; 9][..], &["2"; 60], &["3"; 3]].concat());
    assert_eq!(all[0]["position"], format!("{START} X"));
    assert_eq!(column(&all[..3], "score"), ["64.0", "-64.0", "64.0"]);
    assert_eq!(column(&all[..3], "empties"), ["60", "59", "58"]);
    assert_eq!(column(&all[68..], "result"), ["0.0", "", "", ""]);
    assert!(all.iter().all(|row| row["exact"] == "false"));

    assert_eq!(
        column(&rows(&desk, "games.txt --empties 52..53"), "empties"),
        ["53", "52", "53", "52"]
    );
    assert_eq!(rows(&desk, "games.txt --empties ..5").len(), 5);
    assert_eq!(rows(&desk, "games.txt --limit 11"), all[..11]);
}

#[test]
fn repeats_are_dropped_in_every_orientation() {
    let desk = Desk::new();
    // Black's four first moves are one, and White has three answers.
    let counts = [60, 59, 58]
        .map(|at| rows(&desk, &format!("--random 200 --seed 0 --unique --empties {at}")).len());
    assert_eq!(counts, [1, 1, 3]);
    desk.write("twins.txt", "f5d6\nc4e3\nd3c5\nf5f6\n");
    assert_eq!(column(&rows(&desk, "twins.txt --sequences --unique"), "moves"), ["37 43", "37 45"]);
}

#[test]
fn exact_labels_are_the_solvers() {
    let desk = Desk::new();
    let line = "--random 6 --seed 0 --empties 9..12 --exact 11";
    let all = rows(&desk, line);
    assert!(all.iter().all(|row| (row["exact"] == "true") == (row["empties"] != "12")));
    let solved = desk.json_lines("solve rows.csv", "");
    let quick = rows(&desk, &format!("{line} --best-only --threads 1"));
    assert_eq!(solved.len(), all.len());
    for ((row, quick), solved) in all.iter().zip(&quick).zip(solved) {
        if row["exact"] == "true" {
            let position: Position = row["position"].parse().unwrap();
            assert_eq!(row["score"].parse::<f64>().unwrap(), number(&solved["score"]));
            assert_eq!(row["move_scores"].split(' ').count(), position.legal_moves().count());
            assert_eq!(quick["score"], row["score"]);
            assert!(row["move_scores"].split(' ').any(|scored| scored == quick["move_scores"]));
        }
    }
}

#[test]
fn every_format_reads_back_as_it_was_written() {
    let desk = Desk::new();
    let played = desk.json("selfplay --seed 0 --model none --sims 4 --games 400 --out games");
    desk.write("more.txt", format!("{DRAWN}\n\n{WHITE_MUST_PASS}\n\n{ENDGAME} X; A8:+64;\n"));
    assert_eq!(rows(&desk, "games").len() as f64, number(&played["positions"]));
    let all = rows(&desk, "games more.txt");
    // More than the rows that are written at a time.
    assert!(all.len() > 17_000);
    for format in FORMATS {
        desk.run(&format!("dataset games more.txt --out all.{format}"));
        assert!(rows(&desk, &format!("all.{format}")) == all, "{format}");
        desk.pipe("dataset - --out piped.csv --force", desk.read(&format!("all.{format}")));
        assert!(desk.read("piped.csv") == desk.read("rows.csv"), "{format}");
        desk.run(&format!("dataset more.txt --empties 64 --out none.{format}"));
        assert_eq!(rows(&desk, &format!("none.{format}")), []);
    }
}

#[test]
fn random_games_are_uniform_and_follow_their_seed() {
    let desk = Desk::new();
    desk.run("dataset --random 2000 --seed 0 --sequences --out games.jsonl");
    let transcripts = desk.run("convert games.jsonl --to transcript");
    let games: HashSet<&str> = transcripts.lines().collect();
    assert_eq!(games.len(), 2000);
    let is_over =
        |game: &&str| Game::from_transcript(Rules::Othello, game).unwrap().position().is_over();
    assert!(games.iter().all(is_over));
    for first in ["d3", "c4", "f5", "e6"] {
        assert!((430..570).contains(&games.iter().filter(|game| game.starts_with(first)).count()));
    }
    let first = rows(&desk, "--random 3 --seed 0 --sequences");
    assert!(transcripts.starts_with(&desk.run("convert rows.csv --to transcript")));
    assert_ne!(rows(&desk, "--random 3 --sequences --seed 1"), first);
}

#[test]
fn labelled_positions_are_imported_with_their_labels() {
    let desk = Desk::new();
    // On the third board X must pass, so O learns the score.
    let passing = ENDGAME.replace('X', "x").replace('O', "X").replace('x', "O");
    desk.write(
        "labels.txt",
        format!("{ENDGAME} X; A8:+64;\n{START} -2.5\n{passing} -60\n{START} X\n"),
    );
    let imported = desk.json("import labels.txt --out shards");
    assert_eq!([&imported["positions"], &imported["labelled"], &imported["unfinished"]], [3, 3, 1]);
    let all = rows(&desk, "shards");
    assert_eq!(column(&all, "score"), ["64.0", "-2.5", "60.0"]);
    assert_eq!(column(&all, "exact"), ["true", "false", "false"]);
    assert_eq!(column(&all, "move_scores"), ["a8:64", "", ""]);
    assert_eq!(all[2]["position"], format!("{passing} O"));

    desk.run("import labels.txt --out shards");
    let info = desk.json("info shards");
    assert_eq!([&info["shards"], &info["games"], &info["labelled"]], [1, 0, 3]);
}

#[cfg(feature = "train")]
#[test]
fn the_network_learns_any_labels() {
    let desk = Desk::new();
    // Who has more discs is no way to play, so only these labels can teach it.
    let labelled = |seed: u64| -> String {
        let lines = rows(&desk, &format!("--random 400 --seed {seed}")).into_iter().map(|row| {
            let board = row["position"].parse::<Position>().unwrap().board();
            let lead = board.mover.len() as i32 - board.opponent.len() as i32;
            format!("{},{lead},{}\n", row["position"], row["game"])
        });
        ["position,score,game\n".to_owned()].into_iter().chain(lines).collect()
    };
    for (seed, name) in [(1, "seen"), (2, "unseen")] {
        desk.write("labels.csv", labelled(seed));
        desk.run(&format!("import labels.csv --out {name}"));
    }
    assert!(
        desk.json("train --data seen --out lead.model --network small")["value_error"].is_number()
    );
    let [learned, untrained] = ["lead.model", "none"].map(|model| {
        number(&desk.json(&format!("evaluate --data unseen --model {model}"))["value_error"])
    });
    assert!(learned < untrained / 2.0, "{learned} {untrained}");
}

#[test]
fn a_table_reads_as_a_spreadsheet_saves_it() {
    let desk = Desk::new();
    desk.write(
        "plain.csv",
        format!("position,score,exact\n{ENDGAME} X,64,true\n{START} X,-1.5,false\n"),
    );
    let saved = format!(
        "\u{feff}Exact;\"Position\";Score;Note\r\nTRUE;{ENDGAME} X;64;\r\nFALSE;{START} X;-1,5;even\r\n;;;\r\n"
    );
    desk.write("saved.csv", &saved);
    desk.write("wide.csv", saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let plain = rows(&desk, "plain.csv");
    assert_eq!(column(&plain, "score"), ["64.0", "-1.5"]);
    assert!(rows(&desk, "saved.csv") == plain && rows(&desk, "wide.csv") == plain);
    desk.write("titled.csv", format!("sep=,\n# Endgames,,\n\n{}", desk.text("plain.csv")));
    assert_eq!(rows(&desk, "titled.csv"), plain);
}

#[test]
fn a_wrong_label_is_named_with_its_line_and_nothing_is_written() {
    let desk = Desk::new();
    let table =
        |row: &str| format!("position,score,move_scores\n{START} X,0,\n{ENDGAME} X,{row}\n");
    for (text, cause) in [
        (format!("{START} 0\n\n{START} 65\n"), "from -64 to 64"),
        (format!("{START} 0\n\n{ENDGAME} X; A8:+99;\n"), "64"),
        (format!("{START} 0\n\n{ENDGAME} X; H1:+2;\n"), "h1 is illegal"),
        (table("-70,"), "the score -70 is not from -64 to 64"),
        (table("inf,"), "from -64 to 64"),
        (table("much,"), "score is much"),
        (table("2,a8:66"), "from -64 to 64"),
        (table("2,a8"), "move_scores has a8"),
        (table("2,a8:2 a8:4"), "more than one score"),
    ] {
        desk.write("bad.txt", text);
        desk.refuses("import bad.txt --out shards", &["bad.txt", "line 3", cause]);
        desk.refuses("dataset bad.txt --out bad.npz", &["bad.txt", "line 3", cause]);
        assert_eq!(std::fs::read_dir(desk.path(".")).unwrap().count(), 1 + desk.list("kept").len());
        assert_eq!(desk.json("import bad.txt --out kept --skip-bad")["positions"], 1);
    }
}

#[test]
fn bad_arguments_and_damaged_files_are_refused() {
    let desk = Desk::new();
    desk.write("set-up.obf", format!("{ENDGAME} X\n"));
    for (arguments, cause) in [
        ("--random 1 --seed 0 --out a.xlsx", ".npz, .parquet or .csv"),
        ("--random 1 --seed 0 --out a.jsonl", "for sequences"),
        ("--random 1 --seed 0 --out a.csv --empties 20..10", "the fewest first"),
        ("--random 1 --seed 0 --out a.csv --empties 1..65", "from 0 to 64"),
        ("--random 1 --seed 0 --out a.csv --limit 0", "expected"),
        ("--out a.csv", "SOURCE"),
        ("set-up.obf missing.txt --out a.csv", "missing.txt"),
        ("set-up.obf --sequences --out a.csv", "first position"),
    ] {
        desk.refuses(&format!("dataset {arguments}"), &[cause]);
    }
    assert_eq!(desk.list("."), ["./set-up.obf"]);
    for format in &FORMATS[1..] {
        let name = format!("a.{format}");
        desk.run(&format!("dataset --random 5 --seed 0 --out {name}"));
        desk.refuses(&format!("dataset --random 5 --seed 0 --out {name}"), &[&name, "--force"]);
        let whole = desk.read(&name);
        desk.write(&name, &whole[..whole.len() / 2]);
        desk.refuses(&format!("import {name}"), &[&name]);
    }
    if !cfg!(feature = "parquet") {
        desk.refuses("dataset --random 1 --seed 0 --out a.parquet", &["--features parquet"]);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_long_solve_and_leaves_no_file() {
    let desk = Desk::new();
    let child = desk.spawn("dataset --random 1 --seed 0 --exact 60 --out a.npz");
    let files = || std::fs::read_dir(desk.path(".")).unwrap().count();
    wait_until(|| files() > 0);
    desk.launch(&["kill", "-s", "INT"], &child.id().to_string()).status().unwrap();
    assert_eq!((child.wait_with_output().unwrap().status.code(), files()), (Some(130), 0));
}

#[test]
fn exported_weights_become_the_same_model() {
    let desk = Desk::new();
    let other = std::fs::read(repository().join("tests/fixtures/v2.model")).unwrap();
    desk.write("other.model", other);
    for model in ["builtin", "other.model"] {
        desk.run(&format!("export --model {model} --out weights.safetensors --force"));
        assert_eq!(desk.json("import weights.safetensors --out back.model --force")["clamped"], 0);
        let [before, after] =
            [model, "back.model"].map(|model| desk.json(&format!("info {model}")));
        assert_eq!(before["fingerprint"], after["fingerprint"]);
        assert_eq!(before["network"], after["network"]);
    }
    desk.refuses("import weights.safetensors --out back.model", &["back.model", "--force"]);
    desk.refuses("import weights.safetensors", &["--out"]);
    desk.write("cut.safetensors", &desk.read("weights.safetensors")[..5000]);
    desk.refuses("import cut.safetensors --out cut.model", &["cut.safetensors", "not a whole"]);
}

#[test]
fn games_are_chosen_by_part_of_a_name() {
    let desk = Desk::new();
    let game = |black, white, moves| {
        format!(r#"{{"black":"{black}","white":"{white}","moves":"{moves}"}}"#)
    };
    let games =
        [game("North", "ÉAST", "f5"), game("South", "West", "d3"), game("Éast end", "West", "c4")];
    desk.write("games.jsonl", games.join("\n"));
    assert_eq!(desk.run("convert games.jsonl --to transcript --player éast"), "f5\nc4\n");
    assert_eq!(column(&rows(&desk, "games.jsonl --sequences --player WEST"), "game"), ["2", "3"]);
    assert!(
        desk.warnings("convert games.jsonl --to pgn --player nobody").contains("no player's name")
    );
}

#[test]
fn classic_rows_keep_their_rules_and_so_their_scores() {
    let desk = Desk::new();
    let source = "--random 12 --seed 1 --rules classic --empties 1..8 --exact 8";
    let written = rows(&desk, source);
    for format in FORMATS {
        desk.run(&format!("dataset {source} --out classic.{format}"));
        let read = rows(&desk, &format!("classic.{format}"));
        for name in ["position", "rules", "in_hand", "score"] {
            assert_eq!(column(&read, name), column(&written, name), "{format}");
        }
        let solved = desk.json_lines(&format!("solve classic.{format}"), "");
        let scores: Vec<f64> = written.iter().map(|row| row["score"].parse().unwrap()).collect();
        assert_eq!(solved.iter().map(|row| number(&row["score"])).collect::<Vec<_>>(), scores);
    }
    desk.refuses("convert classic.csv --to jsonl", &["classic position"]);
}

#[test]
fn import_takes_several_files_with_any_further_columns() {
    let desk = Desk::new();
    desk.write("a.csv", format!("position,visits,score\n{START} X,40,−4\n"));
    desk.write("b.txt", DRAWN);
    desk.refuses("import a.csv b.txt c.txt --out shards", &["c.txt"]);
    let imported = desk.json("import a.csv b.txt --out shards");
    assert_eq!([&imported["labelled"], &imported["games"]], [1, 1]);
}
