//! What a referee asks of a player, and the players that run in this process.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use montano_core::{Game, Move, derive_seed};
use montano_mcts::{Agent, Budget, Computer, Settings};

use crate::{Anchor, Fault, error::Cause};

pub(crate) trait Player: Send {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault>;

    /// A move in a game where the mover has a legal square. The referee checks it.
    fn choose(&mut self, game: &Game) -> Result<Move, Fault>;

    /// Tells it how long it has for the next move, or for all that are left.
    fn allow(&mut self, _time: Budget) {}

    /// The processor time used so far, where it can be measured.
    fn cpu_time(&self) -> Option<Duration> {
        None
    }
}

/// How long to wait for the move of an engine that was allowed this time.
pub(crate) fn wait_for_move(allowed: Option<Budget>, timeout: Duration) -> Duration {
    match allowed {
        Some(Budget::Clock(left)) => left,
        Some(Budget::MoveTime(time)) => time + timeout,
        _ => timeout,
    }
}

pub(crate) struct AgentPlayer {
    agent: Agent,
    settings: Settings,
    /// None unless all its work is on the calling thread, since only that thread's time is known.
    cpu_time: Option<Duration>,
}

impl AgentPlayer {
    pub fn new(agent: Agent, settings: Settings, has_one_thread: bool) -> Self {
        Self { agent, settings, cpu_time: has_one_thread.then_some(Duration::ZERO) }
    }
}

impl Player for AgentPlayer {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.agent.set_budget(self.settings.budget);
        self.agent.reset(derive_seed(seed, self.settings.seed));
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Move, Fault> {
        let (started, cpu) = (Instant::now(), ThreadTime::now());
        let choice = self.agent.choose(&game.position()).unwrap_or(Move::Pass);
        self.cpu_time = self.cpu_time.map(|before| before + cpu.elapsed());
        if let Some(failure) = self.agent.take_failure() {
            return Err(Fault(Cause::Evaluator(failure.to_string())));
        }
        if let Budget::Clock(left) = self.agent.budget() {
            let left = left.checked_sub(started.elapsed());
            self.agent.set_budget(Budget::Clock(left.ok_or(Fault(Cause::OutOfTime))?));
        }
        Ok(choice)
    }

    fn cpu_time(&self) -> Option<Duration> {
        self.cpu_time
    }
}

/// A level, a strategy or chance.
pub(crate) struct ComputerPlayer {
    computer: Computer,
    clock: Option<Duration>,
    cpu_time: Duration,
}

impl ComputerPlayer {
    pub fn new(computer: Computer) -> Self {
        Self { computer, clock: None, cpu_time: Duration::ZERO }
    }
}

impl Player for ComputerPlayer {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.computer.set_seed(seed);
        Ok(())
    }

    fn allow(&mut self, time: Budget) {
        if let Budget::Clock(left) = time {
            self.clock = Some(left);
        }
    }

    fn choose(&mut self, game: &Game) -> Result<Move, Fault> {
        let cpu = ThreadTime::now();
        let choice = self.computer.choose(&game.position(), self.clock);
        self.cpu_time += cpu.elapsed();
        Ok(choice.unwrap_or(Move::Pass))
    }

    fn cpu_time(&self) -> Option<Duration> {
        Some(self.cpu_time)
    }
}

/// A player of the fixed scale.
pub(crate) struct AnchorPlayer {
    anchor: Anchor,
    seed: u64,
    cpu_time: Duration,
}

impl AnchorPlayer {
    pub fn new(anchor: Anchor) -> Self {
        Self { anchor, seed: 0, cpu_time: Duration::ZERO }
    }
}

impl Player for AnchorPlayer {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.seed = seed;
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Move, Fault> {
        let (position, cpu) = (game.position(), ThreadTime::now());
        let random_bits = derive_seed(self.seed, position.empties().into());
        let choice = self.anchor.choose(&position, random_bits);
        self.cpu_time += cpu.elapsed();
        Ok(choice.unwrap_or(Move::Pass))
    }

    fn cpu_time(&self) -> Option<Duration> {
        Some(self.cpu_time)
    }
}
