//! Each format's own way to write a date, a clock and a komi, and to encode a name.

use montano_core::{Color, Rules};
use montano_formats::{Encoding, Format, Reader, Record, Tag, Writer};

use crate::support::*;

/// The text, and whether anything was lost.
fn write(format: Format, record: &Record) -> (String, bool) {
    let mut writer = Writer::new(format, Vec::new());
    writer.write(record).unwrap();
    let (bytes, written) = writer.finish().unwrap();
    (String::from_utf8(bytes).unwrap(), !written.losses.is_empty())
}

#[test]
fn a_tag_is_written_in_the_form_of_its_format() {
    for (format, tag, text, expected, is_lost) in [
        (Format::Sgf, Tag::Date, "2021.03.11", "DT[2021-03-11]", false),
        (Format::Sgf, Tag::Date, "2021.??.??", "DT[2021]", false),
        (Format::Sgf, Tag::Date, "2021年3月1日", "DT[2021-03-01]", false),
        (Format::Sgf, Tag::Date, "25/03/2021", "DT[2021-03-25]", false),
        (Format::Sgf, Tag::Date, "2021-03-11,12", "DT[2021-03-11,12]", false),
        (Format::Sgf, Tag::Date, "2003.12.15_12:33:18.MST", "DT[2003-12-15]", true),
        (Format::Sgf, Tag::Date, "1000000000", "DT[2001-09-09]", true),
        (Format::Sgf, Tag::Date, "Fri Jan 02 09:30:00 2026", "DT[2026-01-02]", true),
        (Format::Sgf, Tag::Date, "01/02/2021", "SZ[8]XD[01/02/2021]AB", false),
        (Format::Sgf, Tag::TimeControl, "15:00", "TM[900]", false),
        (Format::Sgf, Tag::TimeControl, "120", "TM[120]", false),
        (Format::Sgf, Tag::TimeControl, "05:00//02:00", "TM[300]", true),
        (Format::Sgf, Tag::TimeControl, "300+5", "TM[300]", true),
        (Format::Sgf, Tag::TimeControl, "blitz", "SZ[8]XT[blitz]AB", false),
        (Format::Ggf, Tag::TimeControl, "300+5", "TI[05:00/00:05]", false),
        (Format::Ggf, Tag::Komi, "0.0", "[Othello]TY[8]", false),
        (Format::Ggf, Tag::Komi, "-1.5", "KM[-1.5]TY[8k]", false),
    ] {
        let mut record = Record::default();
        record.tags.insert(tag, text.to_owned());
        let (written, lost) = write(format, &record);
        assert!(written.contains(expected) && lost == is_lost, "{text}: {written} {lost}");
    }
}

#[test]
fn each_side_keeps_its_own_clock() {
    let record = read_one("(;GM[Othello]TB[10:00]TW[1:00];)");
    for format in [Format::Ggf, Format::Pgn, Format::Jsonl] {
        let copy = read_one(write(format, &record).0);
        assert_eq!(
            [Tag::TimeControl, Tag::WhiteTimeControl].map(|tag| copy.tag(tag)),
            [Some("10:00"), Some("1:00")]
        );
    }
    assert!(write(Format::Sgf, &record).1);
}

#[test]
fn a_named_encoding_decodes_every_format() {
    // The second byte of the Japanese name is a backslash.
    for (encoding, bytes, name) in [
        ("Shift_JIS", &b"\x94\x5c"[..], "能"),
        ("cp1251", b"\xde\xe3", "Юг"),
        ("utf-8", b"\xc3\xa9", "é"),
    ] {
        for (before, after) in [
            ("[Black \"", "\"]\n1. f5"),
            ("(;GM[2]PB[", "];B[f5])"),
            ("black,moves\n", ",f5"),
            ("f5\nBlack: ", ""),
            ("{\"moves\": \"f5\", \"black\": \"", "\"}"),
        ] {
            let file = [before.as_bytes(), bytes, after.as_bytes()].concat();
            let mut reader =
                Reader::new(&file[..], Rules::Othello).encoding(Some(encoding.parse().unwrap()));
            assert_eq!(reader.next().unwrap().unwrap().player(Color::Black), Some(name));
        }
    }
    assert!("klingon".parse::<Encoding>().unwrap_err().to_string().contains("\"klingon\" is not"));
}
