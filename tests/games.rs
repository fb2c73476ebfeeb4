//! `convert`, `review`, `openings` and `import`, on games of the tests' own.

use std::io::{BufRead, Write};

use crate::support::*;

const HOSTILE: &str = "=1+1 <script>alert(\"x\")</script> ]";

fn named_game(desk: &Desk) {
    let game = serde_json::json!({ "moves": DRAWN, "black": HOSTILE, "white": "白 é" });
    desk.write("game.jsonl", game.to_string());
}

#[test]
fn a_bad_game_stops_the_command_unless_it_is_skipped() {
    let desk = Desk::new();
    desk.write("games.txt", format!("{WIPE_OUT}\n\nf5d6a1\n{DRAWN}\n"));
    for command in [
        "convert games.txt --to ggf --out out",
        "review games.txt --out out",
        "import games.txt --out out",
    ] {
        desk.refuses(command, &["games.txt: line 3, game 2: move 3: a1 is illegal"]);
        assert!(!desk.path("out").exists());
    }
    assert!(
        desk.warnings("convert games.txt --out out.txt --skip-bad")
            .contains("left out 1 of 3 games")
    );
    assert_eq!(desk.text("out.txt"), format!("{WIPE_OUT}\n{DRAWN}\n"));
    desk.refuses("convert out.txt --out out.txt", &["--force"]);
    desk.refuses("convert out.txt --to pgn --game 3", &["no game 3"]);
    desk.refuses("convert absent.txt --to pgn", &["absent.txt"]);
}

#[test]
fn convert_says_what_the_target_cannot_hold() {
    let desk = Desk::new();
    named_game(&desk);
    assert!(desk.warnings("convert game.jsonl --to transcript").contains("names"));
    assert_eq!(desk.warnings("convert game.jsonl --to pgn"), "");
    assert!(desk.warnings("convert game.jsonl --out game.obf").contains("moves"));
    desk.refuses("convert game.obf --to wthor --out game.wtb", &["game 1", "WTHOR cannot hold"]);

    desk.pipe(
        "convert - --out club.wtb",
        "[Black \"Café\"]\n[Date \"2020.01.02\"]\n1. f5 d6 40-24",
    );
    let back = &parse_lines(&desk.run("convert club.wtb --to jsonl"))[0];
    assert_eq!([&back["black"], &back["date"], &back["moves"]], ["Café", "2020", "f5d6"]);
    assert_eq!(back["black_margin"], 16);
}

#[test]
fn names_stay_text_in_every_picture_and_report() {
    let desk = Desk::new();
    named_game(&desk);
    let svg = desk.run("convert game.jsonl --to svg");
    assert!(
        svg.contains("&lt;script&gt;") && !svg.contains("<script") && svg.contains(">60</text>")
    );
    let text = desk.run("convert game.jsonl --to kifu");
    assert!(text.contains("●1 ") && text.contains("○2 ") && text.contains("32-32"), "{text}");
    desk.run("convert game.jsonl --out kifu.png");
    assert!(desk.read("kifu.png").starts_with(b"\x89PNG"));

    let page = desk.run("review game.jsonl --sims 50 --to html");
    assert!(
        page.contains("&lt;script&gt;")
            && !page.contains("<script")
            && page.matches("<svg").count() == 2
    );
    for options in ["", "--summary"] {
        let table = desk.run(&format!("review game.jsonl --sims 50 --to csv {options}"));
        assert!(table.contains("\"'=1+1 <script>alert(\"\"x\"\")"), "{table}");
    }
    let annotated = desk.run("review game.jsonl --sims 50 --to ggf");
    let back = &parse_lines(&desk.pipe("convert - --to jsonl", annotated))[0];
    assert_eq!(
        (&back["moves"], back["annotations"].as_array().unwrap().len()),
        (&DRAWN.into(), 61)
    );
}

