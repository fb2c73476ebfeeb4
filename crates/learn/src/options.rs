use std::{
    path::Path,
    sync::{Arc, atomic::AtomicBool},
};

use montano_core::Rules;
use montano_net::Model;
use montano_selfplay::recipe::{Overrides, Recipe};
use montano_train::{Device, Start, base_recipe};
use serde::{Deserialize, Serialize};

use super::remote::Workers;
use crate::Error;

/// How a [`Run`](crate::Run) begins. A run that is resumed keeps what it began with, and refuses
/// an option that says otherwise.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RunOptions {
    /// Decides everything in the run. 0 unless given.
    pub seed: Option<u64>,
    /// The rules of its games. Unless given, those of `start`, or else Othello.
    pub rules: Option<Rules>,
    /// A model to start from, in place of random weights. The network has its shape unless the
    /// recipe gives another. It then grows, or if it cannot, is distilled.
    pub start: Option<Arc<Model>>,
    /// Changes to the default recipe.
    pub recipe: Overrides,
    /// Where to train. A run does not keep this, and may go on with another.
    pub device: Device,
    /// The samples in a step, in place of the recipe's. A run does not keep this either, so that it
    /// can go on with a smaller batch on a device with less memory.
    pub batch: Option<usize>,
    /// For a [network of your own](crate::Run::with_network), the games of self-play whose leaves it
    /// gets in one call. 256 unless given.
    pub games_at_once: Option<usize>,
    /// A flag for another thread. Once it is set, a generation drops the games that are under way,
    /// where `progress` would wait for them.
    pub stop: Arc<AtomicBool>,
    /// Other machines to play the games on. They play the same games as this one.
    pub workers: Option<Arc<dyn Workers>>,
}

/// What a run keeps beside its recipe.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct RunConfig {
    pub seed: u64,
    pub rules: Rules,
    /// The fingerprint of the model that it started from.
    pub model: Option<u32>,
    pub start: Start,
}

impl RunOptions {
    /// What a new run begins with.
    pub(super) fn begin(&self) -> Result<(RunConfig, Recipe), Error> {
        let model = self.start.as_deref();
        let rules = self.rules.or(model.map(Model::rules)).unwrap_or_default();
        let recipe = self.recipe.apply(&base_recipe(model), rules)?;
        let (seed, start) = (self.seed.unwrap_or(0), Start::new(model, &recipe.network));
        Ok((RunConfig { seed, rules, model: model.map(Model::fingerprint), start }, recipe))
    }

    /// Checks that a run of the caller's own network can follow all that was given.
    pub(super) fn check_for_own_network(&self) -> Result<(), Error> {
        let reads = |key: &str| {
            let is_patterns = ["network.", "loss.", "optimiser.", "schedule.distil"]
                .iter()
                .any(|start| key.starts_with(start));
            key == "optimiser.batch" || !is_patterns
        };
        self.recipe.check_settings("learn with your own network", reads)?;
        let overlaps = self.begin()?.1.schedule.overlap;
        let given = [
            ("a model to start from", self.start.is_some()),
            ("other machines", self.workers.is_some()),
            ("schedule.overlap", overlaps),
        ];
        given
            .into_iter()
            .find(|&(_, is_given)| is_given)
            .map_or(Ok(()), |(what, _)| Err(Error::Unsupported(what)))
    }

    /// Checks that nothing that was given differs from what the run in `path` began with.
    pub(super) fn hold_to(
        &self,
        config: &RunConfig,
        recipe: &Recipe,
        path: &Path,
    ) -> Result<(), Error> {
        fn differs<T: PartialEq>(asked: Option<T>, began: Option<T>) -> bool {
            asked.is_some() && asked != began
        }
        let is_its_start =
            |given: &Model| config.model.is_some_and(|began| given.lineage().contains(&began));
        let differences = [
            ("seed", differs(self.seed, Some(config.seed))),
            ("rule set", differs(self.rules, Some(config.rules))),
            ("model", !self.start.as_deref().is_none_or(is_its_start)),
        ];
        if let Some((option, _)) = differences.into_iter().find(|(_, differs)| *differs) {
            return Err(Error::Conflict { run: path.to_owned(), option });
        }
        Ok(self.recipe.hold_to(recipe, config.rules, path)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_model_resumes_a_run_that_began_with_an_earlier_one() {
        let with = |model| RunOptions { start: Some(model), ..RunOptions::default() };
        let (built_in, other) = (with(montano_model::builtin()), with(Model::untrained().into()));
        let (config, recipe) = other.begin().unwrap();
        let resumes = |options: &RunOptions, model| {
            options.hold_to(&RunConfig { model, ..config }, &recipe, Path::new("run")).is_ok()
        };
        assert!(resumes(&built_in, Some(0xde99_d9f7)) && !resumes(&other, Some(0xde99_d9f7)));
        assert!(!resumes(&built_in, config.model) && !resumes(&built_in, None));
    }
}
