//! The weights in training, and passes over shards.

use std::path::PathBuf;

use montano_core::derive_seed;
use montano_net::weights::Weights;
use rand::{SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    Error, Loss,
    dataset::{Chunk, SHARDS_PER_CHUNK},
    descent::Descent,
    sample::Sample,
    step::{self, HeadMoments},
};

/// The largest batch that is chosen unasked.
pub(crate) const USUAL_BATCH: usize = 2048;
/// The usual learning rate of the table.
pub(crate) const TABLE_RATE: f32 = 0.0025;
/// Those of a head's layers. No input is negative, so a step moves all the weights of a hidden unit
/// the same way, and larger steps throw units out of their range.
pub(crate) const LAYER_RATES: [f32; 4] = [0.0015, 0.002, 0.006, 0.006];
/// The first steps rise to the full rate, while Adam's estimates are poor.
const WARM_UP_STEPS: f32 = 20.0;
/// The steps between two updates of the average.
const AVERAGE_EVERY: u64 = 32;

/// How one stretch of training goes.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    /// It ends with the batch that reaches this many samples.
    pub samples: u64,
    pub batch: usize,
    /// The learning rate at its start and at its end, as multiples of the usual one.
    pub rates: (f32, f32),
    /// The samples that the average looks back over.
    pub horizon: u64,
    pub seed: u64,
}

/// All that a later step depends on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trainer {
    weights: Weights,
    /// A moving average of `weights`. It has less of the last batches' noise, and is what plays.
    average: Weights,
    descent: Descent,
    head_moments: [HeadMoments; montano_net::shape::PHASES],
    steps: u64,
}

impl Trainer {
    pub fn new(weights: Weights) -> Self {
        let (average, descent) = (weights.clone(), Descent::new());
        Self { weights, average, descent, head_moments: Default::default(), steps: 0 }
    }

    pub fn average(&self) -> &Weights {
        &self.average
    }

    pub fn has_right_shape(&self) -> bool {
        let mut heads = self.head_moments.iter().zip(&self.weights.heads);
        self.weights.has_right_shape()
            && self.average.has_right_shape()
            && self.descent.has_right_shape()
            && heads.all(|(moments, layers)| moments.fits(layers))
    }

    /// Trains on shards drawn from `paths`, each once before any twice. Returns the samples
    /// trained on, and the loss on the last quarter of them.
    ///
    /// `go_on` is told the samples so far before each batch.
    pub fn train(
        &mut self,
        paths: &[PathBuf],
        stretch: Stretch,
        go_on: &dyn Fn(u64) -> bool,
    ) -> Result<(u64, Loss), Error> {
        train(self, paths, stretch, go_on)
    }

    /// The weights and their average, for a learner that trains a copy of them.
    pub fn weights_mut(&mut self) -> [&mut Weights; 2] {
        [&mut self.weights, &mut self.average]
    }
}

/// What a stretch of training drives: a [`Trainer`], or its weights on another device.
pub(crate) trait Learner {
    /// Learns from one batch.
    fn step(&mut self, samples_of: &(dyn Fn(usize) -> Vec<Sample> + Sync), rate: f32) -> Loss;
    /// Moves the average a `share` of the way to the weights.
    fn blend(&mut self, share: f32);
    /// The batches so far.
    fn steps(&self) -> u64;
    /// Whether the average is free of infinities and NaNs.
    fn is_finite(&self) -> bool;
}

/// [`Trainer::train`] for any learner.
pub(crate) fn train(
    learner: &mut impl Learner,
    paths: &[PathBuf],
    stretch: Stretch,
    go_on: &dyn Fn(u64) -> bool,
) -> Result<(u64, Loss), Error> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(stretch.seed);
    let mut order: Vec<&PathBuf> = paths.iter().collect();
    let per_chunk = paths.len().div_ceil(paths.len().div_ceil(SHARDS_PER_CHUNK).max(1)).max(1);
    let (mut done, mut averaged, mut late) = (0, 0, Loss::default());
    loop {
        let before = done;
        order.shuffle(&mut rng);
        for shards in order.chunks(per_chunk) {
            let chunk = Chunk::load(shards, derive_seed(stretch.seed, done))?;
            let batches = chunk.len().div_ceil(stretch.batch);
            for index in 0..batches {
                if !go_on(done) {
                    return Err(Error::Stopped);
                }
                let progress = done as f32 / stretch.samples as f32;
                let rate = stretch.rates.0 + (stretch.rates.1 - stretch.rates.0) * progress;
                let loss = learner.step(&|phase| chunk.batch(index, batches, phase), rate);
                done += loss.samples();
                let finished = done >= stretch.samples;
                if finished || learner.steps().is_multiple_of(AVERAGE_EVERY) {
                    learner.blend((done - averaged) as f32 / stretch.horizon as f32);
                    averaged = done;
                }
                if !loss.total().is_finite() || finished && !learner.is_finite() {
                    return Err(Error::Diverged(done));
                }
                if done >= stretch.samples - stretch.samples / 4 {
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

/// The share of the learning rate for the step that follows `steps` others.
pub(crate) fn warm_up(steps: u64) -> f32 {
    ((steps as f32 + 1.0) / WARM_UP_STEPS).min(1.0)
}

impl Learner for Trainer {
    /// One batch. Each phase is a task, with its own head; then each feature is one, with its
    /// own rows. No two tasks add to one number, so threads do not change the result.
    fn step(&mut self, samples_of: &(dyn Fn(usize) -> Vec<Sample> + Sync), rate: f32) -> Loss {
        let Weights { table, heads } = &mut self.weights;
        let rate = rate * warm_up(self.steps);
        let phases = heads.par_iter_mut().zip(&mut self.head_moments).enumerate().with_max_len(1);
        let (losses, parts): (Vec<_>, Vec<_>) = phases
            .filter_map(|(phase, (layers, moments))| {
                let samples = Some(samples_of(phase)).filter(|samples| !samples.is_empty())?;
                let backward = step::backward(table, layers, &samples);
                moments.update(layers, backward.head, rate);
                Some((backward.loss, backward.sums))
            })
            .unzip();
        self.steps += 1;
        self.descent.update(table, &parts, rate * TABLE_RATE, self.steps);
        losses.into_iter().sum()
    }

    fn steps(&self) -> u64 {
        self.steps
    }

    fn is_finite(&self) -> bool {
        self.average.is_finite()
    }

    fn blend(&mut self, share: f32) {
        let share = share.min(1.0);
        let blend = |average: &mut [f32], weights: &[f32]| {
            for (average, weight) in average.iter_mut().zip(weights) {
                *average += share * (weight - *average);
            }
        };
        let pieces =
            self.average.table.par_chunks_mut(1 << 16).zip(self.weights.table.par_chunks(1 << 16));
        pieces.for_each(|(average, weights)| blend(average, weights));
        let layers =
            self.average.heads.iter_mut().flatten().zip(self.weights.heads.iter().flatten());
        for (average, layer) in layers {
            blend(&mut average.weights, &layer.weights);
            blend(&mut average.biases, &layer.biases);
        }
    }
}
