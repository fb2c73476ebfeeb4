//! From shards to training samples: the targets, the held-out games, and a model's error on them.
//!
//! `docs/method.md` gives the formulas.

mod accuracy;
mod examples;
mod games;
mod sample;
mod shard_set;

pub use accuracy::Accuracy;
pub use examples::Example;
pub use games::{Content, GameId, ShardGame, games_of, merge};
pub use sample::{MAX_MOVES, PolicyTarget, Sample};
pub use shard_set::{Counts, Selection, ShardSet};