#[test]
fn a_review_keeps_one_point_of_view_and_is_exact_in_the_endgame() {
    let desk = Desk::new();
    let reviews =
        desk.json_lines("review - --sims 500 --exact 14", &format!("{DRAWN}\n{WIPE_OUT}"));
    let moves = reviews[0]["moves"].as_array().unwrap();
    assert_eq!(moves.iter().filter(|each| each["move"] == "pass").count(), 1);
    assert_eq!(moves[60]["black_score"], 0.0);
    assert!(moves[47..].iter().all(|each| each["exact"] == true) && moves[10]["exact"] == false);
    for pair in moves[46..].windows(2) {
        let sign = if pair[1]["side"] == "black" { 1.0 } else { -1.0 };
        assert_eq!(
            number(&pair[1]["black_score"]),
            number(&pair[0]["black_score"]) - sign * number(&pair[1]["loss"])
        );
    }
    assert!(moves.iter().all(|each| (each["loss"] == 0.0) == (each["move"] == each["best"])));

    let wipe_out = reviews[1]["moves"].as_array().unwrap();
    assert_eq!([&wipe_out[7]["black_score"], &wipe_out[8]["black_score"]], [64.0, 64.0]);
    let lost = |side: &str| number(&reviews[1]["summary"][side]["opening"]["loss"]);
    assert!(lost("white") > lost("black") + 50.0);
    assert_eq!(
        [&wipe_out[7]["reason_kind"], &wipe_out[8]["reason"]],
        [&"wipe-out".into(), &serde_json::Value::Null]
    );
    assert_eq!(
        [&wipe_out[7]["refutation"], &wipe_out[8]["refutation"]],
        [&"f4".into(), &serde_json::Value::Null]
    );
    for (format, line) in [("text", " Then: f4\n"), ("csv", ",\"f4\","), ("html", ">Then: f4<")] {
        let report = desk.pipe(&format!("review - --sims 500 --to {format}"), WIPE_OUT);
        assert!(report.contains("Lets Black flip every disc with f4."), "{report}");
        assert!(report.contains(line), "{report}");
    }
    assert_eq!(desk.json_lines("review - --sims 500 --exact 14 --threads 1", DRAWN)[0], reviews[0]);
}

#[test]
fn nobody_is_blamed_for_a_given_opening() {
    let desk = Desk::new();
    desk.write("openings.txt", &WIPE_OUT[..14]);
    desk.run("match random random --games 1 --openings openings.txt --out games.pgn");
    let blamed = |line: &str| {
        let review = desk.json(&format!("review {line} --sims 200"));
        review["moves"].as_array().unwrap()[..7].iter().any(|each| each["loss"] != 0.0)
    };
    assert!(blamed("openings.txt") && !blamed("openings.txt --given 7") && !blamed("games.pgn"));
}

#[test]
fn a_database_is_explored_across_orientations() {
    let desk = Desk::new();
    desk.write(
        "games.txt",
        "f5d6c3d3c4 40-24\ne6f4c3c4d3 32-32\nf5d6c3d3c4f4 0-1\nf5d6c3d3e3\nf5f6",
    );
    assert_eq!(
        desk.run("openings name games.txt"),
        "Tiger\nTiger\nTiger\nPerpendicular\nDiagonal\n"
    );
    let moves = desk.json_lines("openings explore games.txt --from f5d6c3d3", "");
    let tiger = serde_json::json!({ "move": "c4", "games": 3, "wins": 1, "draws": 1, "losses": 1, "score": 0.5, "name": "Tiger" });
    assert_eq!((&moves[0], &moves[1]["games"], moves.len()), (&tiger, &1.into(), 2));
}

