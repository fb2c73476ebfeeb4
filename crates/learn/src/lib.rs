//! Montano's learning loop: self-play, training and gating, generation after generation.
//!
//! A [`Run`] is a directory that can be resumed at any time. `generation.rs` has one generation,
//! and [`remote`] plays its games on other machines. It trains the pattern network, or any [`Network`]
//! of yours. A [`Comparison`] tells which of several runs' recipes is better.
//!
//! ```
//! use montano_learn::{Run, RunOptions};
//!
//! let mut options = RunOptions::default();
//! options.recipe.set("schedule.games=64")?;
//! options.recipe.set("network.width=32")?;
//! let directory = tempfile::tempdir()?;
//! let mut run = Run::open(directory.path(), &options)?;
//! assert_eq!(run.advance(&|_| true)?.games, 64);
//! assert!(run.best_model().exists());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checkpoint;
mod comparison;
mod error;
mod generation;
mod network;
mod options;
mod own_files;
mod plot;
mod progress;
mod publish;
mod rating;
pub mod remote;
mod run;
mod schedule;
mod selfplay_time;
mod snapshot;
mod tensorboard;

pub use comparison::{Comparison, Group, RatedRun};
pub use error::Error;
pub use montano_store::Generation;
pub use montano_train::TrainingBatch;
pub use network::{Fitted, Network, fit};
pub use options::RunOptions;
pub use progress::{Progress, Stage};
pub use remote::match_against_start;
pub use run::Run;
