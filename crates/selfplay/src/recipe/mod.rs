//! Montano's recipes: how a network is shaped, plays its games and learns.
//!
//! A user's files and settings are [`Overrides`]. They change the default recipe, or are held to
//! the one that a run began with.
//!
//! ```
//! use montano_core::Rules;
//! use montano_selfplay::recipe::{Overrides, Preset, Recipe};
//!
//! let mut overrides = Overrides::default();
//! overrides.network(Preset::Small);
//! overrides.set("targets.lambda=0.9")?;
//! let recipe = overrides.apply(&Recipe::default(), Rules::Othello)?;
//! assert!(recipe.to_toml().contains("lambda = 0.9"));
//! assert!(overrides.set("targets.lambda=2").is_err());
//! # Ok::<(), montano_selfplay::recipe::RecipeError>(())
//! ```

mod allowed;
mod error;
mod key;
mod keys;
mod network;
mod openings;
mod overrides;
mod print;
mod sections;

pub use error::RecipeError;
pub use montano_net::shape::Preset;
pub use openings::Opening;
pub use overrides::Overrides;
pub use sections::{Gating, Loss, Optimiser, Recipe, Replay, Schedule, SelfPlay, Targets};
