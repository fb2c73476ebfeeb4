//! Montano's results, as its command, its server and Python give them. Their JSON keeps its
//! fields from release to release, and may gain more.
//!
//! ```
//! use std::{sync::Arc, time::Duration};
//!
//! use montano_core::Position;
//! use montano_mcts::{Agent, Budget, Settings};
//! use montano_net::Model;
//! use montano_results::Analysis;
//!
//! let mut agent = Agent::new(Arc::new(Model::untrained()), Settings::new(Budget::Sims(50)));
//! let position = Position::default();
//! let found = agent.analyze(&position);
//! let json = serde_json::to_value(Analysis::new(&position, &found, agent.model(), Duration::ZERO))?;
//! assert_eq!(json["moves"][0]["move"], json["move"]);
//! # Ok::<(), serde_json::Error>(())
//! ```

mod analysis;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod library;
mod metrics;
mod outcome;
#[doc(hidden)]
pub mod page;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod review;
mod run;
mod score;
mod side;
#[doc(hidden)]
pub mod study;
#[cfg(test)]
mod typescript;

pub use analysis::{Analysis, ScoredMove, Solution, SolvedOutcome, WinDrawLoss};
pub use metrics::Generation;
pub use outcome::GameResult;
pub use run::RunDirectory;
pub use score::{Discs, Score};
pub use side::{Both, Side};
