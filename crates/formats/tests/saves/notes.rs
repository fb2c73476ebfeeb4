//! Variations and comments, in PGN and SGF.

use std::collections::BTreeMap;

use montano_core::{Game, Move, Rules};
use montano_formats::{Format, Notes, NotesError, Reader, Record, Variation, WriteError, Writer};

use crate::support::*;

const PIECES: [&str; 17] = [
    "]",
    "[Event \"a\"]",
    "\"",
    "\\",
    "(;",
    ")",
    "{",
    "}",
    "\n",
    "\n\n  ",
    ";",
    "%",
    "白",
    " ",
    "f5",
    "<b>",
    "32-32",
];

fn noted(text: &str) -> (Record, String) {
    let mut reader = Reader::new(text.as_bytes(), Rules::Othello).with_notes();
    let records: Vec<_> = reader.by_ref().collect();
    let [Ok(record)] = &records[..] else { panic!("{text}\n{records:?}") };
    (record.clone(), reader.take_warnings().join("\n"))
}

fn written(format: Format, record: &Record) -> Result<(String, Vec<&'static str>), WriteError> {
    let mut writer = Writer::new(format, Vec::new());
    writer.write(record)?;
    let (bytes, written) = writer.finish()?;
    Ok((String::from_utf8(bytes).unwrap(), written.losses.into_keys().collect()))
}

/// The transcript of each position, by its number.
fn transcripts(record: &Record) -> Vec<String> {
    let own = record.game.transcript();
    let others = record.notes.games(&record.game).unwrap();
    let own = (0..=own.len() / 2).map(|ply| own[..2 * ply].to_owned());
    own.chain(others.iter().map(Game::transcript)).collect()
}

/// For each position, its moves in order and its comment, whatever its number is.
fn outline(record: &Record) -> BTreeMap<String, (Vec<String>, Option<String>)> {
    let mut all = BTreeMap::<_, (Vec<_>, _)>::new();
    for (at, line) in transcripts(record).into_iter().enumerate() {
        if let Some(before) = line.len().checked_sub(2) {
            all.get_mut(&line[..before]).unwrap().0.push(line[before..].to_owned());
        }
        all.insert(line, (Vec::new(), record.notes.comments.get(&at).cloned()));
    }
    all
}

fn any_noted() -> impl Strategy<Value = Record> {
    let rules = select(&[Rules::Othello, Rules::Othello, Rules::Classic][..]);
    let games = (rules, select(&[0, 1, 9, 56, 64][..]))
        .prop_flat_map(|(rules, discs)| any_game(rules, discs));
    let lines = vec((any::<Index>(), vec(any::<Index>(), 1..9)), 0..12);
    let text = vec(select(&PIECES[..]), 1..5).prop_map(|pieces| format!("{}z", pieces.concat()));
    (games, lines, vec((any::<Index>(), text), 0..6)).prop_map(|(game, lines, comments)| {
        let mut record = Record::from(game);
        for (from, picks) in lines {
            let known = transcripts(&record);
            let from = from.index(known.len());
            let mut game =
                Game::from_transcript(record.game.start().rules(), &known[from]).unwrap();
            let moves = picks.iter().map_while(|pick| {
                let _ = game.play(Move::Pass);
                let legal: Vec<_> = game.position().legal_squares().into_iter().collect();
                let square = (!legal.is_empty()).then(|| *pick.get(&legal))?;
                game.play(square.into()).unwrap();
                (!known.contains(&game.transcript())).then_some(square)
            });
            record.notes.variations.push(Variation { from, moves: moves.collect() });
            record.notes.variations.retain(|each| !each.moves.is_empty());
        }
        let count = transcripts(&record).len();
        let comments =
            comments.into_iter().map(|(at, text)| (at.index(count), text.trim().to_owned()));
        record.notes.comments = comments.collect();
        record
    })
}

#[test]
fn a_tree_and_its_comments_come_back_whole() {
    proptest!(cases(300), |(record in any_noted())| {
        for format in [Format::Pgn, Format::Sgf] {
            let (text, losses) = written(format, &record).unwrap();
            let (echo, warnings) = noted(&text);
            prop_assert_eq!(outline(&echo), outline(&record), "{}", text);
            prop_assert_eq!(echo.game.transcript(), record.game.transcript(), "{}", text);
            prop_assert_eq!((losses, warnings), (vec![], String::new()), "{}", text);
            let plain = read_one(&text);
            prop_assert_eq!((plain.game, plain.notes), (echo.game, Notes::default()));
        }
    });
}

