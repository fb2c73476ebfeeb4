//! Grids of move numbers, and boards as programs print them.

use montano_core::{Color, Game, Position, Rules};
use montano_formats::{Reader, Record, kifu};

use crate::support::*;

/// The rows of a board with a space between squares. `marks` are Black, White and empty.
fn rows(position: &Position, marks: [char; 3]) -> Vec<String> {
    let mark = |symbol| marks["XO-".find(symbol).unwrap()].to_string();
    let symbols: Vec<String> = position.to_string()[..64].chars().map(mark).collect();
    symbols.chunks(8).map(|row| row.join(" ")).collect()
}

fn from(position: Position, rest: &str) -> Game {
    let mut game = Game::from_position(position);
    for pair in rest.as_bytes().chunks(2) {
        game.play_implying_pass(str::from_utf8(pair).unwrap().parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn a_grid_of_numbers_is_its_game() {
    let check = |played: Game| {
        let joined = |marks, between, end| -> String {
            kifu_cells(&played, marks).iter().map(|row| row.join(between) + end).collect()
        };
        let mut forms = vec![
            barred_grid(&played),
            barred_grid(&played).replace('|', "│"),
            joined(["X", "O", "."], " ", "\n"),
            joined(["0", "0", "0"], ", ", "\n"),
            joined(["●", "○", "-"], "\t", "\n"),
            joined(["", "", ""], ",", "\n"),
            joined(["X", "O", " "], " | ", "\n---+----+----\n"),
            kifu::text(&Record::from(played.clone())),
        ];
        if played.position().empties() == 0 {
            forms.push(joined(["  ", "  ", "  "], " ", "\n"));
        }
        // A grid has no way to say that its first rows are empty but their bars.
        let starts_full = squares(&played).iter().any(|square| square.row() == 0);
        for form in
            forms.iter().filter(|form| starts_full || !form.starts_with(' ') || form.contains('A'))
        {
            assert_eq!(read_one(form).game, played, "{form}");
        }
    };
    check(game(PASSING));
    proptest!(cases(30), |(played in game_of(&[1, 25, 60]))| check(played));
    let classic = Game::from_transcript(Rules::Classic, "d4e4e5d5").unwrap();
    let read = Reader::new(barred_grid(&classic).as_bytes(), Rules::Classic).next();
    assert_eq!(read.unwrap().unwrap().game, classic);
}

#[test]
fn a_grid_may_start_from_a_position() {
    let later = from(game(&DRAWN[..42]).position(), &DRAWN[42..]);
    assert_eq!(read_one(barred_grid(&later)).game, later);

    let start = game(&DRAWN[..42]).position();
    let both = start.legal_squares() & start.passed().legal_squares();
    let either = from(start, &both.first().unwrap().to_string());
    refuses(barred_grid(&either), "either side could have played");
    assert_eq!(read_one(format!("First move: ()\n{}", barred_grid(&either))).game, either);
}

#[test]
fn a_damaged_grid_is_no_shorter_game() {
    let grid = barred_grid(&game(DRAWN));
    refuses(grid.replace("|40|", "|  |"), "no move 40");
    refuses(grid.replace("|41|", "|40|"), "two moves with the number 40");
    refuses(
        grid.replace("|10|", "|_|").replace("|50|", "|10|").replace("|_|", "|50|"),
        "move 10: a8 is illegal",
    );
    refuses(grid.replace("|40|", "|"), "row 6 of the grid");
}

#[test]
fn a_board_is_read_with_what_a_console_prints_beside_it() {
    for moves in [&DRAWN[..40], &DRAWN[..42], &PASSING[..16]] {
        let (played, position) = (game(moves), game(moves).position());
        let (side, letters) = (position.to_move(), "  A B C D E F G H");
        let sign = if side == Color::Black { '*' } else { 'O' };
        let framed = |marks, margins: [&str; 8], heading: &str| {
            let rows = (1..).zip(rows(&position, marks)).zip(margins);
            let rows = rows.map(|((number, row), margin)| {
                format!("{number} {row} {}\n", margin.replace('N', &number.to_string()))
            });
            format!("{heading}\n{}", rows.collect::<String>())
        };
        let (turn, shouted) =
            (format!("N {sign} to move"), format!("\t{} to move", side.to_string().to_uppercase()));
        let stars = position.to_string().replace('X', "*");
        for form in [
            framed(
                ['*', 'O', '-'],
                ["N", &turn, "N", "N *: discs = 9", "N O: discs = 9", "N", "N", "N"],
                letters,
            ) + letters
                + "\n>",
            framed(
                ['X', 'O', '.'],
                ["", &shouted, "ply 9", "BLACK: 9 WHITE: 9", "BLACK Remaining -s", "", "", ""],
                letters,
            ),
            format!("[8 {stars}]"),
            format!("BO[8 {} {sign}]", rows(&position, ['*', 'O', '-']).join("  ")),
        ] {
            let (all, warnings) = read_all(&form);
            assert!(
                matches!(&all[..], [Ok(record)] if record.game == Game::from_position(position)),
                "{form}\n{all:?}"
            );
            assert_eq!(warnings, "");
        }

        let beside = |shown: &Game| {
            let kifu = kifu_cells(shown, ["##", "()", "  "]);
            let margins: [String; 8] = std::array::from_fn(|row| {
                let note = if row == 4 {
                    format!("{side}'s turn ({sign})")
                } else {
                    "0:00.000".to_owned()
                };
                format!("N  {note}  N |{}| N", kifu[row].join("|"))
            });
            framed(
                ['*', 'O', '-'],
                margins.each_ref().map(String::as_str),
                &format!("{letters}  BLACK {letters}"),
            )
        };
        assert_eq!(read_one(beside(&played)).game, played);
        refuses(beside(&game(WIPE_OUT)), "do not lead to the board");
    }
    refuses(format!("[10 {} *]", "-*".repeat(50)), "10×10");
}

#[test]
fn a_board_without_a_mover_gets_one_with_a_warning() {
    for (moves, side) in
        [(&DRAWN[..40], Color::Black), (&DRAWN[..42], Color::White), (&PASSING[..16], Color::White)]
    {
        let position = game(moves).position();
        for form in
            [position.to_string()[..64].to_owned(), rows(&position, ['X', 'O', '.']).join("\n")]
        {
            let (all, warnings) = read_all(format!("{form}\n{form}"));
            assert_eq!(all.len(), 2);
            let read = all[0].as_ref().unwrap().game.position();
            assert_eq!(
                (read.to_move(), read.discs(Color::Black)),
                (side, position.discs(Color::Black))
            );
            assert!(
                warnings
                    .starts_with(&format!("line 1: the board names no side to move, so {side} is"))
            );
        }
    }
}

#[test]
fn a_number_after_a_board_is_its_label_for_x() {
    let board = game(&DRAWN[..42]).position().passed();
    let squares = &board.to_string()[..64];
    for (text, label) in [("0", 0.0), ("-2", -2.0), ("+10", 10.0), ("8", 8.0)] {
        let record = read_one(format!("{squares} {text}"));
        assert_eq!(
            (record.game.position(), record.label, record.result),
            (board, Some(label), None)
        );
        refuses(format!("{} {text}", &squares[1..]), "64");
    }
    refuses(format!("{squares} 99"), "neither a side to move nor a score");
    assert_eq!(
        read_one(format!("{} 0", squares.replace('O', "0"))).game.position(),
        board.passed()
    );
}

#[test]
fn moves_after_a_board_are_played_or_named() {
    let start = game(&DRAWN[..42]).position();
    let (rest, expected) = (DRAWN[42..].to_uppercase(), from(start, &DRAWN[42..]));
    for between in [";", "; ", " ", "\n", ";\n"] {
        assert_eq!(read_one(format!("{start}{between}{rest}")).game, expected);
        assert_eq!(
            read_one(format!("{start}{between}{}\n{}", &rest[..20], &rest[20..])).game,
            expected
        );
    }
    refuses(format!("{start};B6A1"), "move 2: a1 is illegal");
    refuses(format!("{start};Z9E8C6"), "move 1");
    let (all, warnings) = read_all(format!("{start}; B6;"));
    assert!(all[0].as_ref().unwrap().game.moves().is_empty() && warnings.contains("is not played"));
}
