//! How a model was made.

use std::collections::{BTreeMap, BTreeSet};

use montano_core::Rules;
use serde::{Deserialize, Serialize};

/// How a model was made. A field is `None` if the model is older than that field, or was not
/// trained by Montano.
// Files hold this as JSON, so that it can gain fields without a new version of theirs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Origin {
    /// The rules that it learned.
    pub rules: Option<Rules>,
    /// Its recipe, in the form that `montano recipe --json` prints.
    pub recipe: Option<serde_json::Value>,
    /// The fingerprint of the model that it started from, or was distilled from.
    pub parent: Option<u32>,
    /// The version of Montano that trained it.
    pub version: Option<String>,
    /// The games that it was trained on.
    pub data: Option<TrainingData>,
}

/// The games that a model was trained on, with those of the models whose weights it started from.
/// They are known by hashes, which is enough to keep them out of a test.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct TrainingData {
    /// For each shard of self-play, a hash of its first game, and how many games it had.
    pub self_play: BTreeMap<u32, u32>,
    /// A hash of each imported game, up to [`MAX_IMPORTED`](Self::MAX_IMPORTED) of them.
    pub imported: BTreeSet<u32>,
    /// The games of an earlier model that did not record them.
    pub unlisted_games: u64,
}

impl TrainingData {
    /// The most imported games that are listed. They then add about 3 MB to a model's file.
    pub const MAX_IMPORTED: usize = 500_000;
}
