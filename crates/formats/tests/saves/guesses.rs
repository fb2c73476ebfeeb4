//! Text that only looks like a result, a board or a date.

use montano_core::{Color, Rules};
use montano_formats::{Format, Outcome, Reader, Writer, iso_date, piece::Piece};

use crate::support::*;

const OPEN: &str = "f5d6c3d3c4";
const ROWS: [&str; 8] = [
    "--------", "--------", "--------", "---OX---", "---XO---", "--------", "--------", "--------",
];

fn row(columns: &str, cells: &str) -> String {
    format!("black,white,{columns},moves\nNorth,South,{cells},{OPEN}\n")
}

#[test]
fn a_tables_result_is_the_one_that_it_states() {
    let [black, white] = [Color::Black, Color::White].map(Outcome::Winner);
    for (columns, cells, expected) in [
        ("result", "0.5", Some(Outcome::Margin(0.0))),
        ("result", "\"0,5\"", Some(Outcome::Margin(0.0))),
        ("result", "5E-01", Some(Outcome::Margin(0.0))),
        ("result", "½-½", Some(Outcome::Margin(0.0))),
        ("result", "1.0", None),
        ("result", "1.0-0.0", Some(black)),
        ("score", "24.0-40.0", Some(Outcome::Margin(-16.0))),
        ("score", "2-1", None),
        ("black discs", "24.0", Some(Outcome::Margin(-16.0))),
        ("winner,score", "white,40-24", Some(Outcome::Margin(-16.0))),
        ("winner,result", "South,40-24", Some(Outcome::Margin(-16.0))),
        ("winner,result", "white,1-0", Some(white)),
        ("winner,black discs,white discs", "white,40,24", Some(white)),
    ] {
        assert_eq!(outcome(&read_one(row(columns, cells))), expected, "{columns}: {cells}");
    }
    for score in ["24", "24.0", "\"24,0\"", "24.05", "\"24,05\""] {
        refuses(row("score", score), "could be Black's discs or a margin");
    }
    let finished = read_one(format!("black,score,moves\nNorth,32.0,{DRAWN}"));
    assert_eq!(outcome(&finished), Some(Outcome::Margin(0.0)));
}

#[test]
fn a_date_or_the_score_of_a_match_is_no_result() {
    for line in ["12-03", "3-1", "1-0", "Score: 2-1", "Black 2 - White 1", "Final score 12:03"] {
        let text = format!("{DRAWN}\n{line}\n");
        assert_eq!(outcome(&read_one(&text)), Some(Outcome::Margin(0.0)), "{line}");
        assert!(read_all(text).1.contains(line.trim_start_matches("Score: ")), "{line}");
    }
    assert_eq!(outcome(&read_one(format!("{DRAWN} 12-03"))), Some(Outcome::Margin(0.0)));
    assert_eq!(outcome(&read_one(format!("{OPEN}\n12-03"))), None);
    refuses(format!("{OPEN} 12-03"), "could be a date or a result");
}

#[test]
fn an_sgfs_result_may_be_points_or_discs() {
    let game = |result| format!("(;GM[2]RE[{result}];B[fe])");
    assert_eq!(outcome(&read_one(game("0-1"))), Some(Outcome::Winner(Color::White)));
    assert_eq!(outcome(&read_one(game("40-24"))), Some(Outcome::Margin(16.0)));
    assert!(read_all(game("North")).1.contains("\"North\", is not a result"));
    assert!(read_all("[Result \"North\"]\n1. f5").1.contains("\"North\", is not a result"));
}

#[test]
fn rules_and_numbers_are_no_boards() {
    for mark in ["-", ".", "_", "*", "- "] {
        assert_eq!(read_games(format!("{DRAWN}\n{}\n{WIPE_OUT}", mark.repeat(64))).len(), 2);
    }
    for number in ["0x0000000810000000", "0X00000000000000FF", "0000000810000000"] {
        refuses(format!("{number} {number} 37\n").repeat(8), "no games");
    }
}

