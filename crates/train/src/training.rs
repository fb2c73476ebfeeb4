//! Training one model on a fixed set of shards.

use std::sync::Arc;

use montano_core::Rules;
use montano_net::Model;
use montano_recipe::{Overrides, Recipe};
use montano_selfplay::{Series, generate_by};
use montano_store::FileError;

use crate::{
    Dataset, Device, Error, Loss,
    fast::Trainer,
    optimiser::USUAL_BATCH,
    start::{Start, base_recipe, first_weights},
    trainer::Plan,
    validation::Validation,
};

/// The simulations for each move of the games that a model is distilled through.
const DISTIL_SIMS: u64 = 8;

/// How to train on a [`Dataset`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Training {
    /// Decides the first weights, the order of the samples and their symmetries.
    pub seed: u64,
    /// The passes over the data.
    pub epochs: f64,
    /// The samples in a step, in place of the recipe's.
    pub batch: Option<usize>,
    /// The learning rate, as a multiple of the usual one for the batch. It falls to zero over the training.
    pub rate: f32,
    /// A model to start from, in place of random weights. The network has its shape unless the
    /// recipe gives another. It then grows, or if it cannot, is distilled.
    pub start: Option<Arc<Model>>,
    /// Where to train.
    pub device: Device,
    /// Changes to the default recipe.
    pub recipe: Overrides,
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
            recipe: Overrides::default(),
        }
    }
}

impl Training {
    /// The recipe that it trains by.
    ///
    /// # Errors
    /// If the network would be too large.
    pub fn whole_recipe(&self) -> Result<Recipe, Error> {
        let base = base_recipe(self.start.as_deref());
        Ok(self.recipe.without_openings().apply(&base, Rules::Othello)?)
    }

    /// Trains a model. Memory does not grow with the data.
    ///
    /// `go_on` is told the samples so far and the samples in all, and stops the training by
    /// saying no.
    ///
    /// # Errors
    /// If the recipe cannot be used, a shard cannot be read, the loss is not finite, the device
    /// fails, or `go_on` says no.
    pub fn run(
        &self,
        data: &Dataset,
        go_on: &(dyn Fn(u64, u64) -> bool + Sync),
    ) -> Result<Trained, Error> {
        let (recipe, start) = (&self.whole_recipe()?, self.start.as_deref());
        let mut trainer = Trainer::new(&first_weights(start, &recipe.network, self.seed));
        if let Some(teacher) = &self.start
            && Start::new(start, &recipe.network) == Start::Distilled
        {
            self.distil(&mut trainer, teacher, recipe, go_on)?;
        }
        let (samples, loss) = self.fit(&mut trainer, data, recipe, go_on)?;

        let mut provenance = start.map(Model::provenance).unwrap_or_default();
        provenance.seed = self.seed;
        provenance.games = provenance.games.saturating_add(data.games);
        provenance.samples = provenance.samples.saturating_add(samples);
        let held_out = Validation::load(&data.paths, recipe)?;
        let model = held_out.export(&trainer, provenance);
        Ok(Trained { model, samples, loss, validation: held_out.loss(&trainer) })
    }

    fn fit(
        &self,
        trainer: &mut Trainer,
        data: &Dataset,
        recipe: &Recipe,
        go_on: &(dyn Fn(u64, u64) -> bool + Sync),
    ) -> Result<(u64, Loss), Error> {
        let samples = ((data.positions as f64 * self.epochs) as u64).max(1);
        // Small data gets small batches, so that it has steps enough.
        let chosen = (samples / 4000).clamp(256, USUAL_BATCH as u64);
        let batch = self.batch.unwrap_or(recipe.optimiser.batch.unwrap_or(chosen) as usize).max(1);
        let (rates, horizon) = ((self.rate, 0.0), (samples / 50).max(1));
        let plan = Plan { recipe, samples, batch, rates, horizon, seed: self.seed };
        self.device.train(trainer, &data.paths, plan, &|done| go_on(done, samples))
    }

    /// Trains at the full rate on games that `teacher` plays for the purpose.
    fn distil(
        &self,
        trainer: &mut Trainer,
        teacher: &Arc<Model>,
        recipe: &Recipe,
        go_on: &(dyn Fn(u64, u64) -> bool + Sync),
    ) -> Result<(), Error> {
        let folder =
            tempfile::tempdir().map_err(|error| FileError::new(std::env::temp_dir(), error))?;
        let (series, games) = (Series::new(!self.seed, DISTIL_SIMS), recipe.schedule.distil_games);
        let played =
            generate_by(recipe, folder.path(), teacher, series, games, &|done| go_on(done, games))?;
        if played.games < games {
            return Err(Error::Stopped);
        }
        let lesson = Self { seed: self.seed, device: self.device.clone(), ..Self::default() };
        lesson.fit(trainer, &Dataset::open(&[folder.path()], Err)?, recipe, go_on).map(drop)
    }
}
