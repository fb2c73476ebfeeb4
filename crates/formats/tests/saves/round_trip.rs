//! Seeded properties of every reader and writer.

use montano_core::{Game, Margin, Rules};
use montano_formats::{
    Annotation, Ending, Format, GameResult, Reader, Record, Tag, WriteError, Writer, Written,
};
use proptest::option;

use crate::{damage::Tally, support::*};

const PIECES: [&str; 19] = [
    "]", "[", "\"", "\\", "(;", ";)", "{", "}", "\n", "#", "é", "”", "白", " ", "f5", "<b>", "=",
    "\"]", "\0",
];

fn any_played() -> impl Strategy<Value = Game> {
    let rules = prop_oneof![
        3 => Just(Rules::Othello),
        1 => Just(Rules::Classic),
        1 => Just(Rules::ClassicFreePlacement),
    ];
    let games = (rules, 0..90_u32).prop_flat_map(|(rules, discs)| any_game(rules, discs));
    (games, option::weighted(0.3, 0..40_usize)).prop_map(|(game, skipped)| {
        let Some(skipped) = skipped.filter(|_| game.start().rules() == Rules::Othello) else {
            return game;
        };
        let rest: Vec<_> = game.plies().skip(skipped).collect();
        let mut part = Game::from_position(rest.first().map_or(game.position(), |ply| ply.0));
        rest.into_iter().for_each(|(_, played)| part.play(played).unwrap());
        part
    })
}

fn any_record() -> impl Strategy<Value = Record> {
    let name = vec(select(&PIECES[..]), 0..4).prop_map(|pieces| format!("a{}z", pieces.concat()));
    let endings = select(&[Ending::Resignation, Ending::Timeout, Ending::Agreement][..]);
    let result = (endings, -32..=32)
        .prop_map(|(ending, half)| GameResult { ending, ..Margin::new(2 * half).into() });
    let noted = (-64.0..64.0_f32, option::of(Just(0.25)))
        .prop_map(|(margin, seconds)| Annotation { evaluation: Some(margin), seconds });
    let parts = (any_played(), vec(name, 5), option::weighted(0.3, result), vec(noted, 40));
    parts.prop_map(|(game, names, result, mut annotations)| {
        annotations.truncate(game.moves().len() / 2);
        let mut record = Record::from(game);
        let tags = [Tag::Black, Tag::White, Tag::Event, Tag::Site, Tag::Date];
        record.tags = tags.into_iter().zip(names).collect();
        (record.result, record.annotations) = (result, annotations);
        record
    })
}

fn write(format: Format, records: &[Record]) -> Result<(Vec<u8>, Written), WriteError> {
    let mut writer = Writer::new(format, Vec::new());
    records.iter().try_for_each(|record| writer.write(record))?;
    Ok(writer.finish()?)
}

#[test]
fn a_game_comes_back_whole_or_its_loss_is_reported() {
    proptest!(cases(400), |(record in any_record())| {
        let rules = record.game.start().rules();
        for &format in Format::ALL {
            // Twice, so that a name cannot hide by swallowing what follows it.
            let Ok((bytes, written)) = write(format, &[record.clone(), record.clone()]) else {
                assert!(record.is_set_up() || rules != Rules::Othello);
                assert!(![Format::Jsonl, Format::Pgn, Format::Sgf].contains(&format));
                continue;
            };
            let assumed = if format == Format::Transcript { rules } else { Rules::Othello };
            let copies: Vec<Record> =
                Reader::new(&bytes[..], assumed).map(Result::unwrap).collect();
            let ([_, copy], text) = (&copies[..], String::from_utf8_lossy(&bytes)) else {
                panic!("{format}: {copies:?}")
            };
            if format == Format::Obf {
                assert_eq!(copy.game.position(), record.game.position());
                continue;
            }
            assert_eq!(
                (copy.game.start(), copy.game.transcript()),
                (record.game.start(), record.game.transcript()),
                "{text}"
            );
            let kept = |aspect| !written.losses.contains_key(aspect);
            assert!(format != Format::Jsonl || written.losses.is_empty(), "{text}");
            assert!(
                format != Format::Ggf || kept("evaluations and times") && kept("recorded results"),
                "{text}"
            );
            assert!(format != Format::Pgn || kept("recorded results"), "{text}");
            if format != Format::Wthor {
                assert_eq!(
                    kept("names"),
                    [Tag::Black, Tag::White].iter().all(|&tag| copy.tag(tag) == record.tag(tag))
                );
            }
            let printable = !record.tags.values().any(|text| text.contains(char::is_control));
            assert!(
                ![Format::Pgn, Format::Sgf].contains(&format)
                    || !printable
                    || copy.tags == record.tags,
                "{text}"
            );
        }
    });
}

#[test]
fn a_damaged_file_gives_legal_games_or_errors() {
    let marks = select(&PIECES[..]).prop_map(|piece| piece.as_bytes().to_vec());
    let edits = vec((any::<Index>(), 0..3_usize, prop_oneof![marks, vec(any::<u8>(), 1)]), 1..4);
    for &format in Format::ALL {
        let tally = Tally::default();
        proptest!(cases(1500), |(record in any_record(), edits in &edits)| {
            let Ok((mut bytes, _)) = write(format, &[record]) else { return Ok(()) };
            for (at, length, piece) in edits {
                let at = at.index(bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + length), piece);
            }
            tally.read(&bytes);
        });
        tally.assert_both_were_seen(format.extension());
    }
}
