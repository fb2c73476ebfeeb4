//! Montano's network in burn, and its training.
//!
//! `network.rs` has the burn module, `loss.rs` the loss, `optimiser.rs` the optimiser, and
//! `trainer.rs` the one step that joins them on every device. `ops` has the few ops that burn lacks.
//! For a network of your own, [`Batches`] gives the same samples, and [`tensors`] puts them on a device.
//!
//! All work runs on the current rayon pool, and on the CPU gives the same model on any number of
//! threads.
//!
//! ```
//! use std::sync::Arc;
//!
//! use montano_net::Model;
//! use montano_selfplay::{Series, generate, targets::ShardSet};
//! use montano_train::Training;
//!
//! let directory = tempfile::tempdir()?;
//! let (model, series) = (Arc::new(Model::untrained()), Series::new(1, 8));
//! generate(&Default::default(), directory.path(), &model, series, 20, Default::default())?;
//! let data = ShardSet::open(&[directory.path()], Err)?;
//! let trained = Training::default().run(&data, &|_, _| true)?;
//! assert_eq!(trained.model.provenance().games, 20);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod device;
mod error;
mod loader;
mod loss;
mod network;
mod ops;
mod optimiser;
mod resume;
mod round;
mod start;
mod state;
pub mod tensors;
#[cfg(test)]
mod tests;
mod trainer;
mod training;
mod training_batch;
mod validation;

pub use device::{Device, DeviceCheck};
pub use error::Error;
pub use loss::Loss;
pub use resume::{Resumed, Resumption};
pub use round::Plan;
pub use start::{Start, base_recipe, first_weights, origin};
pub use state::{OptimiserState, Parameters, State};
pub use training::{Epoch, Trained, Training};
pub use training_batch::{Batches, TrainingBatch};
