//! Batches from shards. Only a few shards are in memory at a time.

use std::path::PathBuf;

use montano_core::{Symmetry, derive_seed};
use montano_selfplay::{
    Shard,
    recipe::Recipe,
    targets::{Content, Sample, Selection, games_of},
};
use montano_store::{Cause, FileError};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::{Error, batch::nth_part};

/// The shards of a *chunk*, which are in memory together. A batch draws on all of them.
const SHARDS_PER_CHUNK: usize = 16;
/// The empty squares up to which `targets.last_moves` thins positions out.
const LAST_MOVES: u32 = 8;

/// An endless series of batches, which takes each shard once before any twice.
pub(crate) struct Loader<'a> {
    data: Selection<'a>,
    recipe: &'a Recipe,
    batch: usize,
    rng: Xoshiro256PlusPlus,
    /// The shards that this pass has still to load.
    unread: Vec<&'a PathBuf>,
    /// For each shard of the chunk and each bucket, its samples in random order.
    chunk: Vec<Vec<Vec<Sample>>>,
    /// The batches that the chunk makes, and how many of them have been taken.
    batches: usize,
    taken: usize,
}

impl<'a> Loader<'a> {
    pub fn new(data: Selection<'a>, recipe: &'a Recipe, batch: usize, seed: u64) -> Self {
        let rng = SeedableRng::seed_from_u64(seed);
        Self { data, recipe, batch, rng, unread: vec![], chunk: vec![], batches: 0, taken: 0 }
    }

    /// The samples of each bucket in the next batch: an equal part of every shard of the chunk.
    pub fn next_samples(&mut self) -> Result<Vec<Vec<Sample>>, Error> {
        let mut empty_chunks = 0;
        while self.taken == self.batches {
            // A pass may be under way, so only two whole ones show that there is nothing.
            if empty_chunks >= 2 * self.data.paths.len().div_ceil(SHARDS_PER_CHUNK) {
                return Err(FileError::new(
                    self.data.paths.first().cloned().unwrap_or_default(),
                    Cause::NoPositions,
                )
                .into());
            }
            self.load_chunk()?;
            empty_chunks += 1;
        }
        let of_bucket = |bucket: usize| {
            let shards = self.chunk.iter();
            let parts = shards.map(|buckets| nth_part(&buckets[bucket], self.taken, self.batches));
            parts.collect::<Vec<_>>().concat()
        };
        let buckets = (0..self.recipe.network.buckets).into_par_iter().map(of_bucket).collect();
        self.taken += 1;
        Ok(buckets)
    }

    /// For each bucket, up to `count` of the samples that are in memory.
    pub fn some_samples(&self, count: usize) -> Vec<Vec<Sample>> {
        let of_bucket = |bucket: usize| {
            self.chunk.iter().flat_map(|buckets| &buckets[bucket]).take(count).copied().collect()
        };
        (0..self.recipe.network.buckets).map(of_bucket).collect()
    }

    fn load_chunk(&mut self) -> Result<(), FileError> {
        if self.unread.is_empty() {
            self.unread.extend(self.data.paths);
            self.unread.shuffle(&mut self.rng);
        }
        // The chunks of a pass are nearly equal.
        let left = self.unread.len();
        let paths = self.unread.split_off(left - left.div_ceil(left.div_ceil(SHARDS_PER_CHUNK)));
        let (data, recipe, seed) = (self.data, self.recipe, self.rng.random());
        self.chunk.resize(paths.len(), vec![Vec::new(); recipe.network.buckets]);
        let tasks = self.chunk.par_iter_mut().zip(paths).enumerate().with_max_len(1);
        let loaded = tasks.map(|(index, (buckets, path))| {
            fill(buckets, &Shard::load(path)?, data, recipe, derive_seed(seed, index as u64));
            Ok(())
        });
        loaded.collect::<Vec<_>>().into_iter().collect::<Result<(), _>>()?;
        let samples: usize = self.chunk.iter().flatten().map(Vec::len).sum();
        (self.batches, self.taken) = (samples.div_ceil(self.batch), 0);
        Ok(())
    }
}

/// Replaces each bucket's samples with those that a shard has to train on, turned and shuffled.
fn fill(buckets: &mut [Vec<Sample>], shard: &Shard, data: Selection, recipe: &Recipe, seed: u64) {
    let (mut rng, mut plies) = (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new());
    buckets.iter_mut().for_each(Vec::clear);
    for game in games_of(shard).iter().filter(|game| !data.is_held_out(game)) {
        // Samples come last first, and a game always keeps its first position.
        let (mut left, is_whole) = (game.positions(), matches!(game.content, Content::Whole(..)));
        game.samples(&recipe.targets, &mut plies, |sample, _| {
            let symmetry = Symmetry::ALL[usize::from(rng.random::<u8>() % 8)];
            left -= 1;
            let is_late = is_whole && sample.empties() <= LAST_MOVES && left > 0;
            if !is_late || rng.random_bool(recipe.targets.last_moves) {
                buckets[recipe.network.bucket(sample.empties())]
                    .push(Sample { symmetry, ..sample });
            }
        });
    }
    buckets.iter_mut().for_each(|samples| samples.shuffle(&mut rng));
}
