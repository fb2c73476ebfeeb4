//! Montano's training games, and the shards that hold them.
//!
//! ```
//! use std::sync::Arc;
//!
//! use montano_net::Model;
//! use montano_selfplay::{Series, Shard, generate, shard_paths};
//!
//! let directory = tempfile::tempdir()?;
//! let model = Arc::new(Model::untrained());
//! let totals = generate(directory.path(), &model, Series::new(1, 8), 3, &|_| true)?;
//! assert_eq!(totals.games, 3);
//!
//! let shard = Shard::load(&shard_paths(directory.path())?[0])?;
//! assert!(shard.games()[0].game().position().is_over());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod generate;
mod guided;
mod held;
mod import;
mod labelled;
mod ledger;
mod play;
mod record;
mod seed;
mod series;
mod shard;

pub use generate::{Totals, generate, generate_by};
#[doc(hidden)]
pub use generate::{Watch, generate_until, generate_with, play_part};
pub use guided::{Guided, GuidedError};
pub use import::Importer;
pub use labelled::{LabelError, LabelledPosition};
pub use record::{Label, Ply, TrainingGame};
pub use seed::{new_seed, seed_of};
pub use series::Series;
#[doc(hidden)]
pub use shard::is_self_play_name;
pub use shard::{GAMES_PER_SHARD, Shard, shard_paths};

/// Another name for a [`Series`].
pub type Recipe = Series;
