use std::sync::{Arc, Mutex};

use montano_core::Position;
use montano_mcts::{Agent, Analysis, OutOfMemory, Settings};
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

    /// As [`new`](Self::new), and takes the memory for an agent on each thread of the pool now.
    ///
    /// # Errors
    /// If the system cannot supply it.
    pub fn try_new(model: Arc<Model>, settings: Settings) -> Result<Self, OutOfMemory> {
        let analyst = Self::new(model, settings);
        let agent = |_| Agent::try_new(analyst.model.clone(), analyst.settings);
        let agents = (0..rayon::current_num_threads()).map(agent).collect::<Result<_, _>>()?;
        Ok(Self { idle: Mutex::new(agents), ..analyst })
    }

    /// The result of `search`, one of the agent's methods, in each position.
    pub(crate) fn search(
        &self,
        positions: &[Position],
        search: fn(&mut Agent, &Position) -> Analysis,
    ) -> Vec<Analysis> {
        self.each(positions, search)
    }

    pub(crate) fn each<T: Sync>(
        &self,
        tasks: &[T],
        search: impl Fn(&mut Agent, &T) -> Analysis + Sync,
    ) -> Vec<Analysis> {
        let idle = || self.idle.lock().expect("no holder panics");
        let one = |task| {
            let waiting = idle().pop();
            let mut agent =
                waiting.unwrap_or_else(|| Agent::new(self.model.clone(), self.settings));
            agent.reset(self.settings.seed);
            let analysis = search(&mut agent, task);
            idle().push(agent);
            analysis
        };
        tasks.par_iter().with_max_len(1).map(one).collect()
    }
}