#[test]
fn balanced_openings_are_even_and_fit_for_a_match() {
    let desk = Desk::new();
    desk.run("openings balanced --count 12 --moves 6 --within 1.5 --sims 300 --out even.txt");
    let scores = desk.json_lines("analyze even.txt --sims 300 --threads 1", "");
    assert!(scores.len() == 12 && scores.iter().all(|each| number(&each["score"]).abs() <= 1.5));
    assert_eq!(
        desk.json("match random flips --games 24 --openings even.txt")["distinct_games"],
        24
    );
    assert!(
        desk.warnings("openings balanced --count 5 --moves 1 --within 9 --sims 10")
            .contains("found only 1")
    );
}

#[test]
fn imported_games_come_back_and_are_not_doubled() {
    let desk = Desk::new();
    let set_up = "X-------O-------O-------O-------O-------O-------O--------OOOOOOX X a8";
    desk.write("games.txt", format!("{DRAWN}\nf5d6\n{WIPE_OUT}\n{set_up}\n"));
    let first = desk.json("import games.txt --out shards");
    assert_eq!([&first["games"], &first["positions"], &first["unfinished"]], [3, 70, 1]);
    assert_eq!(desk.json("import games.txt --out shards")["new_games"], 0);
    let back = parse_lines(&desk.run("convert shards --to jsonl"));
    assert_eq!(
        back.iter().map(|game| game["moves"].as_str().unwrap()).collect::<Vec<_>>(),
        [DRAWN, WIPE_OUT, "a8"]
    );
    assert_eq!(back[2]["position"], set_up[..66]);
}

#[test]
fn an_encoding_can_be_named_wherever_text_is_read() {
    let desk = Desk::new();
    // Read in any other way, its last byte would keep the name from ending.
    desk.write("game.sgf", b"(;GM[2]PB[\x94\x5c];B[f5])");
    let games = parse_lines(&desk.run("convert game.sgf --to jsonl --encoding shift_jis"));
    assert_eq!([&games[0]["black"], &games[0]["moves"]], ["能", "f5"]);
    desk.refuses("convert game.sgf --to jsonl --encoding klingon", &["\"klingon\"", "shift_jis"]);

    desk.run("match random flips --games 2 --openings game.sgf --encoding sjis --out match.txt");
    assert!(desk.text("match.txt").lines().all(|game| game.starts_with("f5")));
    desk.write(
        "event.toml",
        b"name = '\x94\x5c'\nplayers = ['random', 'flips']\nopenings = 'game.sgf'",
    );
    assert_eq!(desk.json("tournament event.toml --encoding sjis --out event")["name"], "能");
    desk.pipe("play --two-players --resume game.sgf --encoding sjis --out saved.jsonl", "quit\n");
    assert_eq!(parse_lines(&desk.text("saved.jsonl"))[0]["black"], "能");
}

#[test]
fn a_program_on_a_pipe_gets_each_answer_before_it_asks_again() {
    let desk = Desk::new();
    let mut child = desk.spawn("analyze - --sims 1 --json");
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = std::io::BufReader::new(output).lines();
    for (moves, mover) in [("f5\n", 'O'), ("f5d6\r\n", 'X'), ("f5 d6\nc3\n", 'O')] {
        input.write_all(moves.as_bytes()).unwrap();
        let answer = parse_lines(&answers.next().unwrap().unwrap());
        assert!(answer[0]["position"].as_str().unwrap().ends_with(mover));
    }
    drop(input);
    assert!(answers.next().is_none() && child.wait().unwrap().success());
}

#[test]
fn a_conversion_that_would_lose_something_leaves_its_source_alone() {
    let desk = Desk::new();
    let pgn = "[Round \"3\"]\n1. f5 {Usual} d6! *\n";
    desk.write("a.pgn", pgn);
    desk.refuses("convert a.pgn --out ./a.pgn --force", &["a.pgn", "would lose glyphs"]);
    assert_eq!(desk.text("a.pgn"), pgn);
    desk.write("a.pgn", pgn.replace('!', ""));
    desk.run("convert a.pgn --out a.pgn --force");
    assert!(desk.text("a.pgn").contains("[Round \"3\"]") && desk.text("a.pgn").contains("Usual"));
}
