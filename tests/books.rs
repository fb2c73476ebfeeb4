//! Opening books: building, exchanging and using them.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_book_is_used_only_when_asked() {
    let desk = Desk::new();
    // An untrained network makes a book that the built-in one would never agree with.
    desk.write("lines.txt", &DRAWN[..60]);
    desk.run("openings book --out odd.book --positions 1 --lines lines.txt --model none --sims 10");
    let (mut with, mut without) = (0, 0);
    for length in (20..60).step_by(4) {
        let moves =
            desk.json_lines(&format!("openings show odd.book --from {}", &DRAWN[..length]), "");
        desk.write("position.txt", &DRAWN[..length]);
        let agrees = |book| {
            let answers =
                desk.pipe(&format!("gtp --sims 100 {book}"), "loadsgf position.txt\ngenmove b");
            let mut best = moves.iter().filter(|each| each["score"] == moves[0]["score"]);
            best.any(|each| answers.contains(each["move"].as_str().unwrap()))
        };
        with += u32::from(agrees("--book odd.book"));
        without += u32::from(agrees(""));
    }
    assert!(with == 10 && without < 8, "{with} and {without}");
}

#[test]
fn a_book_goes_to_edaxs_format_and_back() {
    let desk = Desk::new();
    desk.run("openings book --out own.book --positions 6 --sims 20");
    let exported = desk.json("openings export own.book --out book.dat");
    assert!(exported["positions"] == 6 && (1.0..=8.0).contains(&number(&exported["level"])));
    assert_eq!(desk.json("openings import book.dat --out copy.book")["positions"], 6);
    let [own, copy] =
        ["own", "copy"].map(|name| desk.json_lines(&format!("openings show {name}.book"), ""));
    assert!(copy.len() == 4 && (number(&own[0]["score"]) - number(&copy[0]["score"])).abs() <= 0.5);
    let first = desk.pipe("openings import - --out first.book --depth 1", desk.read("book.dat"));
    assert!(first.starts_with("1 position"), "{first}");

    desk.write("cut.dat", &desk.read("book.dat")[..100]);
    desk.refuses("openings import cut.dat --out cut.book", &["cut.dat", "claims 6 positions"]);
    assert!(!desk.path("cut.book").exists());
    desk.refuses("openings import book.dat --out own.book", &["--force"]);
    desk.refuses("convert book.dat --to pgn", &["openings import"]);
}

#[test]
fn the_built_in_book_plays_its_equal_moves_and_can_be_turned_off() {
    let desk = Desk::new();
    let script = "clear_board\nplay b f5\ngenmove w\n".repeat(100);
    let answers = desk.pipe("gtp --book builtin --model none --sims 1", script);
    let replies: HashSet<_> = answers.lines().filter_map(|line| line.strip_prefix("= ")).collect();
    let moves = desk.json_lines("openings show builtin --from f5", "");
    let equal = moves.iter().filter(|each| each["score"] == moves[0]["score"]);
    assert_eq!(&replies - &[""].into(), equal.map(|each| each["move"].as_str().unwrap()).collect());

    let hints = |flags| desk.pipe(&format!("nboard --move-time 5ms {flags}"), "hint 1\n");
    assert!(hints("").contains("book ") && !hints("--book none").contains("book "));
    assert!(!hints("--model none").contains("book "));
    assert_eq!(desk.json_lines("openings show builtin", "").len(), 4);
}

#[test]
fn a_build_goes_on_with_its_file_and_learns_from_games() {
    let desk = Desk::new();
    let build = |flags: &str| {
        desk.json(&format!("openings book --out b.book --sims 30 {flags}"))["positions"].clone()
    };
    assert_eq!(
        [build("--positions 10"), build("--positions 25"), build("--positions 5")],
        [10, 25, 25]
    );
    let timed = number(&build("--time 200ms"));
    desk.write("game.txt", DRAWN);
    let learned = number(&build("--positions 1 --lines game.txt --depth 50"));
    assert!(timed > 25.0 && learned > timed && learned <= timed + 50.0, "{timed} {learned}");
    desk.run(&format!("openings show b.book --from {}", &DRAWN[..98]));
    desk.refuses(&format!("openings show b.book --from {}", &DRAWN[..100]), &["does not have"]);
    assert_eq!(build("--positions 3 --force"), 3);
    assert_eq!(desk.list("."), ["./b.book", "./game.txt"]);
}

