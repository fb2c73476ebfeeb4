//! A file that is read in pieces gives what it gives whole.

use montano_core::{Game, Rules};
use montano_formats::{ErrorKind, Format, ReadError, Record, Tag, Writer, piece::Piece};

use crate::support::{DRAWN, barred_grid, game, read_all};

type Read = Vec<Result<Record, ReadError>>;

/// Games of many lengths, of which some are the same as the one before.
fn games() -> Vec<Game> {
    (0..120).map(|number| game(&DRAWN[..2 * (20 + number * 2 / 3 * 7 % 41)])).collect()
}

fn written(format: Format) -> Vec<u8> {
    let mut writer = Writer::new(format, Vec::new());
    for (number, game) in games().into_iter().enumerate() {
        let mut record = Record::from(game);
        record.tags.insert(Tag::Black, format!("Émile {}", number / 2));
        writer.write(&record).unwrap();
    }
    writer.finish().unwrap().0
}

fn each(text: impl Fn(usize, &Game) -> String) -> Vec<String> {
    games().iter().enumerate().map(|(number, game)| text(number, game)).collect()
}

/// The games, and the number of pieces.
fn in_pieces(file: &[u8], size: usize) -> (Read, usize) {
    let (mut read, mut head, mut from, mut games, mut lines) = (Vec::new(), Vec::new(), 0, 0, 0);
    for count in 1.. {
        let end = file.len().min(from + size - head.len());
        let (bytes, is_last) = ([&head, &file[from..end]].concat(), end == file.len());
        let (rules, encoding) = (Rules::Othello, None);
        let piece = Piece { bytes: &bytes, is_last, games, lines, rules, encoding };
        let Some(rest) = piece.read(|item| read.push(item)).1 else { return (read, count) };
        from += rest.from - head.len();
        (head, games, lines) = (bytes[..rest.head].to_vec(), rest.games, rest.lines);
    }
    unreachable!()
}

#[track_caller]
fn check(name: &str, file: &[u8]) {
    let whole = read_all(file).0;
    assert!(whole.iter().filter(|read| read.is_ok()).count() > 100, "{name}: {:?}", whole.first());
    for size in [file.len() / 7, file.len() / 5 + 1, file.len() - 1] {
        let (read, pieces) = in_pieces(file, size);
        assert!(pieces > 1, "{name} in pieces of {size}: {:?}", read.last());
        let differs = read.iter().zip(&whole).find(|(read, whole)| read != whole);
        assert_eq!((differs, read.len()), (None, whole.len()), "{name} in pieces of {size}");
    }
}

#[test]
fn every_written_format_with_any_line_ends_and_as_utf_16() {
    check("WTHOR", &written(Format::Wthor));
    for &format in Format::ALL.iter().filter(|&&format| format != Format::Wthor) {
        let text = String::from_utf8(written(format)).unwrap();
        check(&format!("{format}"), text.as_bytes());
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        check(&format!("{format}, CRLF"), windows.as_bytes());
        check(&format!("{format}, CR"), text.replace('\n', "\r").as_bytes());
        let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        check(&format!("{format}, UTF-16"), &wide);
    }
}

#[test]
fn tables_lists_grids_and_games_among_words() {
    let rows = each(|number, game| format!("A{number},B,{}\n", game.transcript()));
    check("CSV", format!("black,white,moves\n{}", rows.concat()).as_bytes());
    let objects =
        each(|at, game| format!(r#"{{"black":"A{at}","moves":"{}"}}"#, game.transcript()));
    check("a list on one line", format!("[{}]", objects.join(",")).as_bytes());
    check("a list", format!("[\n  {}\n]\n", objects.join(",\n  ")).as_bytes());
    let ggf = String::from_utf8(written(Format::Ggf)).unwrap();
    check("GGF on one line", ggf.replace('\n', "").as_bytes());
    check("grids", each(|_, game| barred_grid(game) + "\n").concat().as_bytes());
    let passages =
        each(|number, game| format!("Black: A{number}\nWhite: B\n{}\n\n", game.transcript()));
    check("passages", passages.concat().as_bytes());
}

#[test]
fn damaged_games_keep_their_places() {
    let lines = each(|at, game| if at % 11 == 5 { "f5a1".into() } else { game.transcript() });
    check("transcripts", lines.join("\n").as_bytes());
    let mut wthor = written(Format::Wthor);
    wthor[16 + 68 * 90 + 10] = 11;
    check("WTHOR", &wthor);
    check("WTHOR that is cut short", &wthor[..wthor.len() - 100]);
}

#[test]
fn a_file_that_cannot_go_on_ends_with_its_cause() {
    let text =
        [written(Format::Transcript), b"\0\n".to_vec(), written(Format::Transcript)].concat();
    assert_eq!(in_pieces(&text, text.len() / 5).0, read_all(&text).0);

    let long = format!("{DRAWN}\n(;GM[2]C[{}];B[f5])\n", "word ".repeat(1000));
    let (read, _) = in_pieces(long.as_bytes(), 2000);
    assert!(
        matches!(&read[..], [Ok(_), Err(error)] if error.kind == ErrorKind::TooLarge),
        "{read:?}"
    );
}
