use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use montano_core::Position;
use montano_net::Model;
use rayon::prelude::*;

use crate::{Agent, Analysis, Book, OutOfMemory, Settings};

/// Searches many positions on the current rayon pool, each on one thread and from nothing, so
/// that a budget in simulations gives the same results on any number of threads.
pub struct Analyst {
    model: Arc<Model>,
    settings: Settings,
    book: Option<Arc<Book>>,
    idle: Mutex<Vec<Agent>>,
    stop: Arc<AtomicBool>,
}

impl Analyst {
    /// An analyst whose agents have these settings.
    pub fn new(model: Arc<Model>, mut settings: Settings) -> Self {
        settings.threads = 1;
        Self { model, settings, book: None, idle: Mutex::default(), stop: Arc::default() }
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

    /// Gives its agents a [book](Agent::with_book).
    #[must_use]
    pub fn with_book(self, book: Option<Arc<Book>>) -> Self {
        Self { book, ..self }
    }

    /// Once `flag` is set, searches end at once. A review that was under way then means nothing.
    #[must_use]
    pub fn with_interrupter(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: flag, ..self }
    }

    /// The result of `search`, one of the agent's methods, in each position; or after an
    /// interruption, in those before the first that it cut short.
    pub fn search(
        &self,
        positions: &[Position],
        search: fn(&mut Agent, &Position) -> Analysis,
    ) -> Vec<Analysis> {
        let whole = |agent: &mut Agent, position: &Position| {
            Some(search(agent, position)).filter(|_| !self.stop.load(Relaxed))
        };
        self.each(positions, whole).into_iter().map_while(|analysis| analysis).collect()
    }

    /// The result of `search` for each task, in order. Each search gets an agent that has been reset.
    pub fn each<T: Sync, R: Send>(
        &self,
        tasks: &[T],
        search: impl Fn(&mut Agent, &T) -> R + Sync,
    ) -> Vec<R> {
        let idle = || self.idle.lock().expect("no holder panics");
        let one = |task| {
            let waiting = idle().pop();
            let agent = waiting.unwrap_or_else(|| Agent::new(self.model.clone(), self.settings));
            let mut agent = agent.with_interrupter(self.stop.clone()).with_book(self.book.clone());
            agent.reset(self.settings.seed);
            let analysis = search(&mut agent, task);
            idle().push(agent);
            analysis
        };
        tasks.par_iter().with_max_len(1).map(one).collect()
    }
}
