//! Games as people type and save them, and games that must be refused.

use montano_core::{Color, Game, Position, Rules};
use montano_formats::{Ending, Outcome, ReadError, Reader, Record, Tag};

/// Black must pass after the first eight moves.
const MOVES: &str = "d3c3b3b2f5a3a1c1e3";

fn read_all(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, ReadError>> {
    Reader::new(bytes.as_ref(), Rules::Othello).collect()
}

#[track_caller]
fn read_one(bytes: impl AsRef<[u8]>) -> Record {
    let text = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    let [record] =
        <[_; 1]>::try_from(read_all(bytes)).unwrap_or_else(|all| panic!("{text}: {all:?}"));
    record.unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// The same text in each encoding, with each ending of lines, and among things to skip.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let wide =
        |text: String, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        text.into(),
        format!("{text}\n").into(),
        format!("\u{feff}{text}\n").replace('\n', "\r\n").into(),
        format!("{text}\n").replace('\n', "\r").into(),
        format!("My games of 2024\n=====\n\n# a comment\n  {text}  \n\n% another\n").into(),
        wide(format!("\u{feff}{text}\r\n"), u16::to_le_bytes),
        wide(format!("\u{feff}{text}"), u16::to_be_bytes),
    ]
}

#[test]
fn every_form_of_a_game_is_the_same_game() {
    let expected = Game::from_transcript(Rules::Othello, MOVES).unwrap();
    for form in [
        MOVES,
        "D3C3B3B2F5A3A1C1E3",
        "d3 c3 b3 b2 f5 a3 a1 c1 pass e3",
        "d3,c3,b3,b2,f5,a3,a1,c1,--,e3,,",
        "D3c3B3b2F5a3A1c1PAe3",
        "d3c3b3b2f5a3a1c1passe3 // the end",
        "\"d3\";\"c3\";\"b3\";\"b2\";\"f5\";\"a3\";\"a1\";\"c1\";\"e3\"",
        "1. d3 c3 2. b3 b2 3. f5 a3 4. a1! c1? 5. pa e3",
        "1.d3 c32.b3 b2 {a trap} 3.f5 a3 4.a1 c1 5...e3",
        "1. d3 c3\n2. b3 b2\n3. f5 a3\n4. a1 c1\n5. -- e3",
        "; wrapped\n1. d3 c3 2. b3\nb2 3. f5 a3 4. a1 c1 5. --\ne3 6.",
        "1 d3\n2 c3\n3 b3\n4 b2\n5 f5\n6 a3\n7 a1\n8 c1\n9 e3",
        "ｄ３　ｃ３、Ｂ３b2\u{a0}f5→a3–a1\u{200b}c1e3",
        "+d3-c3+b3-b2+f5-a3+a1-c1-e3: +04 10",
        "Short trap: d3c3b3b2f5a3a1c1e3",
        "d3c3b3b2f5a3a1c1e3   Parallel-like (early)",
        "[Event \"?\"]\n\n1. D3 C3 2. B3 B2 (2... d2 {b}) 3. F5 $2 A3\n4. A1 {two\nlines} C1 5. pass E3 *",
        "[event \"?\"] [Round \"1\"] 1. d3 c3 3. b3 b2 5. f5 a3 7. a1 c1 9. e3",
        "1 (;GM[othello]TY[8]B[d3//0.1]W[C3/1.5]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[pass//1:02]W[e3];)",
        "(;GM[2]C[a \\] b];B[dc];W[cc](;B[bc];W[bb];B[fe]\n;W[ac];B[aa];W[ca];B[];W[ec])(;B[cd]))",
        "(;GM[2]AB[e4][d5]AW[d4][e5]PL[B]B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[PA];W[e3];)",
        "```json\n[\n{\"rules\": \" Othello\", \"given\": \"2\", \"moves\": \"d3c3b3b2f5a3a1c1e3\"},\n]\n```",
        r#"{"moves": ["d3","c3","b3","b2","f5","a3","a1","c1","pass","e3"]}"#,
    ] {
        for bytes in saved_forms(form) {
            assert_eq!(read_one(bytes).game, expected, "{form}");
        }
    }
    for two in [
        "1. f5d6c3\n2. f5f6e6",
        "[Black \"a\"]\n[Black \"b\"]\n1. f5",
        "[Black \"a\"]\n1. f5 *\nf5f6",
    ] {
        assert!(matches!(read_all(two)[..], [Ok(_), Ok(_)]), "{two}");
    }
}

