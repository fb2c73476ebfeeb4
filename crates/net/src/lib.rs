//! Montano's network: its inputs and shape, the model file, and quantised inference.
//!
//! The board is seen from its four sides, or their mirror images too. In each *view*, a few
//! patterns pick rows of one embedding, and the rows are summed. The sums feed a *bucket*, chosen by the
//! phase of the game, which gives the mover's expected margin and a score for each square.
//!
//! ```
//! use montano_core::Position;
//! use montano_net::Model;
//!
//! let model = Model::untrained();
//! let evaluation = model.evaluate(&Position::default());
//! assert_eq!(evaluation.policy.len(), 4);
//! assert!((0.0..=1.0).contains(&evaluation.win_chance));
//! ```

#[cfg(target_arch = "x86_64")]
mod avx512;
mod export;
pub mod features;
mod file;
mod grow;
mod import;
mod inference;
mod model;
mod origin;
pub mod pages;
mod pattern;
mod presets;
mod quantised;
pub mod shape;
pub mod weights;

pub use export::check_export_path;
pub use import::{Clamped, WeightsError};
pub use inference::Activations;
pub use model::{Evaluation, Model, Provenance};
pub use origin::{Origin, TrainingData};
