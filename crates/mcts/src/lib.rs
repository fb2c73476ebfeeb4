//! Monte Carlo tree search with Montano's network, and the agent that joins it to the solver.
//!
//! ```
//! use std::sync::Arc;
//!
//! use montano_core::Position;
//! use montano_mcts::{Agent, Budget, Settings};
//! use montano_net::Model;
//!
//! let mut agent = Agent::new(Arc::new(Model::untrained()), Settings::new(Budget::Sims(200)));
//! let analysis = agent.analyze(&Position::default());
//! assert_eq!((analysis.sims, analysis.moves.len()), (200, 4));
//! ```

mod agent;
mod analysis;
mod backup;
mod batch;
mod book;
mod clock;
mod compact;
mod evaluator;
mod expand;
mod finally;
mod findings;
mod leaf;
mod node;
mod plan;
mod rungs;
mod search;
mod select;
mod settings;
mod simulate;
mod survey;
mod think;
mod tree;
mod tuning;
mod walker;
mod wipe_out;

pub use agent::Agent;
#[doc(hidden)]
pub use agent::Deepened;
pub use analysis::{Analysis, Score, ScoredMove};
pub use batch::{Ticket, in_batches};
pub use book::Book;
pub use clock::Clock;
pub use evaluator::{Evaluator, EvaluatorError, NotFinite, Prediction};
pub use montano_solve::OutOfMemory;
pub use settings::{Budget, Settings, TimeLimit};
#[doc(hidden)]
pub use tuning::Tuning;
