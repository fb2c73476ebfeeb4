//! A training round: the steps of `train`, or those of one generation of `learn`.

use std::{collections::VecDeque, mem::take};

use montano_selfplay::targets::Selection;

use crate::{
    Error, Loss,
    batch::{Batch, Batcher},
    loader::Loader,
    loss::PendingLoss,
    network::Network,
    trainer::{Passes, Trainer},
};

/// The steps between two updates of the EMA. The losses are read back as often.
const STEPS_PER_AVERAGE: u64 = 32;
/// Small batches are made several at a time, so that most steps have all the cores to themselves.
const PREFETCHED_SAMPLES: u64 = 8192;
/// The samples of each bucket on which a round checks that it has taught something.
const CHECKED_SAMPLES: usize = 128;

/// How a training round goes.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The round ends with the batch that reaches this many samples.
    pub samples: u64,
    /// The samples in a step.
    pub batch: usize,
    /// The learning rate at the start and at the end, as multiples of the usual one for the batch.
    pub rates: (f32, f32),
    /// The samples that the EMA looks back over.
    pub window: u64,
    /// Decides the order of the samples and their symmetries.
    pub seed: u64,
}

impl Plan {
    /// The learning rate after `done` samples.
    pub fn rate(&self, done: u64) -> f32 {
        let (first, last) = self.rates;
        first + (last - first) * (done as f32 / self.samples as f32)
    }
}

pub(crate) struct Round<'a> {
    plan: Plan,
    loader: Loader<'a>,
    batcher: Batcher,
    /// The batches that were made while earlier ones were trained on.
    prefetched: VecDeque<Batch>,
    done: u64,
}

impl<'a> Round<'a> {
    pub fn new(trainer: &Trainer<'a>, data: Selection<'a>, plan: Plan) -> Self {
        let Passes { recipe, layout, .. } = trainer.passes;
        let loader = Loader::new(data, recipe, plan.batch, plan.seed);
        Self {
            plan,
            loader,
            batcher: Batcher::new(recipe, layout),
            prefetched: VecDeque::new(),
            done: 0,
        }
    }

    /// The samples trained on so far.
    pub fn samples(&self) -> u64 {
        self.done
    }

    /// Trains until the round has had `goal` samples, and gives the loss of those steps.
    ///
    /// `progress` gets the samples so far before each step, and stops the round by returning false.
    pub fn train_until<'t>(
        &mut self,
        mut trainer: Trainer<'t>,
        goal: u64,
        progress: &(dyn Fn(u64) -> bool + Sync),
    ) -> Result<(Trainer<'t>, Loss), Error> {
        let Plan { batch: size, window, .. } = self.plan;
        let (mut total, mut pending) = (Loss::default(), Vec::new());
        while self.done < goal {
            if !progress(self.done) {
                return Err(Error::Stopped);
            }
            let batch = self.prefetched.pop_front().map_or_else(|| self.next_batch(), Ok)?;
            let rate = self.plan.rate(self.done);
            self.done += batch.samples();
            let loss;
            (trainer, loss) = if self.prefetched.is_empty() {
                let (stepped, made) =
                    rayon::join(|| trainer.step(batch, rate, size), || self.prefetch());
                made.map(|()| stepped)?
            } else {
                trainer.step(batch, rate, size)
            };
            pending.push(loss);

            if self.done >= goal || trainer.steps().is_multiple_of(STEPS_PER_AVERAGE) {
                let loss = PendingLoss::from_iter(take(&mut pending)).read();
                if !loss.total().is_finite() {
                    return Err(Error::Diverged(self.done));
                }
                trainer = trainer.update_average((loss.samples() as f32 / window as f32).min(1.0));
                total = total + loss;
            }
        }
        Ok((trainer, total))
    }

    fn next_batch(&mut self) -> Result<Batch, Error> {
        Ok(self.batcher.batch(&self.loader.next_samples()?))
    }

    fn prefetch(&mut self) -> Result<(), Error> {
        let mut ahead = 0;
        while ahead < PREFETCHED_SAMPLES.min(self.plan.samples.saturating_sub(self.done)) {
            let batch = self.next_batch()?;
            ahead += batch.samples().max(1);
            self.prefetched.push_back(batch);
        }
        Ok(())
    }

    /// Checks that `network` has learned something: that its value depends on the position.
    ///
    /// Steps that are too long push nearly every hidden unit out of its range. The loss then stays
    /// finite, and the policy may even improve, but each bucket's value is a constant.
    pub fn check(&self, trainer: &Trainer, network: &Network) -> Result<(), Error> {
        // A sound network's values soon vary nearly as much as their targets, but not at once.
        let min_share = 0.05 * (trainer.steps() as f32 / 200.0).min(1.0);
        let samples = self.loader.some_samples(CHECKED_SAMPLES);
        let (mut constant, mut judged) = (0, 0);
        for (samples, values) in samples.iter().zip(trainer.passes.values(network, &samples)) {
            let wanted = interquartile_range(samples.iter().map(|sample| sample.value).collect());
            if wanted >= 1.0 {
                judged += 1;
                constant += usize::from(interquartile_range(values) < min_share * wanted);
            }
        }
        if 2 * constant > judged { Err(Error::Collapsed) } else { Ok(()) }
    }
}

fn interquartile_range(mut numbers: Vec<f32>) -> f32 {
    numbers.sort_by(f32::total_cmp);
    let middle = &numbers[numbers.len() / 4..numbers.len() - numbers.len() / 4];
    middle.last().zip(middle.first()).map_or(0.0, |(last, first)| last - first)
}
