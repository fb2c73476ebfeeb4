//! Montano's network in burn, its training, and the learning loop.
//!
//! All work runs on the current rayon pool, and gives the same model on any number of threads.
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
mod dataset;
mod definition;
mod device;
mod error;
mod examples;
mod fast;
mod learn;
mod loss;
mod objective;
mod optimiser;
mod sample;
mod start;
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
pub use training::{Trained, Training};
