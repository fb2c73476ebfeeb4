//! Shards on disk, read a few at a time.

use std::path::{Path, PathBuf};

use montano_core::{Symmetry, derive_seed};
use montano_recipe::Recipe;
use montano_selfplay::{Shard, shard_paths};
use montano_store::FileError;
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::{
    Error,
    sample::{Sample, is_held_out, lone_samples, samples},
};

/// The shards in memory at a time. A batch draws on all of them.
pub(crate) const SHARDS_PER_CHUNK: usize = 16;
/// The empty squares up to which `targets.last_moves` thins positions out.
const LAST_MOVES: u32 = 8;

/// Shards that have been checked and counted. It holds their paths, not their games.
#[derive(Clone, Debug)]
pub struct Dataset {
    pub(crate) paths: Vec<PathBuf>,
    pub(crate) games: u64,
    /// The positions to train on.
    pub(crate) positions: u64,
}

impl Dataset {
    /// Reads through every shard in and below `sources`.
    ///
    /// `on_bad` is given each shard that cannot be read. It returns `Ok` to go on without it, or
    /// the error to stop: pass `Err` to accept none.
    ///
    /// # Errors
    /// Those of `on_bad`, a directory that cannot be read, or no positions to train on.
    pub fn open(
        sources: &[impl AsRef<Path>],
        mut on_bad: impl FnMut(FileError) -> Result<(), FileError>,
    ) -> Result<Self, Error> {
        let mut paths = Vec::new();
        for source in sources {
            paths.extend(shard_paths(source.as_ref())?);
        }
        let count = |path: &PathBuf| -> Result<(u64, u64), FileError> {
            let shard = Shard::load(path)?;
            let trained_on = shard.games().iter().filter(|game| !is_held_out(game));
            let in_games: u64 = trained_on.map(|game| game.positions()).sum();
            Ok((shard.games().len() as u64, in_games + lone_samples(&shard, false).count() as u64))
        };
        let counts: Vec<_> = paths.par_iter().map(count).collect();
        let mut dataset = Self { paths: Vec::new(), games: 0, positions: 0 };
        for (path, count) in paths.into_iter().zip(counts) {
            match count {
                Ok((games, positions)) => {
                    dataset.paths.push(path);
                    dataset.games += games;
                    dataset.positions += positions;
                }
                Err(error) => on_bad(error)?,
            }
        }
        if dataset.positions == 0 {
            return Err(Error::NoData(
                sources.first().map(|path| path.as_ref().into()).unwrap_or_default(),
            ));
        }
        Ok(dataset)
    }
}

/// The training samples of a few shards, shuffled, and sorted by head.
#[derive(Default)]
pub(crate) struct Chunk {
    shards: Vec<Vec<Vec<Sample>>>,
}

impl Chunk {
    /// Replaces its samples with those of other shards.
    pub fn load(
        &mut self,
        paths: &[&PathBuf],
        recipe: &Recipe,
        seed: u64,
    ) -> Result<(), FileError> {
        self.shards.resize(paths.len(), vec![Vec::new(); recipe.network.heads]);
        let tasks = self.shards.par_iter_mut().zip(paths).enumerate().with_max_len(1);
        let loaded = tasks.map(|(index, (heads, path))| {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(derive_seed(seed, index as u64));
            let (shard, mut plies) = (Shard::load(path)?, Vec::new());
            heads.iter_mut().for_each(Vec::clear);
            for game in shard.games().iter().filter(|game| !is_held_out(game)) {
                // Counting from the end, so that a game always keeps its first position.
                let mut left = game.positions();
                samples(game, &recipe.targets, &mut plies, |sample, _| {
                    let symmetry = Symmetry::ALL[usize::from(rng.random::<u8>() % 8)];
                    left -= 1;
                    let is_late = sample.empties() <= LAST_MOVES && left > 0;
                    if !is_late || rng.random_bool(recipe.targets.last_moves) {
                        let head = recipe.network.head(sample.empties());
                        heads[head].push(Sample { symmetry, ..sample });
                    }
                });
            }
            for (sample, _) in lone_samples(&shard, false) {
                let symmetry = Symmetry::ALL[usize::from(rng.random::<u8>() % 8)];
                heads[recipe.network.head(sample.empties())].push(Sample { symmetry, ..sample });
            }
            heads.iter_mut().for_each(|samples| samples.shuffle(&mut rng));
            Ok(())
        });
        loaded.collect::<Vec<_>>().into_iter().collect()
    }

    pub fn len(&self) -> usize {
        self.shards.iter().flatten().map(Vec::len).sum()
    }

    /// Writes each head's samples in batch `index` of `batches`: an equal part of every shard.
    pub fn write_batch(&self, index: usize, batches: usize, heads: &mut [Vec<Sample>]) {
        for (head, batch) in heads.iter_mut().enumerate() {
            batch.clear();
            for samples in self.shards.iter().map(|heads| &heads[head]) {
                let [first, end] = [index, index + 1].map(|at| samples.len() * at / batches);
                batch.extend_from_slice(&samples[first..end]);
            }
        }
    }
}
