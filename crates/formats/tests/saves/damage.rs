//! The fuzz targets' seeds, with seeded damage.

use montano_core::Rules;
use montano_formats::{Format, Reader, Writer};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::support::*;

const PIECES: [&str; 24] = [
    "\n", "\n\n", " ", "\t", "|", ",", ";", ":", "\"", "[", "]", "{", "}", "(", "#", "-", "0", "8",
    "255", "f5", "é", "黒", "手", "●",
];

#[test]
fn a_damaged_save_gives_legal_games_or_errors() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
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
        let (mut games, mut errors) = (0, 0);
        for _ in 0..2000 {
            let mut text = seed.clone();
            for _ in 0..rng.random_range(1..6) {
                let at = rng.random_range(0..=text.len());
                let end = (at + rng.random_range(0..4)).min(text.len());
                text.splice(at..end, PIECES.choose(&mut rng).unwrap().chars());
            }
            for read in Reader::new(String::from_iter(text).as_bytes(), Rules::Othello) {
                let Ok(record) = read.inspect_err(|_| errors += 1) else { continue };
                games += 1;
                let mut writer = Writer::new(Format::Jsonl, Vec::new());
                writer.write(&record).unwrap();
                assert_eq!(read_one(writer.finish().unwrap().0).game, record.game);
            }
        }
        assert!(games > 10 && errors > 10, "{target}: {games} games and {errors} errors");
    }
}
