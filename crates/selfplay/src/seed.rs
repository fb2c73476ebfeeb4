//! The seed of games for which the user has given none.

use std::{
    collections::BTreeMap,
    hash::{BuildHasher, RandomState},
    ops::Range,
    path::Path,
};

use crate::{Shard, shard_paths};

/// Above the seeds that people type, and small enough to be exact in JSON.
const DRAWN: Range<u64> = 1 << 48..1 << 49;

/// A seed that no earlier games have had.
pub fn new_seed() -> u64 {
    DRAWN.start + RandomState::new().hash_one(0) % (DRAWN.end - DRAWN.start)
}

/// The seed of the self-play in `directory`, so that the same command resumes, or else a new one,
/// so that two directories never hold the same games.
///
/// Where games of several seeds have been added, this is the one that was drawn, or else the lowest.
pub fn seed_of(directory: &Path) -> u64 {
    let paths = shard_paths(directory).unwrap_or_default();
    let own = paths.iter().filter(|path| path.parent() == Some(directory));
    // The shards of a series differ only in the ends of their names, so one of each is enough.
    let series: BTreeMap<_, _> = own
        .filter_map(|path| Some((path.file_stem()?.to_str()?.rsplit_once('-')?.0, path)))
        .rev()
        .collect();
    let origins = series.into_values().filter_map(|path| Shard::load(path).ok()?.origin());
    let seeds = origins.map(|(series, _)| series.seed);
    seeds.min_by_key(|seed| (!DRAWN.contains(seed), *seed)).unwrap_or_else(new_seed)
}
