//! The learning loop: play, train, measure, and again.

mod checkpoint;
mod generation;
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
mod tensorboard;

pub use montano_results::Generation;
pub use options::RunOptions;
pub use progress::{Progress, Stage};
pub(crate) use rating::Contest;
pub use run::Run;
