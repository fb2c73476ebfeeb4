//! Training one model on a fixed set of shards.

use std::sync::Arc;

use montano_core::Rules;
use montano_net::{Model, Provenance, TrainingData};
use montano_selfplay::{
    Control, Series, generate,
    recipe::{Overrides, Recipe},
    targets::{ShardSet, merge},
};
use montano_store::FileError;

use crate::{
    Device, Error, Loss, Start,
    network::Network,
    round::{Plan, Round},
    start::{base_recipe, first_weights, origin},
    state::{Parameters, State},
    validation::Validation,
};

/// The simulations for each move of the games that a model is distilled through.
const DISTIL_SIMS: u64 = 8;

/// How to train on a [`ShardSet`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Training {
    /// Decides the first weights, the order of the samples and their symmetries.
    pub seed: u64,
    /// The passes over the data. The model is that of the one with the lowest validation loss.
    pub epochs: f64,
    /// The learning rate, as a multiple of the usual one for the batch. It falls to zero over the training.
    pub rate: f32,
    /// A model to start from, in place of random weights. The network has its shape unless the
    /// recipe gives another. It then grows, or if it cannot, is distilled.
    pub start: Option<Arc<Model>>,
    /// Where to train.
    pub device: Device,
    /// Changes to the default recipe.
    pub recipe: Overrides,
    /// The rules that the model is for. They are those of its games unless given, and must be
    /// given if those are mixed.
    pub rules: Option<Rules>,
    /// Games to validate on, in place of those that the data holds out.
    pub validation: Option<ShardSet>,
}

/// The result of a [`Training`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trained {
    /// The model.
    pub model: Model,
    /// The samples trained on.
    pub samples: u64,
    /// The training loss of the model's epoch.
    pub loss: Loss,
    /// The model's loss on games that it was not trained on. One game is too few to hold any out.
    pub validation: Option<Loss>,
    /// Every epoch, in order.
    pub epochs: Vec<Epoch>,
    /// The number of the model's epoch, from 1.
    pub best_epoch: usize,
    /// How the network came from the model that it was given.
    pub start: Start,
}

/// One pass over the data.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Epoch {
    /// The mean loss of its steps.
    pub loss: Loss,
    /// The loss at its end, on games that are not trained on.
    pub validation: Option<Loss>,
}

impl Default for Training {
    fn default() -> Self {
        Self {
            seed: 0,
            epochs: 3.0,
            rate: 1.0,
            start: None,
            device: Device::default(),
            recipe: Overrides::default(),
            rules: None,
            validation: None,
        }
    }
}

impl Training {
    /// The recipe that it trains by.
    ///
    /// # Errors
    /// If the network would be too large, or a key was set that this training does not read.
    pub fn whole_recipe(&self) -> Result<Recipe, Error> {
        let start = self.start.as_deref();
        let recipe = self.recipe.without_openings().apply(&base_recipe(start), Rules::Othello)?;
        let distils = Start::new(start, &recipe.network) == Start::Distilled;
        self.recipe.check_settings("train", |key| match key.split_once('.') {
            Some(("optimiser", "average") | ("selfplay", "sims" | "exact" | "openings")) => false,
            Some(("network" | "targets" | "loss" | "optimiser", _)) => true,
            Some(("selfplay", _) | ("schedule", "distil_games")) => distils,
            _ => false,
        })?;
        Ok(recipe)
    }

    /// Trains a model. Memory does not grow with the data.
    ///
    /// `progress` gets the samples so far and the samples in all, and stops the training by
    /// saying no.
    ///
    /// # Errors
    /// If the recipe cannot be used, a shard cannot be read, the games' rules are mixed, the loss
    /// is not finite, the network learns nothing, the device fails, or `progress` returns false.
    pub fn run(
        &self,
        data: &ShardSet,
        progress: &(dyn Fn(u64, u64) -> bool + Sync),
    ) -> Result<Trained, Error> {
        self.run_and_report(data, progress, &|_, _| ())
    }

    /// [`run`](Self::run), which also tells `report` of each epoch and its number as it ends.
    ///
    /// # Errors
    /// As [`run`](Self::run).
    pub fn run_and_report(
        &self,
        data: &ShardSet,
        progress: &(dyn Fn(u64, u64) -> bool + Sync),
        report: &(dyn Fn(usize, &Epoch) + Sync),
    ) -> Result<Trained, Error> {
        let (recipe, parent) = (self.whole_recipe()?, self.start.as_deref());
        let rules = match (self.rules, data.rules()) {
            (None, &[one, other, ..]) => return Err(Error::MixedRules(one, other)),
            (given, found) => given.or(found.first().copied()).unwrap_or_default(),
        };
        let start = Start::new(parent, &recipe.network);
        let (mut provenance, mut trained_on) = start.inherited(parent);
        merge(&mut trained_on, &data.counts.listed);
        let validation = self.validation_set(data, &trained_on, &recipe)?;

        let mut state = State::new(&first_weights(parent, &recipe.network, self.seed));
        if let Some(teacher) = self.start.as_ref().filter(|_| start == Start::Distilled) {
            (state, provenance) = self.distil(&state, teacher, rules, &recipe, progress)?;
        }
        let (epochs, best_epoch, weights) =
            self.fit(&state, data, &validation, &recipe, progress, report)?;
        drop(state);

        let samples_of = |epochs: &[Epoch]| epochs.iter().map(|epoch| epoch.loss.samples()).sum();
        provenance.seed = self.seed;
        provenance.games = provenance.games.saturating_add(data.counts.games);
        provenance.samples = provenance.samples.saturating_add(samples_of(&epochs[..best_epoch]));
        let origin = origin(rules, &recipe, parent.map(Model::fingerprint), trained_on);
        let model = validation.export(&weights.to_weights(&recipe.network), provenance);
        let Epoch { loss, validation } = epochs[best_epoch - 1];
        let (model, samples) = (model.with_origin(origin), samples_of(&epochs));
        Ok(Trained { model, samples, loss, validation, epochs, best_epoch, start })
    }

