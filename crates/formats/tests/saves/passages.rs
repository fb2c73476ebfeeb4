//! Games in the text around them.

use std::io::{BufReader, Read};

use montano_core::{Color, Game, Rules};
use montano_formats::{Outcome, Reader, Tag};

use crate::support::*;

fn wrapped(text: &str, width: usize) -> String {
    text.as_bytes()
        .chunks(width)
        .map(|line| format!("{}\n", str::from_utf8(line).unwrap()))
        .collect()
}

fn transcripts(text: &str) -> Vec<String> {
    read_games(text).iter().map(|record| record.game.transcript()).collect()
}

/// A game as WZebra exports it, with the grid and the table of `again`.
fn export(played: &Game, again: &Game) -> String {
    let item = |(number, square)| format!("{number:3}: {square}         d3     +1.25   book");
    let items: Vec<String> = (1..).zip(squares(again)).map(item).collect();
    let table: String = items.chunks(2).map(|pair| pair.join(" ") + "\n").collect();
    format!(
        "Exported by a program 1.0\nDate: Fri Jan 02 09:30:00 2026\n\nMove sequence:\n{}\n\n\
         First move: ##\n\n{}\n##:() - 7:7\n\nHistory:\n\n{table}",
        played.transcript(),
        barred_grid(again)
    )
}

#[test]
fn a_game_is_found_in_the_text_around_it() {
    for moves in [DRAWN, &DRAWN[..50], PASSING] {
        for form in [
            "・MOVES",
            "• MOVES 🎉",
            "* `MOVES`",
            "[Club night] MOVES",
            "棋譜MOVESです",
            "Game #12 at 90% MOVES #reversi",
            "Note: MOVES",
            "I won this one! MOVES",
            "2026-01-02 MOVES",
            "North vs South\n2026/01/02 10:30\nMOVES\nSent from my phone\nhttps://example.com/g/a1b2c3",
            "one\ntwo\nthree\nfour\nfive\nsix\nseven\nMOVES",
            "I should not have played f5 there.\nMOVES\nh8 was the move to find.\nBest move: h8",
            "-------- Round 1 --------\nMOVES\n************\n>",
            "MOVES\nNotes: f5d6c3 would have been quieter",
            "The corners a1, a8, h1, h8 count most.\nMOVES",
            "player42 vs gamer7\n\nMOVES\n\n44",
        ] {
            let record = read_one(form.replace("MOVES", moves));
            assert_eq!((record.game, record.result), (game(moves), None), "{form}");
        }
    }
    let (_, warnings) = read_all(format!("{PASSING}\nthen he found h8"));
    assert_eq!(warnings, "line 2, \"then he found h8\", is not a game, and is skipped");
}

#[test]
fn prose_is_no_game() {
    for text in [
        "I always open with f5.",
        "f5 is the usual first move",
        "Well, f5 is what I play",
        "Press F5 to reload, or print it on A4 paper.",
        "E6 Closed For Repairs This Week",
        "初手はf5です",
        "f5が好きです",
        "He played f5 and she answered d6.",
        "37",
    ] {
        refuses(text, "no games or positions");
    }
}

#[test]
fn a_wrapped_game_is_one_game_at_any_width() {
    proptest!(cases(60), |(played in game_of(&[33, 45, 60]))| {
        let spaced: Vec<String> = squares(&played).iter().map(ToString::to_string).collect();
        let pairs = (1..)
            .zip(spaced.chunks(2))
            .map(|(number, pair)| format!("{number}. {}", pair.join(" ")));
        let numbered = pairs.collect::<Vec<_>>().join(" ");
        let words: Vec<&str> = numbered.split(' ').collect();
        let mut forms: Vec<String> =
            [2, 4, 7, 20, 39, 40, 79].map(|width| wrapped(&played.transcript(), width)).into();
        forms.extend(
            [2, 3, 4, 7, 20]
                .map(|count| words.chunks(count).map(|line| line.join(" ") + "\n").collect()),
        );
        for form in forms {
            assert_eq!(transcripts(&form), [played.transcript()], "{form}");
            assert_eq!(transcripts(&form.replace('\n', "\r\n\r\n")).concat(), played.transcript());
            if played.position().is_over() {
                assert_eq!(
                    transcripts(&form.repeat(2)),
                    [played.transcript(), played.transcript()]
                );
            }
        }
    });
}

