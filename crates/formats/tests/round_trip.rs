//! Seeded properties of every reader and writer.

use montano_core::{Game, Margin, Rules};
use montano_formats::{
    Annotation, Ending, Format, GameResult, Reader, Record, Tag, WriteError, Writer, Written,
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;

const PIECES: [&str; 19] = [
    "]", "[", "\"", "\\", "(;", ";)", "{", "}", "\n", "#", "é", "”", "白", " ", "f5", "<b>", "=",
    "\"]", "\0",
];

fn random_record(rng: &mut Rng) -> Record {
    let rules = *[
        Rules::Othello,
        Rules::Othello,
        Rules::Othello,
        Rules::Classic,
        Rules::ClassicFreePlacement,
    ]
    .choose(rng)
    .unwrap();
    let mut game =
        Game::chosen(rules, rng.random_range(0..90), |position| position.legal_moves().choose(rng));
    if rules == Rules::Othello && rng.random_bool(0.3) {
        let rest: Vec<_> = game.plies().skip(rng.random_range(0..40)).collect();
        game = Game::from_position(rest.first().map_or(game.position(), |ply| ply.0));
        rest.into_iter().for_each(|(_, played)| game.play(played).unwrap());
    }
    let mut record = Record::from(game);
    for tag in [Tag::Black, Tag::White, Tag::Event, Tag::Site, Tag::Date] {
        let middle: String =
            (0..rng.random_range(0..4)).map(|_| *PIECES.choose(rng).unwrap()).collect();
        record.tags.insert(tag, format!("a{middle}z"));
    }
    if rng.random_bool(0.3) {
        let ending =
            *[Ending::Resignation, Ending::Timeout, Ending::Agreement].choose(rng).unwrap();
        record.result =
            Some(GameResult { ending, ..Margin::new(2 * rng.random_range(-32..=32)).into() });
    }
    let noted = |_| Annotation {
        evaluation: Some(rng.random_range(-64.0..64.0)),
        seconds: rng.random::<bool>().then_some(0.25),
    };
    record.annotations = (0..record.game.moves().len() / 2).map(noted).collect();
    record
}

fn write(format: Format, records: &[Record]) -> Result<(Vec<u8>, Written), WriteError> {
    let mut writer = Writer::new(format, Vec::new());
    records.iter().try_for_each(|record| writer.write(record))?;
    Ok(writer.finish()?)
}

#[test]
fn a_game_comes_back_whole_or_its_loss_is_reported() {
    let mut rng = Rng::seed_from_u64(1);
    for _ in 0..400 {
        let record = random_record(&mut rng);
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
    }
}

#[test]
fn a_damaged_file_gives_legal_games_or_errors() {
    let mut rng = Rng::seed_from_u64(2);
    for &format in Format::ALL {
        let (mut games, mut errors) = (0, 0);
        for _ in 0..1500 {
            let Ok((mut bytes, _)) = write(format, &[random_record(&mut rng)]) else { continue };
            for _ in 0..rng.random_range(1..4) {
                let at = rng.random_range(0..=bytes.len());
                let end = (at + rng.random_range(0..3)).min(bytes.len());
                let piece = if rng.random() {
                    PIECES.choose(&mut rng).unwrap().as_bytes().to_vec()
                } else {
                    vec![rng.random()]
                };
                bytes.splice(at..end, piece);
            }
            for read in Reader::new(&bytes[..], Rules::Othello) {
                let Ok(record) = read.inspect_err(|_| errors += 1) else { continue };
                games += 1;
                let (again, _) = write(Format::Jsonl, std::slice::from_ref(&record)).unwrap();
                assert_eq!(
                    Reader::new(&again[..], Rules::Othello).next().unwrap().unwrap().game,
                    record.game
                );
            }
        }
        assert!(games > 10 && errors > 10, "{format}: {games} games and {errors} errors");
    }
}