#[test]
fn a_build_from_an_opening_grows_only_the_play_after_it() {
    let desk = Desk::new();
    let built = desk.json("openings book --out b.book --from f5f4e3 --positions 40 --sims 30");
    assert_eq!(built["positions"], 40 + 3);
    desk.refuses("openings show b.book --from f5d6", &["does not have"]);
    let replies = desk.json_lines("openings show b.book --from f5f4e3", "");
    let sum: f64 = replies.iter().map(|each| (number(&each["score"]) / 0.6).exp()).sum();
    let moves = desk.json_lines("openings show b.book --from f5f4", "");
    let played = moves.iter().find(|each| each["move"] == "e3").unwrap();
    assert_eq!(number(&played["score"]), -(2.0 * 0.6 * sum.ln()).round() / 2.0);
    desk.refuses("openings book --out b.book --from d3c3b3d2e1d6d7e3f4", &["game is over"]);
}

#[test]
fn books_merge_and_are_cut_down_without_losing_a_score() {
    let desk = Desk::new();
    desk.run("openings book --out deep.book --positions 30 --sims 2000");
    desk.run("openings book --out wide.book --positions 60 --sims 1 --model none");
    let scores = |name: &str| {
        let moves = desk.json_lines(&format!("openings show {name}.book --from f5"), "");
        moves.iter().map(|each| json!([each["move"], each["score"]])).collect::<Value>()
    };
    assert_ne!(scores("deep"), scores("wide"));
    assert!(
        number(&desk.json("openings merge wide.book deep.book --out both.book")["positions"])
            > 60.0
    );
    assert_eq!(desk.json("openings cut both.book --positions 4 --out small.book")["positions"], 4);
    assert_eq!([scores("both"), scores("small")], [scores("deep"), scores("deep")]);
    desk.refuses("openings merge wide.book deep.book --out deep.book", &["--force"]);
}

#[test]
fn a_damaged_book_or_one_of_other_rules_is_refused_by_name() {
    let desk = Desk::new();
    desk.run("openings book --out old.book --rules classic --positions 3 --sims 5");
    desk.write("game.txt", "f5d6");
    for line in [
        "analyze game.txt --book old.book",
        "review game.txt --book old.book",
        "gtp --book old.book",
        "openings book --out old.book --rules othello",
        "openings merge builtin old.book --out new.book",
    ] {
        desk.refuses(line, &["old.book", "classic rules"]);
    }
    desk.refuses("match montano:book=old.book,sims=1 random", &["classic rules"]);
    assert_eq!(desk.json("openings book --out old.book --positions 5 --sims 5")["positions"], 5);

    let mut damaged = desk.read("old.book");
    *damaged.last_mut().unwrap() ^= 1;
    desk.write("bad.book", &damaged);
    desk.refuses("openings book --out bad.book", &["bad.book", "damaged"]);
    assert_eq!(desk.read("bad.book"), damaged);
}

#[test]
fn analyses_and_reviews_use_the_book_and_say_so() {
    let desk = Desk::new();
    desk.write("game.txt", "f5d6");
    let best = desk.json_lines("openings show builtin --from f5d6", "").remove(0);
    let analysis = desk.json("analyze game.txt");
    assert_eq!(
        [&analysis["book"], &analysis["move"], &analysis["score"]],
        [&json!(true), &best["move"], &best["score"]]
    );
    assert!(desk.run("analyze game.txt").contains("by the book"));
    assert_eq!(desk.json("analyze game.txt --book none")["book"], false);

    desk.write("game.txt", "f5f4");
    let replies = desk.json_lines("openings show builtin --from f5", "");
    let parallel = &desk.json("review game.txt")["moves"][1];
    assert_eq!(parallel["book"], true);
    assert_eq!(
        number(&parallel["loss"]),
        number(&replies[0]["score"]) - number(&replies[2]["score"])
    );
}
