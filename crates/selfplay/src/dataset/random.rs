use montano_core::{Game, Rules, derive_seed};
use montano_formats::Record;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::dataset::Entry;

/// The game with this number, from 1, among those of a seed.
pub(crate) fn random_game(rules: Rules, seed: u64, number: u64) -> Entry {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(derive_seed(seed, number));
    let mut record = Record::from(Game::chosen(rules, 64, |position| {
        let squares = position.legal_squares();
        let square = squares.into_iter().nth(rng.random_range(0..squares.len().max(1)) as usize);
        square.map(Into::into).or_else(|| position.legal_moves().next())
    }));
    record.place.game = number;
    record.into()
}
