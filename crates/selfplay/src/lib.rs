//! Montano's training data: self-play, and the shards that hold its games.
//!
//! [`generate`] fills a directory with [`Shard`]s, and `play.rs` has one game. A [`recipe`] says how
//! games are played and learned from, [`targets`] turns shards into training samples, and
//! [`dataset`] writes them as tables for other frameworks.
//!
//! ```
//! use std::sync::Arc;
//!
//! use montano_net::Model;
//! use montano_selfplay::{Control, Series, Shard, generate, recipe::Recipe, shard_paths};
//!
//! let directory = tempfile::tempdir()?;
//! let model = Arc::new(Model::untrained());
//! let (recipe, series) = (Recipe::default(), Series::new(1, 8));
//! let totals = generate(&recipe, directory.path(), &model, series, 3, Control::default())?;
//! assert_eq!(totals.games, 3);
//!
//! let shard = Shard::load(&shard_paths(directory.path())?[0])?;
//! assert!(shard.games()[0].game().position().is_over());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod dataset;
mod external;
mod generate;
mod held;
mod import;
mod labelled;
mod ledger;
mod play;
pub mod recipe;
mod record;
mod seed;
mod series;
mod shard;
pub mod targets;

pub use external::{ExternalError, ExternalSelfPlay};
pub use generate::{Control, Totals, generate, play_part, store_games};
pub use import::Importer;
pub use labelled::{LabelError, LabelledPosition};
pub use record::{Label, Ply, TrainingGame};
pub use seed::{new_seed, seed_of};
pub use series::Series;
pub use shard::{GAMES_PER_SHARD, Shard, is_self_play_name, shard_paths};
