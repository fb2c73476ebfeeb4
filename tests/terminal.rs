//! `play`, with its input piped.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    time::Duration,
};

use crate::support::*;

/// A transcript as typed: a square a line.
fn typed(moves: &str) -> String {
    moves.as_bytes().chunks(2).map(|square| String::from_utf8_lossy(square) + "\n").collect()
}

#[test]
fn a_bad_move_is_refused_and_the_game_goes_on() {
    let input = b"a1\nxyzzy\n\xff\xfe\npass\nundo\n\n \xef\xbc\xa6 5\r\nhint\nundo\nD3\n";
    let shown = Desk::new().pipe("play --sims 50 --seed 1", input);
    assert_eq!(shown.matches("Legal moves: d3 c4 f5 e6").count(), 4, "{shown}");
    assert!(
        shown.contains("no move to take back") && shown.contains("Your lead in discs, by the book")
    );
    assert_eq!(shown.matches("Montano plays").count(), 2);
    assert!(shown.contains("Moves: d3") && !shown.contains('\x1b'));
}

#[test]
fn a_whole_game_ends_with_its_result() {
    let squares: String =
        (0..64).map(|index| format!("{}\n", montano_core::Square::new(index).unwrap())).collect();
    for options in [
        "--sims 200 --color white",
        "--level 8 --rules classic",
        "--strategy corners --free-placement",
    ] {
        let shown = Desk::new().pipe(&format!("play --seed 1 {options}"), squares.repeat(64));
        assert!(shown.contains("Montano wins"), "{shown}");
    }
}

#[test]
fn a_game_can_start_from_a_name_a_pass_or_its_end() {
    let desk = Desk::new();
    assert!(desk.run("play --opening tiger --color white").contains("Moves: f5d6c3d3c4"));
    assert!(
        desk.run(&format!("play --opening {WHITE_MUST_PASS}"))
            .contains("Montano has no legal move")
    );
    let over = desk.run(&format!("play --opening {WIPE_OUT}"));
    assert!(over.contains("You win, 64-0") && !over.contains("Your move"));
    desk.refuses("play --opening Unicorn", &["Unicorn", "openings list"]);
}

#[test]
fn two_people_play_a_game_with_a_pass_and_save_it() {
    let desk = Desk::new();
    let input = typed(DRAWN) + "moves\nkifu\nsave kifu.svg\nsave a copy.txt\nsave a copy.txt\n";
    let shown = desk.pipe("play --two-players --color white --out game.pgn", input);
    for part in [
        "Player 1 plays White",
        "White's move (c3 e3 c5)",
        "Move 21, midgame",
        "has no legal move",
        "A draw, 32-32.",
        " 60. b1",
        "● Player 2",
    ] {
        assert!(shown.contains(part), "{part}: {shown}");
    }
    assert_eq!(shown.matches("Saved to").count(), 3);
    assert_eq!(desk.text("a copy.txt").trim(), DRAWN);
    assert!(desk.text("kifu.svg").starts_with("<svg"));
    assert!(shown.contains(&desk.run("convert game.pgn --to kifu")));
    assert!(desk.run("play --resume game.pgn").contains("A draw"));
}

#[test]
fn no_file_is_replaced_and_no_game_is_played_that_cannot_be_saved() {
    let desk = Desk::new();
    desk.write("old.pgn", "mine");
    desk.refuses("play --out old.pgn", &["old.pgn", "--force"]);
    desk.refuses("play --rules classic --out new.ggf", &["new.ggf", "classic"]);
    let shown = desk.pipe("play --two-players", "f5\nsave old.pgn\nsave no/such/../dir/\nd6\n");
    assert!(shown.contains("Not saved: old.pgn") && shown.contains("Moves: f5d6"), "{shown}");
    assert_eq!((desk.text("old.pgn").as_str(), desk.path("new.ggf").exists()), ("mine", false));
}

#[test]
fn moves_are_taken_back_and_played_again() {
    let moves = |options: &str, input: &str| {
        let shown = Desk::new().pipe(&format!("play --seed 1 {options}"), input);
        shown.lines().last().unwrap().strip_prefix("Moves: ").unwrap_or_default().to_owned()
    };
    let friends = |input: &str| moves("--two-players", &format!("f5\nd6\nc3\n{input}"));
    assert_eq!(friends("undo\nundo\nredo\n"), "f5d6");
    assert_eq!(friends("undo\nc4\nredo\n"), "f5d6c4");
    assert_eq!(friends("try 2\nf6\ntry 9\ntry 0\ntry\n"), "f5f6");
    assert_eq!(friends("resign\nd3\n"), "f5d6c3");
    assert_eq!(friends("resign\nundo\nd3\n"), "f5d6c3d3");

    let answered = moves("--level 2", "f5\n");
    assert_eq!((answered.len(), moves("--level 2", "f5\nundo\n").len()), (4, 0));
    assert_eq!(moves("--level 2", "f5\nundo\nredo\n"), answered);
    // Taking back the move before a forced pass must not replay the pass.
    let before_pass = &WHITE_MUST_PASS[..WHITE_MUST_PASS.len() - 2];
    assert_eq!(
        moves(&format!("--two-players --opening {before_pass}"), "h3\nundo\nundo\n"),
        before_pass
    );
}

