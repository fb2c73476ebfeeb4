//! The learning loop: play, train, measure, and again.

mod checkpoint;
mod directory;
mod generation;
mod metrics;
mod options;
mod plot;
mod progress;
mod rating;
pub mod remote;
mod run;
mod schedule;
mod tensorboard;

pub use metrics::Generation;
pub use options::RunOptions;
pub use progress::{Progress, Stage};
pub use run::Run;