#[test]
fn a_list_of_games_stays_a_list() {
    for discs in [3, 8, 20, 40, 60] {
        proptest!(cases(4), |(games in vec(any_game(Rules::Othello, discs), 1..100))| {
            let list: Vec<String> = games.iter().map(Game::transcript).collect();
            assert_eq!(transcripts(&list.join("\n")), list);
        });
    }
    let (all, warnings) = read_all("f5d6c3\nd3\n");
    assert_eq!(all.len(), 2);
    assert!(
        warnings.contains("line 2, \"d3\", could also go on with the game above"),
        "{warnings}"
    );
    // The first three lines could each start a game.
    assert_eq!(transcripts("d3c3\ne6f6\nf5f4\nf3f2\ng4h5\nh3e3"), ["d3c3e6f6f5f4f3f2g4h5h3e3"]);
    assert_eq!(transcripts("1. f5 d6\n2. c3 d3\nc4e3"), ["f5d6c3d3", "c4e3"]);
    assert_eq!(transcripts("1. f5 d6 2. c3\nd3"), ["f5d6c3d3"]);
}

#[test]
fn a_bad_move_on_any_line_spoils_the_whole_game() {
    for at in (2..DRAWN.len()).step_by(2) {
        for slip in ["d4", "z9"] {
            let text = format!("{}{slip}{}", &DRAWN[..at], &DRAWN[at + 2..]);
            for width in [10, 40, 80] {
                refuses(
                    wrapped(&text, width),
                    &format!("line {}, game 1: move {}", at / width + 1, at / 2 + 1),
                );
            }
            refuses(format!("Look at this {text} one"), &format!("move {}", at / 2 + 1));
        }
    }
    for text in [
        "1. f5 d6 2. c3\ne6",
        "1. f5\n2. d6\n3. zz\n4. d3",
        "f5 d6 z9 nice game",
        "Look at z9 d6 c3 d3",
    ] {
        refuses(text, "move ");
    }
    refuses("5fd6", "is not a square");
    refuses(format!("{WIPE_OUT} and then {PASSING}"), "move 10");
}

#[test]
fn a_closing_score_belongs_to_its_game() {
    let margin = |lead| Some(Outcome::Margin(lead));
    for (score, expected) in [
        ("40-24", margin(16.0)),
        ("24 : 40", margin(-16.0)),
        ("0-1", Some(Outcome::Winner(Color::White))),
        ("1/2-1/2", margin(0.0)),
        ("Final score: 40-24", margin(16.0)),
        ("White 40 - Black 24", margin(-16.0)),
        ("Black: 40 White: 24", margin(16.0)),
        ("White wins 40-24", margin(-16.0)),
        ("24 40", margin(-16.0)),
        ("黒24 白40 白の勝ち", margin(-16.0)),
        ("White wins on time", Some(Outcome::Winner(Color::White))),
        ("●24 ○40", margin(-16.0)),
        ("黒40-白24", margin(16.0)),
        ("白の勝ち", Some(Outcome::Winner(Color::White))),
        // These are the discs on the board so far.
        ("Score: 5-2", None),
        ("*", None),
    ] {
        for gap in [" ", "\n", "\n\n"] {
            let text = format!("1. f5 d6 2. c3{gap}{score}");
            assert_eq!(outcome(&read_one(&text)), expected, "{text}");
        }
    }
    assert_eq!(outcome(&read_one("f5d6c3\n10:30")), None);
    for score in ["Score 0-13", "13:0", "+64", "You won 13 to 0, gg"] {
        assert_eq!(outcome(&read_one(format!("{WIPE_OUT} {score}"))), margin(64.0), "{score}");
    }
}

#[test]
fn fields_go_with_the_game_that_they_stand_by() {
    let fields = |black: &str| {
        format!(
            "Round: 1\nBlack: {black}\nWhite: C# fan\nBlack disks: 20\nWhite disks: 44\nNotes: \n"
        )
    };
    let (first, second) = (fields("North"), fields("South"));
    for gap in ["", "\n"] {
        for text in [
            format!("{PASSING}\n{first}{gap}{DRAWN}\n{second}"),
            format!("{first}{PASSING}\n{gap}{second}{DRAWN}\n"),
        ] {
            let all = read_games(&text);
            let found: Vec<_> = all.iter().map(|record| (names(record), outcome(record))).collect();
            let expected = ["North", "South"]
                .map(|black| ([Some(black), Some("C# fan")], Some(Outcome::Margin(-24.0))));
            assert_eq!(found, expected, "{text}");
        }
    }
    let all = read_games(format!("{PASSING}\n\nBlack: North, White: South\n{DRAWN}"));
    assert_eq!([names(&all[0]), names(&all[1])], [[None, None], [Some("North"), Some("South")]]);
}

