//! `perft`, `solve` and `analyze`.

use montano_core::{Game, Position};
use serde_json::{Value, json};

use crate::support::*;

/// The mover's margin at the end of a result's line.
fn end_of_line(result: &Value) -> f64 {
    let start: Position = result["position"].as_str().unwrap().parse().unwrap();
    let mut game = Game::from_position(start);
    for square in result["line"].as_str().unwrap().as_bytes().chunks(2) {
        game.play_implying_pass(std::str::from_utf8(square).unwrap().parse().unwrap()).unwrap();
    }
    game.position().result_for(start.to_move()).unwrap().discs().into()
}

/// The score that an OBF line lists for a move.
fn listed(line: &str, play: &Value) -> f64 {
    let entry = format!("{}:", play.as_str().unwrap().to_uppercase());
    line.split_once(&entry).unwrap().1.split(';').next().unwrap().parse().unwrap()
}

#[test]
fn perft_counts_on_several_threads() {
    let desk = Desk::new();
    assert_eq!(desk.json("perft 12 --threads 2")["nodes"], 1_939_886_636_u64);
    assert_eq!(desk.json("perft 6 --rules classic")["nodes"], 320);
}

#[test]
fn solve_can_give_the_outcome_alone() {
    let won = "X-------O-------O-------O-------O-------O-------O--------OOOOOOX X";
    let results = Desk::new().json_lines("solve - --wld", &format!("{won}\n{}O", &won[..65]));
    let found: Vec<_> =
        results.iter().map(|result| [&result["outcome"], &result["move"]]).collect();
    assert_eq!(found, [["win", "a8"], ["loss", "pass"]]);
    assert!(results[0].get("score").is_none());
}

#[test]
fn solve_gives_the_published_scores() {
    let Some(data) = real_data() else { return };
    for (file, count) in [("1-19", 19), ("20-39", 20), ("40-59", 5)] {
        let text = std::fs::read_to_string(format!("{data}/obf/fforum-{file}.obf")).unwrap();
        let lines: Vec<&str> = text.lines().take(count).collect();
        let results = Desk::new().json_lines("solve -", &lines.join("\n"));
        assert_eq!(results.len(), count);
        for (line, result) in lines.iter().zip(&results) {
            let entries = line.split(';').filter_map(|entry| entry.split_once(':')?.1.parse().ok());
            let best = entries.fold(f64::MIN, f64::max);
            assert_eq!(
                [number(&result["score"]), listed(line, &result["move"]), end_of_line(result)],
                [best; 3],
                "{line}"
            );
        }
    }
}

#[test]
fn analyze_calls_only_proofs_exact() {
    let Some(data) = real_data() else { return };
    let (desk, file) = (Desk::new(), format!("{data}/obf/fforum-40-59.obf"));
    let text = std::fs::read_to_string(&file).unwrap();
    let proved = desk.json(&format!("analyze {file} --game 1"));
    assert_eq!(
        [&proved["move"], &proved["score"], &proved["exact"]],
        [&json!("a2"), &json!(38), &json!(true)]
    );
    assert_eq!(end_of_line(&proved), 38.0);
    for each in proved["moves"].as_array().unwrap() {
        assert_eq!(number(&each["score"]), listed(text.lines().next().unwrap(), &each["move"]));
    }
    for budget in ["--move-time 1ms", "--sims 1000 --exact 0"] {
        assert_eq!(desk.json(&format!("analyze {file} --game 1 {budget}"))["exact"], false);
    }
}

#[test]
fn a_long_search_near_the_end_keeps_trying_moves_that_look_bad() {
    let results = Desk::new().json_lines("analyze - --sims 100000 --threads 1", &DRAWN[..58]);
    let moves = results[0]["moves"].as_array().unwrap();
    let worst = moves.last().unwrap();
    assert!(number(&worst["score"]) < number(&results[0]["score"]) - 10.0, "{worst}");
    assert!(moves.iter().all(|each| number(&each["visits"]) > 100.0), "{moves:?}");
}

#[test]
fn passes_and_finished_games_have_their_own_answers() {
    let desk = Desk::new();
    for command in ["solve -", "analyze - --exact 20"] {
        let results =
            desk.json_lines(command, &[WHITE_MUST_PASS, WIPE_OUT, DRAWN, &DRAWN[..116]].join("\n"));
        assert_eq!(results[0]["move"], "pass");
        assert_eq!(end_of_line(&results[0]), number(&results[0]["score"]));
        assert_eq!([&results[1]["move"], &results[1]["score"]], [&Value::Null, &json!(-64)]);
        assert_eq!([&results[2]["score"], &results[3]["score"]], [0, 0]);
    }
    assert_eq!(desk.json_lines("analyze -", DRAWN)[0]["win_chance"], 0.5);
    desk.write("early.txt", "# a comment\nf5d6");
    desk.refuses("solve early.txt", &["early.txt", "line 2", "58 empty squares"]);
}

#[test]
fn every_processor_gives_the_same_answers() {
    let desk = Desk::new();
    let positions = ["f5", &DRAWN[..60], &DRAWN[..92]].join("\n");
    let answers = |launcher: &[&str], portable: &str, kernel: Option<&str>| {
        let run = |line| {
            succeeded(feed(
                desk.launch(launcher, line).env("MONTANO_PORTABLE", portable).spawn().unwrap(),
                positions.as_bytes(),
            ))
        };
        assert!(
            kernel.is_none_or(|kernel| parse_lines(&run("info --json"))[0]["kernel"] == kernel)
        );
        let mut results = parse_lines(&run("analyze - --sims 500 --threads 1 --json"));
        results.iter_mut().for_each(|result| result["seconds"] = Value::Null);
        results
    };
    let fast = answers(&[BINARY], "0", None);
    assert_eq!([&fast[0]["sims"], &fast[0]["exact"]], [&json!(500), &json!(false)]);
    assert_eq!(fast[0]["moves"].as_array().unwrap().len(), 3);
    assert_eq!(answers(&[BINARY], "1", Some("portable")), fast);
    if cfg!(all(target_os = "linux", target_arch = "x86_64"))
        && let Some(qemu) = program("qemu-x86_64")
    {
        assert_eq!(answers(&[&qemu, "-cpu", "qemu64", BINARY], "0", Some("portable")), fast);
    }
}