#[test]
fn every_form_of_a_board_is_the_same_position() {
    let expected = Game::from_transcript(Rules::Othello, "f5d6c3").unwrap().position();
    let obf = expected.to_string();
    let rows: Vec<&str> = (0..8).map(|row| &obf[8 * row..][..8]).collect();
    let spaced = |(number, row): (u32, &&str)| {
        format!("{number} {} {number}", row.chars().map(|c| format!("{c} ")).collect::<String>())
    };
    let numbered: Vec<String> = (1..).zip(&rows).map(spaced).collect();
    for form in [
        obf.clone(),
        format!("{}; D3:+0; --:-127; % a comment", obf.to_lowercase()),
        obf.replace('X', "*").replace('-', "."),
        obf.replace('X', "B").replace('O', "W").replace(' ', ""),
        obf.replace('X', "Ｘ").replace('-', "－").replace(' ', ","),
        format!("{}\nWhite to move", &obf[..64]),
        format!("White to play:\n{}", rows.join("\n")),
        format!("{} O", rows.join(" ")),
        format!("{} O", rows.join("\n")),
        format!("  a b c d e f g h\n{}\n  a b c d e f g h\nwhite", numbered.join("\n")),
    ] {
        for bytes in saved_forms(&form) {
            assert_eq!(read_one(bytes).game.position(), expected, "{form}");
        }
    }
    let fen = read_one("[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\"]\n1. d6");
    assert_eq!(fen.game.start(), Position::default().play("f5".parse().unwrap()).unwrap());
}

#[test]
fn names_are_read_in_utf8_and_in_a_named_encoding() {
    for (name, encoding) in [(&b"Z\xc3\xa9ro"[..], None), (b"Z\xe9ro", "latin1".parse().ok())] {
        for (before, after) in
            [("[Black \"", "\"]\n1. f5"), ("(;GM[Othello]PB[", "];)"), ("(;GM[2]PB[", "])")]
        {
            let file = [before.as_bytes(), name, after.as_bytes()].concat();
            let mut reader = Reader::new(&file[..], Rules::Othello).encoding(encoding);
            assert_eq!(reader.next().unwrap().unwrap().tag(Tag::Black), Some("Zéro"));
        }
    }
}

#[test]
fn a_pgn_value_ends_at_the_mate_of_its_opening_quote() {
    assert_eq!(read_one("[Black \"a” ] b\"]\n1. f5").tag(Tag::Black), Some("a” ] b"));
    assert_eq!(read_one("[Black “a b”]\n1. f5").tag(Tag::Black), Some("a b"));
}

#[test]
fn a_result_that_disagrees_with_the_moves_is_kept() {
    let wipe_out = "B[d3]W[c3]B[b3]W[d2]B[e1]W[d6]B[d7]W[e3]B[f4]";
    for (text, outcome, ending) in [
        (format!("(;GM[Othello]RE[-64.00:t]{wipe_out};)"), Outcome::Margin(-64.0), Ending::Timeout),
        (
            format!("(;GM[2]RE[W+Resign];{wipe_out})"),
            Outcome::Winner(Color::White),
            Ending::Resignation,
        ),
        (format!("(;GM[2]RE[B+13];{wipe_out})"), Outcome::Margin(64.0), Ending::Normal),
        ("[Result \"1/2-1/2\"]\n1. f5".to_owned(), Outcome::Margin(0.0), Ending::Normal),
        (
            "[Termination \"Time\"]\n1. f5 0-1".to_owned(),
            Outcome::Winner(Color::White),
            Ending::Timeout,
        ),
    ] {
        let result = read_one(&text).final_result().unwrap();
        assert_eq!((result.outcome, result.ending), (outcome, ending), "{text}");
    }
}

