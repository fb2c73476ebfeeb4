use std::sync::Arc;

use montano_core::Rules;
use montano_net::Model;
use serde::{Deserialize, Serialize};

use super::remote::Workers;
use crate::Device;

/// How a [`Run`](crate::Run) begins. A run that is resumed keeps what it began with, and refuses
/// an option that says otherwise.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RunOptions {
    /// Decides everything in the run. 0 unless given.
    pub seed: Option<u64>,
    /// The rules of its games. Othello unless given.
    pub rules: Option<Rules>,
    /// The games of every generation, in place of a number that grows.
    pub games: Option<u64>,
    /// The simulations for each move, in place of a number that grows.
    pub sims: Option<u64>,
    /// A model to start from, in place of random weights.
    pub start: Option<Arc<Model>>,
    /// Where to train. A run does not keep this, and may go on with another.
    pub device: Device,
    /// Other machines to play the games on. They play the same games as this one.
    #[doc(hidden)]
    pub workers: Option<Arc<dyn Workers>>,
}

/// The options as a run stores them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Terms {
    pub seed: u64,
    pub rules: Rules,
    pub games: Option<u64>,
    pub sims: Option<u64>,
    /// The fingerprint of the model that it started from.
    pub start: Option<u32>,
}

impl RunOptions {
    pub(super) fn terms(&self) -> Terms {
        Terms {
            seed: self.seed.unwrap_or(0),
            rules: self.rules.unwrap_or_default(),
            games: self.games,
            sims: self.sims,
            start: self.start.as_deref().map(Model::fingerprint),
        }
    }

    /// The first option that was given and differs from a run's.
    pub(super) fn conflict_with(&self, run: &Terms) -> Option<&'static str> {
        let asked = self.terms();
        let differences = [
            ("seed", self.seed.is_some() && asked.seed != run.seed),
            ("rule set", self.rules.is_some() && asked.rules != run.rules),
            ("number of games", asked.games.is_some() && asked.games != run.games),
            ("number of simulations", asked.sims.is_some() && asked.sims != run.sims),
            ("model", asked.start.is_some() && asked.start != run.start),
        ];
        differences.into_iter().find_map(|(option, differs)| differs.then_some(option))
    }
}
