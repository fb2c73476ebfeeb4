//! Shards on disk, read a few at a time.

use std::path::{Path, PathBuf};

use montano_core::{Symmetry, derive_seed};
use montano_net::shape::{PHASES, phase};
use montano_selfplay::{Shard, shard_paths};
use montano_store::FileError;
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::{
    Error,
    sample::{Sample, is_held_out, samples},
};

/// The shards in memory at a time. A batch draws on all of them.
pub(crate) const SHARDS_PER_CHUNK: usize = 16;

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
            Ok((shard.games().len() as u64, trained_on.map(|game| game.positions()).sum()))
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

/// The training samples of a few shards, shuffled, and sorted by phase.
pub(crate) struct Chunk {
    shards: Vec<[Vec<Sample>; PHASES]>,
}

impl Chunk {
    pub fn load(paths: &[&PathBuf], seed: u64) -> Result<Self, FileError> {
        let load = |(index, path): (usize, &&PathBuf)| {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(derive_seed(seed, index as u64));
            let (shard, mut plies) = (Shard::load(path)?, Vec::new());
            let mut phases: [Vec<Sample>; PHASES] =
                std::array::from_fn(|_| Vec::with_capacity(10 * shard.games().len()));
            for game in shard.games().iter().filter(|game| !is_held_out(game)) {
                samples(game, &mut plies, |sample, _| {
                    let symmetry = Symmetry::ALL[usize::from(rng.random::<u8>() % 8)];
                    phases[phase(sample.board.empty_squares().len())]
                        .push(Sample { symmetry, ..sample });
                });
            }
            phases.iter_mut().for_each(|samples| samples.shuffle(&mut rng));
            Ok(phases)
        };
        Ok(Self { shards: paths.par_iter().enumerate().map(load).collect::<Result<_, _>>()? })
    }

    pub fn len(&self) -> usize {
        self.shards.iter().flatten().map(Vec::len).sum()
    }

    /// The samples of one phase in batch `index` of `batches`: an equal slice of every shard.
    pub fn batch(&self, index: usize, batches: usize, phase: usize) -> Vec<Sample> {
        let slices = self.shards.iter().map(|phases| {
            let samples = &phases[phase];
            &samples[samples.len() * index / batches..samples.len() * (index + 1) / batches]
        });
        slices.collect::<Vec<_>>().concat()
    }
}