#[test]
fn a_bad_game_is_named_and_the_next_one_is_read() {
    let board = Position::default().to_string();
    for (bad, expected) in [
        ("f5d6a1", "line 2, game 2: move 3: a1 is illegal: Black can play c3 c4 c5 c6 c7"),
        ("f5 d6 z9 c4", "move 3: \"z9\" is not a square"),
        ("f5d6c", "move 3: \"c\" is not a square"),
        ("f5 d6 oops c3", "move 3: \"oops\" is not a square"),
        ("f5 d60", "move 2: \"d60\" is not a square"),
        ("f5 d6 33", "move 3: \"33\" is not a square"),
        ("f5 pass d6", "move 2: pass is illegal"),
        ("Some words", "move 1: \"Some\" is not a square"),
        (&board[1..], "64 squares"),
        (&format!("-{board}"), "64 squares"),
        (&format!("X{}X X", &board[..63]), "more than 64 squares"),
        (&board.replacen('O', "Q", 1), "'Q' on square 28"),
        (&format!("{} X", "-X".repeat(18)), "6×6"),
        ("[Event \"?\"]\n1. f5 d6\n2. h8", "line 4, game 2: move 3: h8 is illegal"),
        ("[Event \"?\"]\n1. e4 e5 2. Nf3 1-0", "a game of chess"),
        ("[Variant \"anti\"]\n1. f5", "a game of anti-Othello"),
        ("[Event unquoted]\n1. f5", "is not a tag"),
        ("(;GM[Othello]TY[8]B[f5]B[d6];)", "move 2: Black plays d6, but it is White's turn"),
        ("(;GM[Othello]TY[8a]B[f5];)", "a game of anti-Othello"),
        ("(;GM[Othello]TY[s10r20];)", "10×10"),
        ("(;GM[Othello]TY[88];)", "octagonal"),
        ("(;GM[Othello]B[f5]", "does not end"),
        ("(;GM[1]SZ[19];B[dd])", "a game of Go"),
        ("(;SZ[8];B[fe])", "a game of Go"),
        ("(;GM[2]SZ[6];B[bc])", "6×6"),
        ("(;GM[2];B[fe];AB[aa])", "middle of the game"),
        (r#"{"moves": "f5", "format": "montano-game/2"}"#, "newer Montano"),
        (r#"{"moves": 5}"#, "moves: invalid type"),
        (r#"{"moves": "f5""#, "not one JSON object"),
    ] {
        let all = read_all(format!("f5\n{bad}\n(;GM[Othello]B[e6];)"));
        let [Ok(_), Err(error), Ok(next)] = &all[..] else { panic!("{bad}: {all:?}") };
        assert!(error.is_one_game() && error.to_string().contains(expected), "{bad}: {error}");
        assert_eq!((next.game.transcript().as_str(), next.place.game), ("e6", 3));
    }
}

#[test]
fn a_file_past_a_limit_or_without_games_ends_the_reading() {
    let header =
        |games: u8, size: u8| vec![20, 24, 1, 1, games, 0, 0, 0, 0, 0, 0, 0, size, 0, 0, 0];
    for (bytes, expected) in [
        (vec![], "no games"),
        (b"just words\n".to_vec(), "no games or positions (line 1"),
        (b"\x89PNG\0\0\0".to_vec(), "neither text nor"),
        (format!("(;GM[2]{}", "(".repeat(300)).into(), "nest more than 256"),
        (format!("(;GM[2]C[{}", "a\n".repeat(600_000)).into(), "longer than 1 MiB"),
        (header(1, 10), "10×10"),
        (header(1, 8)[..9].to_vec(), "header is truncated"),
        ([header(2, 8), vec![0; 30]].concat(), "file is truncated"),
        ([header(0, 8), vec![0; 68]].concat(), "more than the 0 games"),
    ] {
        let all = read_all(bytes);
        assert!(
            matches!(&all[..], [Err(error)] if error.cause.contains(expected)),
            "{expected}: {all:?}"
        );
    }
    let endless = std::io::BufReader::new(std::io::repeat(b'f'));
    let error = Reader::new(endless, Rules::Othello).next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "line 1: the line is longer than 1 MiB");
}
