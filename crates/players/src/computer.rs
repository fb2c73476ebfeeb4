//! One move at a time from any opponent that runs in this process.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use montano_core::{Move, Position, SquareSet, derive_seed};
use montano_mcts::{Agent, Budget};
use montano_net::Model;
use rand::{SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{Level, Strategy};

/// A person's opponent, under any rules.
///
/// A level or a strategy keeps nothing between moves: one seed and one position give one move,
/// whether the computer is kept for a game or made for each turn.
///
/// ```
/// use montano_core::{Game, Rules};
/// use montano_players::{Computer, Strategy};
///
/// let mut computer = Computer::strategy(Strategy::Mobility, 7);
/// let game = Game::chosen(Rules::Classic, 64, |position| computer.choose(position, None));
/// assert!(game.position().is_over());
/// ```
pub struct Computer {
    method: Method,
    seed: u64,
}

enum Method {
    Agent(Box<Agent>, Budget),
    Level(Box<Agent>, Level),
    Strategy(Strategy),
    Random,
}

impl Computer {
    /// `model` at a level. It takes at most 32 MiB.
    pub fn level(model: Arc<Model>, level: Level, seed: u64) -> Self {
        Self { method: Method::Level(Box::new(Agent::new(model, level.settings())), level), seed }
    }

    /// A rule of thumb.
    pub fn strategy(strategy: Strategy, seed: u64) -> Self {
        Self { method: Method::Strategy(strategy), seed }
    }

    /// An agent at its own budget, which keeps its tree from move to move.
    pub fn agent(agent: Agent) -> Self {
        let budget = agent.budget();
        Self { method: Method::Agent(Box::new(agent), budget), seed: 0 }
    }

    /// Any legal move.
    #[doc(hidden)]
    pub fn random() -> Self {
        Self { method: Method::Random, seed: 0 }
    }

    /// Draws its lots from `seed` from here on.
    #[doc(hidden)]
    pub fn set_seed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// A flag for another thread. While it is set, [`choose`](Self::choose) answers at once.
    pub fn interrupter(&self) -> Arc<AtomicBool> {
        match &self.method {
            Method::Agent(agent, _) | Method::Level(agent, _) => agent.interrupter(),
            Method::Strategy(_) | Method::Random => Arc::default(),
        }
    }

    /// A legal move, which may be a forced pass, unless the game is over. With only `clock` left
    /// for the rest of the game, it thinks less if it has to.
    pub fn choose(&mut self, position: &Position, clock: Option<Duration>) -> Option<Move> {
        let seed = derive_seed(self.seed, position.empties().into());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let timed =
            |budget: Budget| clock.map_or(budget, |left| budget.within_clock(left, position));
        let squares: SquareSet = match &mut self.method {
            Method::Agent(agent, budget) => {
                agent.set_budget(timed(*budget));
                return agent.choose(position);
            }
            Method::Level(agent, level) => {
                agent.set_budget(timed(level.settings().budget));
                agent.reset(derive_seed(seed, 0));
                return level.choose(agent, position, &mut rng);
            }
            Method::Strategy(strategy) => strategy.favourites(position),
            Method::Random => position.legal_squares(),
        };
        let drawn = squares.into_iter().choose(&mut rng);
        drawn.map(Move::Place).or_else(|| position.legal_moves().next())
    }
}
