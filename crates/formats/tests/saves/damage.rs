//! Damaged files, and what is said of them.

use std::cell::Cell;

use montano_core::Rules;
use montano_formats::{ErrorKind, Format, Reader, Writer};

use crate::support::*;

const PIECES: [&str; 24] = [
    "\n", "\n\n", " ", "\t", "|", ",", ";", ":", "\"", "[", "]", "{", "}", "(", "#", "-", "0", "8",
    "255", "f5", "é", "黒", "手", "●",
];

#[test]
fn a_damaged_save_gives_legal_games_or_errors() {
    for (start, target) in [
        ("", "passage"),
        ("1 |", "grid"),
        ("1 - - - - - - - - 1", "diagram"),
        ("black,", "table"),
        ("{\n", "json"),
        ("[", "indices"),
    ] {
        let path = format!("{}/../../fuzz/seeds/{target}/seed", env!("CARGO_MANIFEST_DIR"));
        let seed: Vec<char> =
            start.chars().chain(std::fs::read_to_string(path).unwrap().chars()).collect();
        let tally = Tally::default();
        let edit = (any::<Index>(), 0..4_usize, select(&PIECES[..]));
        proptest!(cases(2000), |(edits in vec(edit, 1..6))| {
            let mut text = seed.clone();
            for (at, length, piece) in edits {
                let at = at.index(text.len() + 1);
                text.splice(at..text.len().min(at + length), piece.chars());
            }
            tally.read(String::from_iter(text).as_bytes());
        });
        tally.assert_both_were_seen(target);
    }
}

#[test]
fn an_error_says_what_kind_it_is() {
    let board = game("f5").position();
    for (text, kind) in [
        ("f5d6z9c3".to_owned(), ErrorKind::Malformed),
        (format!("{board}; D6:+99;"), ErrorKind::Malformed),
        ("f5d6a1".to_owned(), ErrorKind::IllegalMove),
        ("[37, 43, 0]".to_owned(), ErrorKind::IllegalMove),
        ("(;GM[1]SZ[19])".to_owned(), ErrorKind::Unsupported),
        ("(;GM[Othello]TY[10];)".to_owned(), ErrorKind::Unsupported),
        ("f5".repeat(1 << 20), ErrorKind::TooLarge),
    ] {
        assert_eq!(read_all(&text).0[0].as_ref().unwrap_err().kind, kind, "{text:.80}");
    }
    assert_eq!(read_one(format!("{board}; D6:-127; F4:+64;")).scores.len(), 1);
}

/// The games and errors that damaged files have given.
#[derive(Default)]
pub struct Tally {
    games: Cell<u32>,
    errors: Cell<u32>,
}

impl Tally {
    /// Reads `bytes`, and checks that each game can be written and read again.
    pub fn read(&self, bytes: &[u8]) {
        for read in Reader::new(bytes, Rules::Othello) {
            let Ok(record) = read.inspect_err(|_| self.errors.update(|n| n + 1)) else { continue };
            self.games.update(|n| n + 1);
            let mut writer = Writer::new(Format::Jsonl, Vec::new());
            writer.write(&record).unwrap();
            assert_eq!(read_one(writer.finish().unwrap().0).game, record.game);
        }
    }

    pub fn assert_both_were_seen(&self, what: &str) {
        let (games, errors) = (self.games.get(), self.errors.get());
        assert!(games > 10 && errors > 10, "{what}: {games} games and {errors} errors");
    }
}
