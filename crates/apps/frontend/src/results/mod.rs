//! Montano's results, as its command, its server and Python give them. Their JSON keeps its
//! fields from release to release, and may gain more.
//!
//! ```
//! use std::{sync::Arc, time::Duration};
//!
//! use montano_core::Position;
//! use montano_frontend::results::Analysis;
//! use montano_mcts::{Agent, Budget, Settings};
//! use montano_net::Model;
//!
//! let mut agent = Agent::new(Arc::new(Model::untrained()), Settings::new(Budget::Sims(50)));
//! let position = Position::default();
//! let found = agent.analyze(&position);
//! let json = serde_json::to_value(Analysis::new(&position, &found, agent.model(), Duration::ZERO))?;
//! assert_eq!(json["moves"][0]["move"], json["move"]);
//! # Ok::<(), serde_json::Error>(())
//! ```

mod analysis;
pub mod game;
pub mod library;
#[cfg(not(target_family = "wasm"))]
pub mod measures;
mod outcome;
pub mod page;
pub mod puzzle;
pub mod review;
mod score;
mod side;
pub mod study;
#[cfg(test)]
mod typescript;

pub use analysis::{Analysis, ScoredMove, Solution, SolvedOutcome, WinDrawLoss};
pub use outcome::GameResult;
pub use score::{Discs, Score};
pub use side::{Both, Side};
