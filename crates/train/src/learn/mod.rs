//! The learning loop: play, train, measure, and again.

mod checkpoint;
mod directory;
mod generation;
mod metrics;
mod options;
mod plot;
mod rating;
pub mod remote;
mod run;
mod schedule;

pub use generation::{Progress, Stage};
pub use metrics::Generation;
pub use options::RunOptions;
pub use run::Run;
