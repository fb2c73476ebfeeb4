//! One move at a time from any opponent that runs in this process.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use montano_core::{Move, Position, SquareSet, derive_seed};
use montano_net::Model;
use rand::{SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{Agent, Book, Budget, Clock, Level, Strategy, TimeLimit};

/// A person's opponent, under any rules.
///
/// A level or a strategy keeps nothing between moves: one seed and one position give one move,
/// whether the computer is kept for a game or made for each turn.
///
/// ```
/// use montano_core::{Game, Rules};
/// use montano_mcts::{Computer, Strategy};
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

    /// Lets [`Level::MAX`] open from `book`.
    #[must_use]
    pub fn with_book(self, book: Arc<Book>) -> Self {
        let method = match self.method {
            Method::Level(agent, Level::MAX) => {
                Method::Level(Box::new(agent.with_book(Some(book))), Level::MAX)
            }
            other => other,
        };
        Self { method, ..self }
    }

    /// A rule of thumb.
    pub fn strategy(strategy: Strategy, seed: u64) -> Self {
        Self { method: Method::Strategy(strategy), seed }
    }

    /// An agent at its own budget, which keeps its tree from move to move. With an
    /// [unlimited](Budget::Unlimited) one, it makes full use of a game's clock.
    pub fn agent(agent: Agent) -> Self {
        let budget = agent.budget();
        Self { method: Method::Agent(Box::new(agent), budget), seed: 0 }
    }

    /// Reads the time from `clock`, in place of the system's.
    #[must_use]
    pub fn with_clock(self, clock: Arc<dyn Clock>) -> Self {
        self.with_agent(|agent| agent.with_clock(clock))
    }

    /// Takes `flag` as its [interrupter](Self::interrupter).
    #[must_use]
    pub fn with_interrupter(self, flag: Arc<AtomicBool>) -> Self {
        self.with_agent(|agent| agent.with_interrupter(flag))
    }

    fn with_agent(self, change: impl FnOnce(Agent) -> Agent) -> Self {
        let method = match self.method {
            Method::Agent(agent, budget) => Method::Agent(Box::new(change(*agent)), budget),
            Method::Level(agent, level) => Method::Level(Box::new(change(*agent)), level),
            without => without,
        };
        Self { method, ..self }
    }

    /// As [`Agent::ponder_while`]. A level or a strategy only waits.
    pub fn ponder_while<R>(&mut self, position: &Position, wait: impl FnOnce() -> R) -> R {
        match &mut self.method {
            Method::Agent(agent, _) => agent.ponder_while(position, wait),
            _ => wait(),
        }
    }

    /// Any legal move.
    pub fn random() -> Self {
        Self { method: Method::Random, seed: 0 }
    }

    /// Takes its random choices from `seed` from here on.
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
        let limit = clock.map(TimeLimit::Game);
        let squares: SquareSet = match &mut self.method {
            Method::Agent(agent, budget) => {
                agent.prepare_move(*budget, limit);
                return agent.choose(position);
            }
            Method::Level(agent, level) => {
                agent.set_time_limit(limit);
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
