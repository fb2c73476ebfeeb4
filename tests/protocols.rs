//! `gtp` and `nboard`.

use std::io::{BufRead, BufReader, Write};

use montano_core::{Color, Game, Move, Rules};

use crate::support::*;

fn gtp(desk: &Desk, commands: &str) -> Vec<String> {
    desk.pipe("gtp --sims 100", commands)
        .split_terminator("\n\n")
        .map(|answer| answer.trim_end().to_owned())
        .collect()
}

/// The `play` commands of a game, without its passes.
fn plays(transcript: &str) -> String {
    let game = Game::from_transcript(Rules::Othello, transcript).unwrap();
    let placed = game.plies().filter(|&(_, played)| played != Move::Pass);
    placed.map(|(position, played)| format!("play {} {played}\n", position.to_move())).collect()
}

#[test]
fn gtp_answers_and_refuses_as_the_protocol_says() {
    let exchange = [
        ("7 name # a comment\r", "=7 Montano"),
        ("\n\tprotocol_version", "= 2"),
        ("known_command genmove", "= true"),
        ("list_games", "= Othello"),
        ("set_game Othello", "="),
        ("set_game Go", "? unsupported game"),
        ("8 boardsize 6", "?8 unacceptable size"),
        ("komi 0.0", "="),
        ("time_settings 60 0 0", "="),
        ("time_left b 59 0", "="),
        ("undo", "? cannot undo"),
        ("play b e3", "? illegal move: e3 is illegal: Black can play d3 c4 f5 e6"),
        ("play b pass", "? illegal move: pass is illegal: Black can play d3 c4 f5 e6"),
        ("genmove w", "? illegal move: Black is to move, and can play d3 c4 f5 e6"),
        ("play", "? syntax error"),
        ("fly", "? unknown command"),
        ("PLAY BLACK F5", "="),
        ("final_score", "? cannot score"),
        ("undo", "="),
        ("play b d3", "="),
        ("grhino-show_history", "= D3"),
        (
            "grhino-setup_board XO-------------------------------------------------------------- black",
            "=",
        ),
        ("grhino-auto_play", "="),
        ("final_score", "= B+64"),
    ];
    let commands: Vec<&str> = exchange.iter().map(|pair| pair.0).collect();
    assert_eq!(gtp(&Desk::new(), &commands.join("\n")), exchange.map(|pair| pair.1));
}

#[test]
fn a_forced_pass_may_be_sent_or_left_out() {
    let desk = Desk::new();
    let answers = ["", "play w pass\n", "genmove w\n"]
        .map(|pass| gtp(&desk, &format!("{}{pass}genmove b\n", plays(WHITE_MUST_PASS))));
    assert!(answers.iter().flatten().all(|answer| answer.starts_with('=')));
    assert!(
        answers
            .iter()
            .all(|each| each.last() == answers[0].last() && each.last().unwrap().len() == 4)
    );
    assert_eq!(answers[2][43], "= pass");

    assert_eq!(
        gtp(&desk, &format!("{}genmove w\ngenmove b\nfinal_score", plays(WIPE_OUT)))[9..],
        ["= pass", "= pass", "= B+64"]
    );
    assert_eq!(gtp(&desk, &format!("{}final_score", plays(DRAWN)))[60], "= 0");
}

#[test]
fn a_new_game_after_a_loaded_position_starts_with_black() {
    let desk = Desk::new();
    desk.write("White.sgf", "(;GM[2]AB[e4][d5][e5][f5]AW[d4]PL[W])");
    let answers = gtp(
        &desk,
        "loadsgf White.sgf\nshowboard\nclear_board\nplay b f5\nshowboard\nloadsgf none.sgf",
    );
    assert!(answers[1].ends_with("White to move"));
    assert_eq!(answers[3], "=");
    assert_eq!(answers[4], answers[1]);
    assert!(answers[5].starts_with("? cannot load file"));
}

fn set_game(desk: &Desk, transcript: &str) -> String {
    format!("nboard 2\nset depth 4\nset game {}", desk.pipe("convert - --to ggf", transcript))
}

fn starting_with<'a>(output: &'a str, word: &str) -> Vec<Vec<&'a str>> {
    let lines = output.lines().map(|line| line.split([' ', '/']).collect::<Vec<_>>());
    lines.filter(|words| words[0] == word).collect()
}

#[test]
fn nboard_moves_for_the_right_side_after_a_pass() {
    let desk = Desk::new();
    let moves = "f5d6c5f4d3e3f2c6g5b5a5b4b3c4c3a6a7a3f3e6c7b6d7d8b8e7f7e8c8a8a4f8a2b7";
    let game = set_game(&desk, moves);
    assert!(desk.pipe("nboard", format!("{game}go\n")).contains("=== PA"));
    for script in [game.replace(";)", "B[PA//3.107];)"), format!("{game}move PA/0.00/1.5\n")] {
        let output =
            desk.pipe("nboard", format!("{script}nonsense\nset contempt 0\ngo\ngo\nlearn\n"));
        let answers = starting_with(&output, "===");
        assert_eq!(answers.len(), 2);
        assert!(
            answers.iter().all(|words| "A1 G1 B2 C2 D2 E2 G2 G3 G4 H5 F6 G6 G7".contains(words[1])),
            "{output}"
        );
        assert!(output.starts_with("set myname Montano\n") && output.ends_with("learned\n"));
    }
    let refused = desk.pipe("nboard", "set game (;GM[Othello]TY[10];)\ngo\n");
    assert!(refused.contains("10×10") && !refused.contains("==="));
}