#[test]
fn a_board_has_the_mover_that_words_beside_it_name() {
    let board = ROWS.join("\n");
    for caption in ["White (o) to play:", "Problem 3: White to move and win", "O to move", "白番"]
    {
        for text in [format!("{caption}\n{board}"), format!("{board}\n{caption}")] {
            assert_eq!(read_one(&text).game.position().to_move(), Color::White, "{text}");
        }
    }
    let rows: String = (0..).zip(ROWS).map(|(at, row)| format!("{at} |{row}|\n")).collect();
    assert_eq!(
        read_one(format!("   0 1 2 3 4 5 6 7\n{rows}")).game.position(),
        game("").position()
    );
}

#[test]
fn a_positions_score_is_its_label_beside_any_columns() {
    let record = read_one(format!("obf,visits,score\n{} X;,40,−4.5", ROWS.concat()));
    assert_eq!(record.label, Some(-4.5));
    let (read, _) = read_all(format!("obf,visits,score\ndamaged,1,2\n{} X,40,6", ROWS.concat()));
    assert!(read[0].is_err() && read[1].as_ref().unwrap().label == Some(6.0), "{read:?}");
}

#[test]
fn pp_is_a_pass() {
    assert_eq!(read_one("D3C3B3B2F5A3A1C1PPE3").game, game(PASSING));
}

#[test]
fn a_date_is_read_unless_it_could_be_two() {
    for (text, date) in [
        ("25/03/2024", Some("2024-03-25")),
        ("03/25/2024", Some("2024-03-25")),
        ("2024-06-05 Marseille", Some("2024-06-05")),
        ("2024-06-05T10:20:30Z", Some("2024-06-05")),
        ("Thu Feb 17 12:00:00 MST 2000", Some("2000-02-17")),
        ("3rd of May, 2021", Some("2021-05-03")),
        ("2024 round 3", Some("2024")),
        ("950000000", Some("2000-02-08")),
        ("01/02/2024", None),
        ("2024-02-31", None),
    ] {
        assert_eq!(iso_date(text).as_deref(), date, "{text}");
    }
    for (text, year) in [("25/03/2024", 2024), ("01/02/2024", 2024), ("950000000", 2000_u16)] {
        let mut writer = Writer::new(Format::Wthor, Vec::new());
        writer.write(&read_one(format!("Date: {text}\n{OPEN}"))).unwrap();
        assert_eq!(writer.finish().unwrap().0[10..12], year.to_le_bytes(), "{text}");
    }
}

#[test]
fn what_a_format_cannot_hold_of_a_pgn_is_reported() {
    let pgn = "[Round \"3\"]\n1. f5 $1 {Usual} d6 (1... f6) *";
    let record = Reader::new(pgn.as_bytes(), Rules::Othello).with_notes().next().unwrap().unwrap();
    let written = |format| {
        let mut writer = Writer::new(format, Vec::new());
        writer.write(&record).unwrap();
        let (bytes, written) = writer.finish().unwrap();
        (String::from_utf8(bytes).unwrap(), written.losses.into_keys().collect::<Vec<_>>())
    };
    let (text, losses) = written(Format::Pgn);
    assert!(["[Round \"3\"]", "Usual", "f6"].iter().all(|part| text.contains(part)), "{text}");
    assert_eq!(losses, ["glyphs"]);
    assert_eq!(written(Format::Transcript).1, ["comments", "glyphs", "other tags", "variations"]);
}

#[test]
fn a_piece_is_cut_before_a_game_however_many_words_follow() {
    let text = format!("{DRAWN}\n").repeat(12) + &"x\n".repeat(6000);
    let (bytes, rules) = (text.as_bytes(), Rules::Othello);
    let piece = Piece { bytes, is_last: false, games: 0, lines: 0, rules, encoding: None };
    let (_, rest) = piece.read(|game| assert!(game.is_ok()));
    assert_eq!(rest.unwrap().games, 10);
}
