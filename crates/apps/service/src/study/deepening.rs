//! An analysis that goes on in short steps, up to a proof of every move.
//!
//! A browser's one thread cannot pause a search, and a server's must be shared. So each step is a
//! search of its own, which finds the last one's work in the agent.

use std::{sync::Arc, time::Duration};

use montano_core::Position;
use montano_mcts::{Agent, Budget, Deepened, Settings};
use montano_net::Model;

use crate::{host::Host, limits};

/// The first step is short, for someone who is only passing through.
const FIRST_STEP: Duration = Duration::from_millis(60);

/// The earlier positions that the agent can go on in.
const REMEMBERED: usize = 16;

pub struct Deepening {
    agent: Agent,
    /// The latest positions, each with the simulations and the time of all steps in it.
    spent: Vec<(Position, u64, Duration)>,
}

impl Deepening {
    pub fn new(host: &impl Host) -> Self {
        // Its tables are sized for a search without an end.
        let mut settings = Settings::new(Budget::Unlimited);
        settings.memory = limits::DEEPENING_MEMORY;
        Self { agent: host.agent(settings), spent: Vec::new() }
    }

    pub fn model(&self) -> Arc<Model> {
        self.agent.shared_model()
    }

    /// Goes one step further in `position`, and gives the time that all steps there have taken.
    pub fn step(&mut self, host: &impl Host, position: Position) -> (Deepened, Duration) {
        let earlier = self.spent.extract_if(.., |spent| spent.0 == position).next();
        let time = if earlier.is_some() { limits::DEEPENING_STEP } else { FIRST_STEP };
        let (_, sims, mut took) = earlier.unwrap_or_default();
        let started = host.now();
        // The static site gets its book late, and may be given another.
        self.agent.set_book(Some(host.book()));
        self.agent.set_budget(Budget::MoveTime(time));
        let mut step = self.agent.deepen(&position);
        step.analysis.sims += sims;
        took += Duration::from_millis((host.now() - started).max(0) as u64);
        self.spent.drain(..self.spent.len().saturating_sub(REMEMBERED));
        self.spent.push((position, step.analysis.sims, took));
        (step, took)
    }
}
