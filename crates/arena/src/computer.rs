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

use crate::{Anchor, Level, Strategy};

/// A person's opponent, under any rules.
///
/// A level or a strategy keeps nothing between moves: one seed and one position give one move,
/// whether the computer is kept for a game or made for each turn.
///
/// ```
/// use montano_arena::{Computer, Strategy};
/// use montano_core::{Game, Rules};
///
/// let mut computer = Computer::strategy(Strategy::Mobility, 7);
/// let game = Game::chosen(Rules::Classic, 64, |position| computer.choose(position, None));
/// assert!(game.position().is_over());
/// ```
pub struct Computer {
    mind: Mind,
    seed: u64,
}

enum Mind {
    Agent(Box<Agent>, Budget),
    Level(Box<Agent>, Level),
    Strategy(Strategy),
    Random,
    Anchor(Anchor),
}

impl Computer {
    /// `model` at a level. It takes at most 32 MiB.
    pub fn level(model: Arc<Model>, level: Level, seed: u64) -> Self {
        Self { mind: Mind::Level(Box::new(Agent::new(model, level.settings())), level), seed }
    }

    /// A rule of thumb.
    pub fn strategy(strategy: Strategy, seed: u64) -> Self {
        Self { mind: Mind::Strategy(strategy), seed }
    }

    /// An agent at its own budget, which keeps its tree from move to move.
    pub fn agent(agent: Agent) -> Self {
        let budget = agent.budget();
        Self { mind: Mind::Agent(Box::new(agent), budget), seed: 0 }
    }

    pub(crate) fn random() -> Self {
        Self { mind: Mind::Random, seed: 0 }
    }

    pub(crate) fn anchor(anchor: Anchor) -> Self {
        Self { mind: Mind::Anchor(anchor), seed: 0 }
    }

    pub(crate) fn set_seed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// A flag for another thread. While it is set, [`choose`](Self::choose) answers at once.
    pub fn interrupter(&self) -> Arc<AtomicBool> {
        match &self.mind {
            Mind::Agent(agent, _) | Mind::Level(agent, _) => agent.interrupter(),
            Mind::Strategy(_) | Mind::Random | Mind::Anchor(_) => Arc::default(),
        }
    }

    /// A legal move, which may be a forced pass, unless the game is over. With only `clock` left
    /// for the rest of the game, it thinks less if it has to.
    pub fn choose(&mut self, position: &Position, clock: Option<Duration>) -> Option<Move> {
        let seed = derive_seed(self.seed, position.empties().into());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let timed =
            |budget: Budget| clock.map_or(budget, |left| budget.within_clock(left, position));
        let squares: SquareSet = match &mut self.mind {
            Mind::Agent(agent, budget) => {
                agent.set_budget(timed(*budget));
                return agent.choose(position);
            }
            Mind::Level(agent, level) => {
                agent.set_budget(timed(level.settings().budget));
                agent.reset(derive_seed(seed, 0));
                return level.choose(agent, position, &mut rng);
            }
            Mind::Strategy(strategy) => strategy.favourites(position),
            Mind::Anchor(anchor) => {
                return anchor.choose(position, seed).or(position.legal_moves().next());
            }
            Mind::Random => position.legal_squares(),
        };
        let drawn = squares.into_iter().choose(&mut rng);
        drawn.map(Move::Place).or_else(|| position.legal_moves().next())
    }
}
