//! What a referee asks of a player, and the players that run in this process.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use montano_core::{Game, Move, Position, Square, derive_seed, kernel::Portable};
use montano_mcts::{Agent, Budget, Settings};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// Why a player could not start, or lost a game away from the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(pub(crate) String);

pub(crate) trait Player: Send {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault>;

    /// A move in a game where the mover has a legal square. The referee checks it.
    fn choose(&mut self, game: &Game) -> Result<Move, Fault>;

    /// The processor time used so far, where it can be measured.
    fn cpu_time(&self) -> Option<Duration> {
        None
    }
}

pub(crate) struct AgentPlayer {
    agent: Agent,
    settings: Settings,
    cpu_time: Duration,
}

impl AgentPlayer {
    pub fn new(agent: Agent, settings: Settings) -> Self {
        Self { agent, settings, cpu_time: Duration::ZERO }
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
        self.cpu_time += cpu.elapsed();
        if let Budget::Clock(left) = self.agent.budget() {
            let left = left.checked_sub(started.elapsed());
            self.agent.set_budget(Budget::Clock(left.ok_or(Fault("ran out of time".to_owned()))?));
        }
        Ok(choice)
    }

    fn cpu_time(&self) -> Option<Duration> {
        // Only this thread's time is known.
        (self.settings.threads == 1).then_some(self.cpu_time)
    }
}

/// Plays a square that a rule of thumb rates highest, and draws lots between equals.
pub(crate) struct Strategist {
    rate: fn(&Position, Square) -> i32,
    rng: Xoshiro256PlusPlus,
}

impl Strategist {
    pub fn new(rate: fn(&Position, Square) -> i32) -> Self {
        Self { rate, rng: Xoshiro256PlusPlus::seed_from_u64(0) }
    }
}

impl Player for Strategist {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Move, Fault> {
        let position = game.position();
        let squares = position.legal_squares().into_iter();
        let best = squares.max_by_key(|&at| ((self.rate)(&position, at), self.rng.random::<u32>()));
        Ok(best.map_or(Move::Pass, Move::Place))
    }
}

pub(crate) fn most_flips(position: &Position, square: Square) -> i32 {
    position.board().flips(Portable, square).len() as i32
}
