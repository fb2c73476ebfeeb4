//! `montano puzzles`.

use serde_json::{Value, json};

use crate::support::*;

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn game(black: &str, white: &str, moves: &str) -> String {
    format!("[Black \"{black}\"]\n[White \"{white}\"]\n\n{moves}\n\n")
}

/// A game whose last twelve squares are played badly by both sides.
fn sloppy(desk: &Desk) -> String {
    let mut moves = DRAWN[..96].to_owned();
    while let [found] = &desk.json_lines("analyze - --sims 100 --exact 12", &moves)[..]
        && let Some(worst) = list(&found["moves"]).last()
    {
        // A line leaves out a forced pass.
        moves += &text(&worst["line"])[..2];
    }
    moves
}

#[test]
fn every_score_of_a_puzzle_is_what_solve_gives() {
    let desk = Desk::new();
    let moves = sloppy(&desk);
    let puzzles = desk.json_lines("puzzles - --empties 4..12", &moves);
    assert!(puzzles.len() >= 3, "{puzzles:?}");
    for puzzle in &puzzles {
        let ply = number(&puzzle["number"]) as usize - 1;
        assert_eq!(puzzle["played"], moves[2 * ply..][..2]);
        let solved = &desk.json_lines("solve -", text(&puzzle["position"]))[0];
        assert_eq!(solved["score"], puzzle["score"]);
        let answers = list(&puzzle["answers"]);
        assert!(answers.contains(&solved["move"]) && answers.contains(&puzzle["move"]));
        assert!(!answers.contains(&puzzle["played"]) && number(&puzzle["loss"]) > 0.0);

        let lines = list(&puzzle["moves"]).iter();
        let lines = lines.map(|each| format!("{}{}\n", &moves[..2 * ply], text(&each["move"])));
        let after = desk.json_lines("solve -", &lines.collect::<String>());
        for (each, after) in list(&puzzle["moves"]).iter().zip(after) {
            assert_eq!(number(&each["score"]), -number(&after["score"]));
            assert_eq!(answers.contains(&each["move"]), each["score"] == puzzle["score"]);
        }
    }
}

#[test]
fn puzzles_are_chosen_by_player_come_once_and_are_read_back() {
    let desk = Desk::new();
    let moves = sloppy(&desk);
    desk.write("a.pgn", game("Ann", "Bob", &moves) + &game("Cy", "Di", &moves));
    let players = |flags: &str| -> Vec<_> {
        let puzzles = desk.json_lines(&format!("puzzles a.pgn a.pgn --empties 4..12 {flags}"), "");
        puzzles.iter().map(|each| text(&each["player"]).to_owned()).collect()
    };
    let (all, of_di) = (players(""), players("--player dI"));
    assert!(all.contains(&"Ann".into()) && all.contains(&"Bob".into()));
    assert!(all.len() == of_di.len() && of_di.contains(&"Cy".into()));
    let own: Vec<_> = of_di.into_iter().filter(|name| name == "Di").collect();
    assert_eq!(players("--player dI --own"), own);
    assert_eq!(players("--limit 2 --threads 1"), all[..2]);

    let obf = desk.run("puzzles a.pgn --empties 4..12");
    let essence = |each: Value| json!([each["position"], each["move"], each["score"]]);
    let again = desk.json_lines("puzzles - --empties 4..12", &obf);
    assert!(again.iter().all(|each| each["played"].is_null()));
    let first = desk.json_lines("puzzles a.pgn --empties 4..12", "");
    assert!(again.into_iter().map(essence).eq(first.into_iter().map(essence)));
}

#[test]
fn what_gives_no_puzzle_says_why() {
    let desk = Desk::new();
    desk.write("short.txt", "f5d6\n");
    desk.write("bad.txt", format!("{DRAWN}\nf5a1\n"));
    assert!(desk.warnings("puzzles short.txt").contains("no puzzle with 4 to 16 empty squares"));
    desk.refuses("puzzles short.txt --empties 10..", &["--empties", "36"]);
    desk.refuses("puzzles short.txt absent.pgn", &["absent.pgn"]);
    desk.refuses("puzzles bad.txt --empties 4..6", &["bad.txt", "line 2", "--skip-bad"]);
    assert!(desk.warnings("puzzles bad.txt --empties 4..6 --skip-bad").contains("1 of 2"));
}

#[test]
fn published_endgames_get_their_published_scores() {
    let Some(data) = real_data() else { return };
    let file = format!("{data}/obf/fforum-1-19.obf");
    let puzzles = Desk::new().json_lines(&format!("puzzles {file} --empties 14..14"), "");
    let published = std::fs::read_to_string(file).unwrap().to_lowercase();
    assert!(puzzles.len() >= 5);
    for puzzle in puzzles {
        let board = text(&puzzle["position"]).to_lowercase();
        let line = published.lines().find(|line| line.starts_with(&board)).unwrap();
        for each in list(&puzzle["moves"]) {
            let score = format!("{}:{:+};", text(&each["move"]), number(&each["score"]));
            assert!(line.contains(&score), "{score} is not in {line}");
        }
    }
}