#[test]
fn a_list_may_name_the_colours_and_the_pass() {
    let played = game(PASSING);
    for (words, item) in [
        (["黒", "白", "パス"], "N手目 SIDE MOVE"),
        (["先手", "後手", "ﾊﾟｽ"], "第N手：SIDEMOVE"),
        (["●", "○", "パス"], "N. SIDEMOVE"),
        (["黒番", "白番", "パス"], "SIDE　MOVE"),
        (["Black", "White", "passes"], "Move N: SIDE MOVE"),
        (["黒", "白", "パス"], "SIDEN: MOVE (0:03)"),
        (["黒", "白", "パス"], "N. MOVE (SIDE) -1.5"),
        (["Black", "White", "pass"], "SIDE: MOVE"),
    ] {
        let items = (1..).zip(played.plies()).map(|(number, (position, next))| {
            let square = next.square().map_or(words[2].to_owned(), |square| square.to_string());
            let side = words[usize::from(position.to_move() == Color::White)];
            item.replace('N', &number.to_string()).replace("SIDE", side).replace("MOVE", &square)
        });
        let items: Vec<String> = items.collect();
        for between in ["\n", " ", "、"] {
            assert_eq!(read_one(items.join(between)).game, played);
        }
    }
    refuses("1手目 黒 f5\n2手目 黒 d6\n3手目 黒 c3", "line 2, game 1: move 2: Black plays d6");
    assert_eq!(read_one("White: f5 d6").tag(Tag::Title), Some("White"));
}

#[test]
fn a_game_that_is_told_again_is_one_game_if_the_tellings_agree() {
    for moves in [DRAWN, &DRAWN[..20], PASSING] {
        let played = game(moves);
        let text = export(&played, &played);
        let record = read_one(&text);
        assert_eq!((&record.game, record.result), (&played, None));
        assert_eq!(record.tag(Tag::Date), Some("Fri Jan 02 09:30:00 2026"));
        assert_eq!(
            transcripts(&(text.clone() + &export(&game(WIPE_OUT), &game(WIPE_OUT)))),
            [moves, WIPE_OUT]
        );
        assert_eq!(transcripts(&(barred_grid(&played) + &wrapped(moves, 40))), [moves]);

        refuses(export(&played, &game(WIPE_OUT)), "could be two games");
        refuses(export(&played, &game(&moves[..16])), "differ at move 9");
        refuses(text.replace("  3: ", "  3: a1 "), "differ at move 3");
        refuses(text.replacen(&moves[..6], "d3a1a2", 1), "move 2: a1 is illegal");
    }
    let (all, warnings) = read_all(format!("{PASSING}\n{}", barred_grid(&game(DRAWN))));
    assert!(all.len() == 2 && warnings.contains("taken for another game"), "{warnings}");
}

#[test]
fn a_live_source_is_not_read_past_the_game_in_hand() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("the writer is waiting for an answer")
        }
    }
    let board = game("f5").position().to_string();
    for text in [
        "f5\n",
        "f5d6c3\r\n",
        "start\n",
        "f5 d6 c3 d3 c4 f4 f6 f3\n",
        &format!("{board}\n"),
        "[37, 43]\n",
    ] {
        let reader = || Reader::new(BufReader::new(text.as_bytes().chain(Silent)), Rules::Othello);
        for mut reader in [reader(), reader().live(|| false)] {
            assert_eq!(reader.next().unwrap().unwrap().game, read_one(text).game);
        }
    }
    let line_by_line = b"f5d6c3\n".chain(&b"d3c5f6\n"[..]).chain(Silent);
    let reader = Reader::new(BufReader::new(line_by_line), Rules::Othello);
    assert_eq!(reader.take(2).flatten().count(), 2);
}

#[test]
fn a_game_goes_on_wherever_a_buffer_ends() {
    let wrapped = format!("{}\n{}\n", &DRAWN[..60], &DRAWN[60..]);
    for comment in (0..200).chain(4000..4100).chain(8100..8200) {
        let text = format!("#{}\n{wrapped}", " ".repeat(comment));
        let wide: Vec<u8> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &wide] {
            let read = Reader::new(BufReader::new(bytes), Rules::Othello);
            assert_eq!(read.map(|read| read.unwrap().game).collect::<Vec<_>>(), [game(DRAWN)]);
        }
    }
    let trickle = BufReader::with_capacity(1, wrapped.as_bytes());
    let first = Reader::new(trickle, Rules::Othello).live(|| true).next();
    assert_eq!(first.unwrap().unwrap().game, game(DRAWN));
}