#[test]
fn a_resignation_and_a_loss_on_time_are_recorded() {
    let desk = Desk::new();
    let shown = desk.pipe("play --strategy tempo --clock 10h --out resigned.jsonl", "f5\nresign\n");
    assert!(shown.contains("Clock: Black 600:00") && shown.contains("You resign. Montano wins."));
    let game = &parse_lines(&desk.text("resigned.jsonl"))[0];
    assert_eq!(
        [&game["white"], &game["winner"], &game["ending"]],
        ["Montano (tempo)", "white", "resignation"]
    );

    // The flag falls while nothing is typed.
    let mut child = desk.spawn("play --level 1 --clock 100ms --out late.jsonl");
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "Montano wins on time."));
    succeeded(feed(child, b""));
    assert_eq!(parse_lines(&desk.text("late.jsonl"))[0]["ending"], "timeout");
}

#[test]
fn either_of_two_players_can_resign_and_a_terminal_asks_which() {
    let desk = Desk::new();
    assert!(desk.pipe("play --friend", "resign White\n").contains("White resigns. Black wins."));
    assert!(desk.pipe("play --level 1", "resign white\n").contains("You play Black.\n"));
    let Some(script) = program("script").filter(|_| cfg!(target_os = "linux")) else { return };
    let mut terminal = Command::new(script);
    terminal.args(["-qec", &format!("'{BINARY}' play --friend"), "/dev/null"]);
    let child = terminal.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let shown = succeeded(feed(child, b"resign\nno\nresign\nwhite\nquit\n"));
    assert_eq!(shown.matches("Who resigns, black or white").count(), 2, "{shown}");
    assert!(shown.contains("Nobody resigns.") && shown.contains("White resigns."), "{shown}");
}

#[test]
fn a_pause_is_not_on_the_clock() {
    let desk = Desk::new();
    let mut child = desk.spawn("play --friend --clock 2s");
    child.stdin.as_mut().unwrap().write_all(b"pause\n").unwrap();
    std::thread::sleep(Duration::from_millis(2500));
    let shown = succeeded(feed(child, b"\nf5\n"));
    assert!(shown.contains("Paused") && shown.contains("Moves: f5"), "{shown}");
}

#[test]
fn the_coach_draws_overlays_and_explains_the_worst_mistake() {
    let desk = Desk::new();
    let board = format!("XXXO----XX------X--O----{}OOOOOOOO-OO----- X", "-".repeat(24));
    let shown = desk.pipe(&format!("play --opening '{board}'"), "stable\nmobility\nparity\n");
    for part in [" 1 [X][X][X] O", "Black 6, White 0", "Black 1 (b), White 0 (w)", "2 odd, 1 even"]
    {
        assert!(shown.contains(part), "{part}: {shown}");
    }
    let shown = desk.pipe("play --two-players", typed(WIPE_OUT) + "review\ntry 8\n");
    assert!(shown.contains("Black wins, 64-0.") && shown.contains("8. e3 loses"), "{shown}");
    assert!(shown.contains("Lets Black flip every disc with f4."), "{shown}");
    assert!(shown.ends_with(&format!("Moves: {}\n", &WIPE_OUT[..14])));

    let ending = desk.pipe(&format!("play --two-players --opening {}", &DRAWN[..100]), "hint\n");
    assert!(ending.contains("Your exact lead"), "{ending}");
}

#[test]
fn colours_can_be_drawn_by_lot_and_an_opponent_is_one_thing() {
    let desk = Desk::new();
    let is_black = |seed| {
        desk.run(&format!("play --level 1 --color random --seed {seed}")).contains("play Black")
    };
    assert!((0..8).any(is_black) && !(0..8).all(is_black));
    desk.refuses("play --level 11", &["from 1 to 10"]);
    desk.refuses("play --strategy luck", &["mobility"]);
    desk.refuses("play --level 3 --sims 10", &["--level", "--sims"]);
    desk.refuses("play --two-players --strategy flips", &["--two-players", "--strategy"]);
    desk.refuses("play --level 3 --model missing.model", &["missing.model"]);
}
