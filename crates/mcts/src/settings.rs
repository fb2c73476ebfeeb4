use std::time::Duration;

use crate::Tuning;

/// The simulations for each move when no budget is given, in a job of many games or positions.
pub const BATCH_SIMS: u64 = 20_000;
/// The simulations for each move when no budget is given, and someone waits for each answer.
pub const INTERACTIVE_SIMS: u64 = 200_000;

/// How long the agent thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// New simulations for each move. On one thread the result is reproducible.
    Sims(u64),
    /// The most time for each move, the solver's included.
    MoveTime(Duration),
    /// The time left for all the agent's remaining moves.
    Clock(Duration),
    /// Until the search is interrupted, or has proved all that was asked for.
    Unlimited,
}

/// A deadline that wins over the [`Budget`] and over [`Settings::exact`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TimeLimit {
    /// The most time for one move.
    Move(Duration),
    /// The time left for all remaining moves, which is shared out as for [`Budget::Clock`].
    Game(Duration),
}

/// How an [`Agent`](crate::Agent) searches.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// How long it thinks.
    pub budget: Budget,
    /// Positions with at most this many empty squares go to the solver. Zero turns the solver
    /// off, in the tree too. Without it, the number follows the budget.
    pub exact: Option<u32>,
    /// The threads that share one tree. More than the machine has cores count as that many.
    pub threads: usize,
    /// The most bytes for the tree and the tables. Less than [`MIN_MEMORY`](Self::MIN_MEMORY)
    /// counts as that.
    pub memory: usize,
    /// Decides between moves that are about equally good.
    pub seed: u64,
    /// Whether it [thinks on the opponent's time](crate::Agent::ponder_while).
    pub ponder: bool,
    /// The most leaves of its tree that an [`Evaluator`](crate::Evaluator) gets in one call. A larger
    /// batch uses a GPU better, and each simulation a little worse.
    pub batch: usize,
    /// Whether a search for the best move leaves the moves that it never tries unevaluated. That saves
    /// an evaluation for each, and their scores are only the policy's guesses.
    pub move_only: bool,
    /// The constants of the search.
    pub tuning: Tuning,
}

impl Settings {
    /// The least memory that an agent takes, in bytes.
    pub const MIN_MEMORY: usize = 1 << 20;
    /// The memory that an agent may take unless told otherwise, in bytes.
    pub const DEFAULT_MEMORY: usize = 256 << 20;

    /// One thread, the default memory and seed 0.
    pub fn new(budget: Budget) -> Self {
        let tuning = Tuning::default();
        Self {
            budget,
            exact: None,
            threads: 1,
            memory: Self::DEFAULT_MEMORY,
            seed: 0,
            ponder: false,
            batch: 1,
            move_only: false,
            tuning,
        }
    }
}
