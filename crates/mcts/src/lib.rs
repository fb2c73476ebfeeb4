//! Monte Carlo tree search with Montano's network, and the agent that joins it to the solver.
//!
//! Start at [`Agent`]. One simulation is in `simulate.rs`, and its four steps are `select.rs`,
//! `expand.rs`, `leaf.rs` and `backup.rs`. An [`Evaluator`] puts your own network in the search,
//! through the seam in `network.rs`, and [`Searches`] batches its leaves over many games. A
//! [`Computer`] is the agent at a weaker [`Level`], or a rule of thumb.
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
mod analyst;
mod backup;
mod batch;
mod book;
mod book_builder;
mod clock;
mod compact;
mod evaluator;
mod expand;
mod external;
mod flush;
mod leaf;
mod multi_pv;
mod network;
mod node;
mod opponents;
mod plan;
mod root_moves;
mod search;
mod searches;
mod select;
mod selective;
mod settings;
mod simulate;
mod solved_lines;
mod tables;
mod think;
mod tree;
mod tuning;
mod wipe_out;
mod worker;

pub use agent::{Agent, Deepened};
pub use analysis::{Analysis, Score, ScoredMove};
pub use analyst::Analyst;
pub use book::{BUILTIN_BOOK_FILE, Book, BookDraft, BookEntry, BookMove, OtherRules, builtin_book};
pub use book_builder::BookBuilder;
pub use clock::Clock;
pub use evaluator::{Evaluator, EvaluatorError, NotFinite, Prediction, SharedEvaluator};
pub use montano_solve::{OutOfMemory, Selectivity};
pub use opponents::{Computer, Level, ParseLevelError, ParseStrategyError, Strategy, heuristics};
pub use searches::{Searches, Task};
pub use settings::{BATCH_SIMS, Budget, INTERACTIVE_SIMS, Settings, TimeLimit};
pub use tuning::Tuning;