    fn validation_set(
        &self,
        data: &ShardSet,
        trained_on: &TrainingData,
        recipe: &Recipe,
    ) -> Result<Validation, Error> {
        let Some(set) = &self.validation else {
            return Ok(Validation::held_out(data.selection(), recipe)?);
        };
        let validation = Validation::separate(set, trained_on, recipe)?;
        if validation.samples().is_empty() {
            return Err(Error::NoValidation(set.paths[0].clone()));
        }
        Ok(validation)
    }

    /// Trains for all epochs. Gives them, and the number and the weights of the best.
    fn fit(
        &self,
        state: &State,
        data: &ShardSet,
        validation: &Validation,
        recipe: &Recipe,
        progress: &(dyn Fn(u64, u64) -> bool + Sync),
        report: &(dyn Fn(usize, &Epoch) + Sync),
    ) -> Result<(Vec<Epoch>, usize, Parameters), Error> {
        let plan = self.plan(data, recipe, self.epochs, self.rate);
        self.device.run(state, recipe, plan.batch, |mut trainer| {
            let mut round = Round::new(&trainer, data.selection(), plan);
            let (mut epochs, mut best) = (Vec::new(), None::<(f64, usize, Network)>);
            while round.samples() < plan.samples {
                let goal = (epochs.len() as u64 + 1) * data.counts.positions;
                let goal = goal.clamp(round.samples() + 1, plan.samples);
                let loss;
                (trainer, loss) =
                    round.train_until(trainer, goal, &|done| progress(done, plan.samples))?;
                let epoch = Epoch { loss, validation: validation.loss(&trainer) };
                epochs.push(epoch);
                report(epochs.len(), &epoch);
                // Without any validation, the last epoch is the best.
                let measured = epoch.validation.map_or(0.0, |loss| loss.total());
                if best.as_ref().is_none_or(|&(lowest, ..)| measured <= lowest) {
                    best = Some((measured, epochs.len(), trainer.average().clone()));
                }
            }
            let (_, number, network) = best.expect("a plan has a sample");
            round.check(&trainer, &network)?;
            drop(trainer);
            let weights = network.into_parameters();
            if !weights.is_finite() {
                return Err(Error::Diverged(round.samples()));
            }
            Ok((epochs, number, weights))
        })
    }

    fn plan(&self, data: &ShardSet, recipe: &Recipe, epochs: f64, rate: f32) -> Plan {
        let samples = ((data.counts.positions as f64 * epochs) as u64).max(1);
        // Small data gets small batches, so that it has steps enough. But each step has a cost of its
        // own, and more of them than this give no lower a loss.
        let steps = (1.6 * (samples as f64).sqrt()).clamp(1600.0, 4000.0) as u64;
        let chosen = (samples / steps).clamp(256, self.device.max_auto_batch() as u64);
        let batch = (recipe.optimiser.batch.unwrap_or(chosen) as usize).max(1);
        Plan { samples, batch, rates: (rate, 0.0), window: (samples / 50).max(1), seed: self.seed }
    }

    /// Trains at the full rate on games that `teacher` plays for the purpose.
    fn distil(
        &self,
        state: &State,
        teacher: &Arc<Model>,
        rules: Rules,
        recipe: &Recipe,
        progress: &(dyn Fn(u64, u64) -> bool + Sync),
    ) -> Result<(State, Provenance), Error> {
        let folder =
            tempfile::tempdir().map_err(|error| FileError::new(std::env::temp_dir(), error))?;
        let (mut series, games) =
            (Series::new(!self.seed, DISTIL_SIMS), recipe.schedule.distil_games);
        series.rules = rules;
        let control = Control { progress: &|done| progress(done, games), ..Control::default() };
        let played = generate(recipe, folder.path(), teacher, series, games, control)?;
        if played.games < games {
            return Err(Error::Stopped);
        }
        let (data, usual) = (ShardSet::open(&[folder.path()], Err)?, Self::default());
        let plan = self.plan(&data, recipe, usual.epochs, usual.rate);
        self.device.run(state, recipe, plan.batch, |trainer| {
            let mut round = Round::new(&trainer, data.selection(), plan);
            let (trainer, _) =
                round.train_until(trainer, plan.samples, &|done| progress(done, plan.samples))?;
            let mut learned = Provenance::default();
            (learned.games, learned.samples) = (games, round.samples());
            Ok((trainer.into_state(), learned))
        })
    }
}
