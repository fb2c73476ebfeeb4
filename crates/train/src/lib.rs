//! Montano's network in burn, its training, and the learning loop.
//!
//! `network.rs` has the burn module, `loss.rs` the loss, `optimiser.rs` the optimiser, and
//! `trainer.rs` the one step that joins them on every device. `ops` has the few ops that burn lacks.
//!
//! All work runs on the current rayon pool, and on the CPU gives the same model on any number of
//! threads.
//!
//! ```
//! use std::sync::Arc;
//!
//! use montano_net::Model;
//! use montano_selfplay::{Series, generate};
//! use montano_train::{Dataset, Training};
//!
//! let directory = tempfile::tempdir()?;
//! generate(directory.path(), &Arc::new(Model::untrained()), Series::new(1, 8), 20, &|_| true)?;
//! let data = Dataset::open(&[directory.path()], Err)?;
//! let trained = Training::default().run(&data, &|_, _| true)?;
//! assert_eq!(trained.model.provenance().games, 20);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accuracy;
mod batch;
mod dataset;
mod device;
mod error;
mod examples;
mod games;
mod learn;
mod loader;
mod loss;
mod network;
mod ops;
mod optimiser;
mod round;
mod sample;
mod start;
mod state;
#[cfg(test)]
mod tests;
mod trainer;
mod training;
mod validation;

pub use accuracy::Accuracy;
pub use dataset::Dataset;
pub use device::Device;
#[doc(hidden)]
pub use device::DeviceCheck;
pub use error::Error;
#[doc(hidden)]
pub use examples::Example;
#[doc(hidden)]
pub use learn::remote;
pub use learn::{Generation, Progress, Run, RunOptions, Stage};
pub use loss::Loss;
pub use start::Start;
pub use training::{Epoch, Trained, Training};
