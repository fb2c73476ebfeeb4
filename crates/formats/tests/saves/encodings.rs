//! Text is decoded as it is stated to be, and never by a guess.

use montano_core::Rules;
use montano_formats::{ErrorKind, Reader};

use crate::support::*;

const SHIFT_JIS: &[u8] = b"(;GM[2]PB[\x8f\\]\nCA[Shift_JIS];B[fe]C[\x94\\];W[df])";

#[test]
fn an_sgf_is_read_as_it_declares() {
    let record = read_one(SHIFT_JIS);
    assert_eq!((names(&record)[0], &*record.game.transcript()), (Some("十"), "f5d6"));
    assert_eq!(names(&read_one("\u{feff}(;GM[2]CA[Shift_JIS]PB[十];B[fe])"))[0], Some("十"));
    refuses("(;GM[2]CA[ISO-8859-1]PB[Zoë];B[fe])", "valid as UTF-8 too");
    let mixed = [b"(;GM[2]CA[latin1]PB[Zo\xeb];B[fe])", "(;GM[2]CA[UTF-8]PB[é])".as_bytes()];
    let (read, _) = read_all(mixed.concat());
    assert_eq!(names(read[0].as_ref().unwrap())[0], Some("Zoë"));
    assert_eq!(read[1].as_ref().unwrap_err().kind, ErrorKind::Encoding);
}

#[test]
fn bytes_that_are_not_valid_name_their_line_and_the_option() {
    let pgn = b"[Event \"x\"]\n[Black \"\xde\xe3\"]\n1. f5 *";
    refuses(pgn, "line 2 is not valid UTF-8");
    refuses(pgn, "--encoding");
    refuses(b"f\x005\x00", "--encoding utf-16le");
    let read =
        |name: &str| Reader::new(&pgn[..], Rules::Othello).encoding(name.parse().ok()).next();
    assert_eq!(names(&read("windows-1251").unwrap().unwrap())[0], Some("Юг"));
    assert_eq!(read("shift_jis").unwrap().unwrap_err().kind, ErrorKind::Encoding);
}
