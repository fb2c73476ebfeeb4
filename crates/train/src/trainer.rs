//! Passes over shards.

use std::path::PathBuf;

use montano_core::derive_seed;
use montano_recipe::Recipe;
use rand::{SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{
    Error, Loss,
    dataset::{Chunk, SHARDS_PER_CHUNK},
    optimiser::{for_batch, warm_up},
    sample::Sample,
};

/// The steps between two updates of the average.
const AVERAGE_EVERY: u64 = 32;

/// How one spell of training goes.
#[derive(Clone, Copy)]
pub(crate) struct Plan<'a> {
    pub recipe: &'a Recipe,
    /// It ends with the batch that reaches this many samples.
    pub samples: u64,
    pub batch: usize,
    /// The learning rate at its start and at its end, as multiples of the usual one for the batch.
    pub rates: (f32, f32),
    /// The samples that the average looks back over.
    pub horizon: u64,
    pub seed: u64,
}

/// What training drives: the weights in training, on some device.
pub(crate) trait Learner {
    /// Learns from one batch, given as the samples of each head.
    fn step(&mut self, heads: &[Vec<Sample>], rate: f32) -> Loss;
    /// Moves the average a `share` of the way to the weights.
    fn blend(&mut self, share: f32);
    /// The batches so far.
    fn steps(&self) -> u64;
    /// Whether the average is free of infinities and NaNs.
    fn is_finite(&self) -> bool;
}

/// Trains on shards drawn from `paths`, each once before any twice. Returns the samples trained
/// on, and the loss on the last quarter of them.
///
/// `go_on` is told the samples so far before each batch.
pub(crate) fn train(
    learner: &mut impl Learner,
    paths: &[PathBuf],
    plan: Plan,
    go_on: &dyn Fn(u64) -> bool,
) -> Result<(u64, Loss), Error> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(plan.seed);
    let mut order: Vec<&PathBuf> = paths.iter().collect();
    let per_chunk = paths.len().div_ceil(paths.len().div_ceil(SHARDS_PER_CHUNK).max(1)).max(1);
    let (mut done, mut averaged, mut late) = (0, 0, Loss::default());
    let (mut chunk, mut batch) = (Chunk::default(), vec![Vec::new(); plan.recipe.network.heads]);
    loop {
        let before = done;
        order.shuffle(&mut rng);
        for shards in order.chunks(per_chunk) {
            chunk.load(shards, plan.recipe, derive_seed(plan.seed, done))?;
            let batches = chunk.len().div_ceil(plan.batch);
            for index in 0..batches {
                if !go_on(done) {
                    return Err(Error::Stopped);
                }
                let progress = done as f32 / plan.samples as f32;
                let rate = plan.rates.0 + (plan.rates.1 - plan.rates.0) * progress;
                chunk.write_batch(index, batches, &mut batch);
                let loss =
                    learner.step(&batch, rate * for_batch(plan.batch) * warm_up(learner.steps()));
                done += loss.samples();
                let finished = done >= plan.samples;
                if finished || learner.steps().is_multiple_of(AVERAGE_EVERY) {
                    learner.blend(((done - averaged) as f32 / plan.horizon as f32).min(1.0));
                    averaged = done;
                }
                if !loss.total().is_finite() || finished && !learner.is_finite() {
                    return Err(Error::Diverged(done));
                }
                if done >= plan.samples - plan.samples / 4 {
                    late = late + loss;
                }
                if finished {
                    return Ok((done, late));
                }
            }
        }
        if done == before {
            return Err(Error::NoData(paths.first().cloned().unwrap_or_default()));
        }
    }
}