#[test]
fn notes_are_read_and_written_as_other_programs_have_them() {
    let pgn = "[Event \"?\"]\r\n\r\n{Before} 1. F5 $1 d6!? ; sound\r\n\
        ({Also} 1... f6 2. e6 (2. d3 {rare}) f4) (1... f4) 2. c3 *\r\n";
    let sgf = "(;GM[2]GC[Before];B[fe](;C[sound]W[df];B[cc])\n\
        (;W[ff]C[Also](;B[ef];W[fd])(;B[dc]C[ra\\\nre]))(;W[fd]))";
    let record = noted(pgn).0;
    assert_eq!(outline(&record), outline(&noted(sgf).0));
    assert_eq!(outline(&record)["f5"].0, ["d6", "f6", "f4"]);
    assert_eq!(
        written(Format::Pgn, &record).unwrap().0.split_once("\n\n").unwrap().1.replace('\n', " "),
        "{ Before } 1. f5 d6 { sound } (1... f6 { Also } 2. e6 (2. d3 { rare }) 2... f4) \
         (1... f4) 2. c3 *  "
    );
    let sgf = written(Format::Sgf, &record).unwrap().0.replace('\n', "");
    let nodes = "C[Before];B[fe](;W[df]C[sound];B[cc])(;W[ff]C[Also](;B[ef];W[fd])(;B[dc]C[rare]))(;W[fd]))";
    assert!(sgf.ends_with(nodes), "{sgf}");
    assert_eq!(written(Format::Ggf, &record).unwrap().1, ["comments", "glyphs", "variations"]);
}

#[test]
fn a_damaged_variation_is_cut_there_and_named() {
    let pgn = "[Event \"?\"]\n1. f5 d6\n(1... f6 2. a1 {lost} (2. e6) f4)\n(1... f4 2. oops) 2. c3 {kept} *";
    let (record, warnings) = noted(pgn);
    assert_eq!(transcripts(&record)[3..], ["f5d6c3", "f5f6", "f5f4"]);
    assert_eq!(record.notes.comments, [(3, "kept".to_owned())].into());
    assert!(
        warnings.starts_with("line 3: in a side line, ") && warnings.contains("a1"),
        "{warnings}"
    );
    assert!(warnings.contains("line 4: \"oops\" is not a move"), "{warnings}");

    let (record, warnings) = noted("(;GM[2];B[fe](;W[df])(;AB[aa];W[ff]))");
    assert!(record.notes.is_empty() && warnings.contains("AB[aa]"), "{warnings}");
}

#[test]
fn notes_past_a_limit_are_left_out_in_reading_and_refused_in_writing() {
    fn all_lines(game: &Game, depth: u32) -> String {
        let branch = |played: Move| {
            let mut next = game.clone();
            next.play(played).unwrap();
            let side = ["B", "W"][game.moves().len() % 2];
            format!("(;{side}[{played}]{})", all_lines(&next, depth - 1))
        };
        game.position().legal_moves().filter(|_| depth > 0).map(branch).collect()
    }
    let long = "é".repeat(Notes::MAX_CHARACTERS);
    let (mut record, warnings) =
        noted(&format!("(;GM[2]C[{long}]C[x]{})", all_lines(&game(""), 6)));
    assert_eq!(transcripts(&record).len(), 7 + Notes::MAX_MOVES);
    assert_eq!(record.notes.comments[&0], long);
    assert_eq!(warnings.lines().count(), 2, "{warnings}");
    assert!(written(Format::Pgn, &record).is_ok());

    let refusal = |record: &Record| match written(Format::Sgf, record) {
        Err(WriteError::Notes(error)) => error,
        other => panic!("{other:?}"),
    };
    record.notes.comments.insert(1, "x".to_owned());
    assert_eq!(refusal(&record), NotesError::TooMuchText);
    record.notes.variations.push(Variation { from: 9999, moves: squares(&game("f5")) });
    assert_eq!(refusal(&record), NotesError::TooManyMoves);
    record.notes.variations.drain(..record.notes.variations.len() - 1);
    assert_eq!(refusal(&record), NotesError::NoPosition(9999));
}