#[test]
fn nboard_hints_from_the_movers_side_and_analyses_from_blacks() {
    let desk = Desk::new();
    // White blunders, so that the two sides' margins differ.
    let line = format!("{}b7a8", &DRAWN[..98]);
    let output = desk.pipe("nboard", set_game(&desk, &line) + "hint 2\nanalyze\n");
    let solved = &desk.json_lines("solve -", &line)[0];
    let hints = starting_with(&output, "search");
    assert_eq!(hints.len(), 2);
    assert_eq!(hints[0][2..], [&format!("{:.2}", number(&solved["score"])), "0", "100%"]);

    let plies = Game::from_transcript(Rules::Othello, &line).unwrap().moves().len();
    let analysis = starting_with(&output, "analysis");
    assert_eq!(analysis.len(), plies + 1);
    assert_eq!(analysis[0][1], plies.to_string());

    // The last positions are solved, with each side to move.
    let moves = [51, 50, 49].map(|count| &line[..2 * count]).join("\n");
    let solved = desk.json_lines("solve -", &moves);
    assert!(
        solved
            .iter()
            .any(|each| each["position"].as_str().unwrap().ends_with('O') && each["score"] != 0)
    );
    for (words, solved) in analysis.iter().zip(&solved) {
        let sign = if solved["position"].as_str().unwrap().ends_with('X') { 1.0 } else { -1.0 };
        assert_eq!(words[2].parse::<f64>().unwrap(), sign * number(&solved["score"]));
    }
}

#[test]
fn ping_ends_a_search_that_would_take_days() {
    let desk = Desk::new();
    for options in ["--move-time 100h --exact 0", "--sims 100 --exact 60"] {
        let mut child = desk.spawn(&format!("nboard --book none {options}"));
        let (mut input, output) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let mut lines = output.lines().map(Result::unwrap);
        writeln!(input, "hint 1").unwrap();
        assert_eq!(lines.next().unwrap(), "status Montano is thinking");
        writeln!(input, "ping 9").unwrap();
        drop(input);
        let rest: Vec<String> = lines.collect();
        assert_eq!(rest.last().unwrap(), "pong 9");
        assert!(!rest.concat().contains("100%"));
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn hints_along_a_game_change_no_proof() {
    let desk = Desk::new();
    let moves = "c4e3f5e6f6c5c3c6d3d2e2b3e1f4f3f2f1c2b1g3g4d6g5h4h5h3h2h6h7g6b4a3b5g2f7f8";
    let game = Game::from_transcript(Rules::Othello, moves).unwrap();
    assert_eq!(game.position().to_move(), Color::Black);
    // The game goes on by the agent's line, to where a solve takes a moment.
    let line = desk.json_lines("analyze - --sims 20000 --exact 0 --threads 1", moves)[0]["line"]
        .as_str()
        .unwrap()[..12]
        .to_owned();
    let game = Game::from_transcript(Rules::Othello, &format!("{moves}{line}")).unwrap();

    let script: String =
        game.moves().iter().map(|played| format!("hint 1\nmove {played}\n")).collect();
    let output = desk.pipe("nboard --sims 300 --exact 18", script + "learn\nhint 60\n");
    let hints = starting_with(output.split("learned").nth(1).unwrap(), "search");
    // Updates may come first, each with a line for every move.
    let moves = game.position().legal_moves().count();
    assert!(hints.len().is_multiple_of(moves));
    for hint in &hints[hints.len() - moves..] {
        let fresh = &desk.json_lines("solve -", &(game.transcript() + &hint[1][..2]))[0];
        assert_eq!((hint[2].parse::<f64>().unwrap(), hint[4]), (-number(&fresh["score"]), "100%"));
    }
}

#[test]
fn a_time_for_each_move_is_told_as_each_engine_takes_it() {
    let desk = Desk::new();
    for (name, expected) in [("Edax", "time_settings 3 3 1"), ("Other", "time_settings 0 3 1")] {
        // It gives its name, agrees to the rest, and resigns.
        let engine = format!(
            "while read -r line; do echo \"$line\" >> {name}.log; case $line in \
             name) echo '= {name}';; genmove*) echo '= resign';; *) echo =;; esac; echo; done"
        );
        desk.write("engine.sh", engine);
        desk.run(&format!(
            "tournament 'gtp:sh engine.sh' random --move-time 3s --games 1 --out {name}"
        ));
        let told = desk.text(&format!("{name}.log"));
        assert!(
            told.contains(&format!("{expected}\ntime_left black 3 1\ngenmove black")),
            "{told}"
        );
    }
}
