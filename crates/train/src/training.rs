//! Training one model on a fixed set of shards.

use std::sync::Arc;

use montano_net::{Model, weights::Weights};

use crate::{
    Dataset, Device, Error, Loss,
    trainer::{Stretch, Trainer, USUAL_BATCH},
    validation::Validation,
};

/// How to train on a [`Dataset`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Training {
    /// Decides the first weights, the order of the samples and their symmetries.
    pub seed: u64,
    /// The passes over the data.
    pub epochs: f64,
    /// The samples in a step. Without it, small data gets small batches, so that it has steps
    /// enough.
    pub batch: Option<usize>,
    /// The learning rate, as a multiple of the usual one for the batch. It falls to zero over the training.
    pub rate: f32,
    /// A model to start from, in place of random weights.
    pub start: Option<Arc<Model>>,
    /// Where to train.
    pub device: Device,
}

/// The result of a [`Training`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trained {
    /// The model.
    pub model: Model,
    /// The samples trained on.
    pub samples: u64,
    /// The loss on the last quarter of them.
    pub loss: Loss,
    /// The loss on games that were held out. One game is too few to hold any out.
    pub validation: Option<Loss>,
}

impl Default for Training {
    fn default() -> Self {
        Self {
            seed: 0,
            epochs: 3.0,
            batch: None,
            rate: 1.0,
            start: None,
            device: Device::default(),
        }
    }
}

impl Training {
    /// Trains a model. Memory does not grow with the data.
    ///
    /// `go_on` is told the samples so far and the samples in all, and stops the training by
    /// saying no.
    ///
    /// # Errors
    /// If a shard cannot be read, the loss is not finite, the device fails, or `go_on` says no.
    pub fn run(
        &self,
        data: &Dataset,
        go_on: &(dyn Fn(u64, u64) -> bool + Sync),
    ) -> Result<Trained, Error> {
        let samples = ((data.positions as f64 * self.epochs) as u64).max(1);
        let chosen = (samples / 4000).clamp(256, USUAL_BATCH as u64) as usize;
        let batch = self.batch.unwrap_or(chosen).max(1);
        let stretch = Stretch {
            samples,
            batch,
            // Fewer steps must be longer ones.
            rates: (self.rate * (batch as f32 / USUAL_BATCH as f32).clamp(1.0, 4.0), 0.0),
            horizon: (samples / 50).max(1),
            seed: self.seed,
        };
        let start = self.start.as_deref();
        let mut trainer =
            Trainer::new(start.map_or_else(|| Weights::random(self.seed), Model::to_weights));
        let (samples, loss) =
            self.device.train(&mut trainer, &data.paths, stretch, &|done| go_on(done, samples))?;

        let mut provenance = start.map(Model::provenance).unwrap_or_default();
        provenance.seed = self.seed;
        provenance.games = provenance.games.saturating_add(data.games);
        provenance.samples = provenance.samples.saturating_add(samples);
        let held_out = Validation::load(&data.paths)?;
        let model = held_out.export(trainer.average(), provenance);
        Ok(Trained { model, samples, loss, validation: held_out.loss(trainer.average()) })
    }
}
