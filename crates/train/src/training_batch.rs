//! The samples that the pattern network trains on, as plain batches for any other network.

use montano_core::{Board, SquareSet};
use montano_selfplay::{
    recipe::Recipe,
    targets::{PolicyTarget, Sample, Selection},
};

use crate::{Error, loader::Loader, validation::Validation};

/// Positions with their targets. Each is already turned by one of the eight symmetries.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TrainingBatch {
    /// The discs, as the mover sees them.
    pub boards: Vec<Board>,
    /// The squares that the policy chooses between.
    pub legal: Vec<SquareSet>,
    /// The policy's target for each square from a1 to h8.
    pub policies: Vec<[f32; 64]>,
    /// The value's target, in discs.
    pub values: Vec<f32>,
}

impl TrainingBatch {
    fn new(samples: &[Sample], target: &PolicyTarget) -> Self {
        let mut batch = Self::default();
        for sample in samples {
            let (shares, mut policy) = (target.of(sample), [0.0; 64]);
            shares.iter().for_each(|&(square, share)| policy[square.index()] = share);
            batch.boards.push(sample.board.transformed(sample.symmetry));
            batch.legal.push(shares.iter().map(|&(square, _)| square).collect());
            batch.policies.push(policy);
            batch.values.push(sample.value);
        }
        batch
    }

    /// The games that `data` holds out of training, in batches of up to `size` positions.
    ///
    /// # Errors
    /// If a shard cannot be read.
    pub fn held_out(data: Selection, recipe: &Recipe, size: usize) -> Result<Vec<Self>, Error> {
        let (samples, target) =
            (Validation::held_out(data, recipe)?.samples, PolicyTarget::new(&recipe.targets));
        Ok(samples.chunks(size.max(1)).map(|samples| Self::new(samples, &target)).collect())
    }
}

/// An endless series of shuffled batches of one size, with a recipe's targets. It takes each shard
/// once before any twice, and leaves the held-out games out.
pub struct Batches<'a> {
    loader: Loader<'a>,
    target: PolicyTarget,
    size: usize,
    waiting: Vec<Sample>,
}

impl<'a> Batches<'a> {
    /// `seed` decides the order of the samples and their symmetries.
    pub fn new(data: Selection<'a>, recipe: &'a Recipe, size: usize, seed: u64) -> Self {
        let (size, target) = (size.max(1), PolicyTarget::new(&recipe.targets));
        Self { loader: Loader::new(data, recipe, size, seed), target, size, waiting: Vec::new() }
    }

    /// The next batch.
    ///
    /// # Errors
    /// If a shard cannot be read, or none has a position.
    pub fn next_batch(&mut self) -> Result<TrainingBatch, Error> {
        while self.waiting.len() < self.size {
            self.waiting.extend(self.loader.next_samples()?.into_iter().flatten());
        }
        Ok(TrainingBatch::new(self.waiting.drain(..self.size).as_slice(), &self.target))
    }
}
