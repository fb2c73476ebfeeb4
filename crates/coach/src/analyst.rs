use std::sync::{Arc, Mutex};

use montano_core::Position;
use montano_mcts::{Agent, Analysis, Settings};
use montano_net::Model;
use rayon::prelude::*;

/// Searches many positions on the current rayon pool, each on one thread and from nothing, so
/// that a budget in simulations gives the same results on any number of threads.
pub struct Analyst {
    model: Arc<Model>,
    settings: Settings,
    idle: Mutex<Vec<Agent>>,
}

impl Analyst {
    /// An analyst whose agents have these settings.
    pub fn new(model: Arc<Model>, mut settings: Settings) -> Self {
        settings.threads = 1;
        Self { model, settings, idle: Mutex::default() }
    }

    /// The result of `search`, one of the agent's methods, in each position.
    pub(crate) fn search(
        &self,
        positions: &[Position],
        search: fn(&mut Agent, &Position) -> Analysis,
    ) -> Vec<Analysis> {
        let idle = || self.idle.lock().expect("no holder panics");
        let one = |position| {
            let waiting = idle().pop();
            let mut agent =
                waiting.unwrap_or_else(|| Agent::new(self.model.clone(), self.settings));
            agent.reset(self.settings.seed);
            let analysis = search(&mut agent, position);
            idle().push(agent);
            analysis
        };
        positions.par_iter().with_max_len(1).map(one).collect()
    }
}
