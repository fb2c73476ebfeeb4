//! Checking that the models and shards in a run's directory are the ones that it wrote.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use montano_core::derive_seed;
use montano_selfplay::{Series, Shard, is_self_play_name, shard_paths};
use montano_store::FileError;
use montano_train::Start;
use rayon::prelude::*;

use super::{checkpoint::Checkpoint, generation::RunState, rating, snapshot::Snapshot};
use crate::Error;

/// The newest models that are checked, besides those that the run will use again. Reading all of
/// a long run's would take minutes.
const RECENT_MODELS: u64 = 16;

/// Refuses the first file that is another's. A missing or damaged one is left to whatever needs it.
pub(super) fn check(run: RunState) -> Result<(), Error> {
    check_models(run)?;
    // With overlap, the games of two generations may be ahead of the checkpoint.
    let generations = run.schedule().oldest()..=run.checkpoint.history.len() as u64 + 2;
    generations.into_iter().try_for_each(|generation| check_shards(run, generation))
}

fn check_models(run: RunState) -> Result<(), Error> {
    let RunState { directory, checkpoint, .. } = run;
    let newest = checkpoint.history.len() as u64;
    let best = checkpoint.history.iter().rev().take(2).map(|line| line.best);
    let recent = newest.saturating_sub(RECENT_MODELS)..=newest;
    let wanted: BTreeSet<u64> =
        recent.chain(best).chain([0, rating::anchor(&checkpoint.history)]).collect();
    let read = |generation: u64| {
        let model = Snapshot::load(&directory.model(generation), Some(run.newest)).ok()?;
        let before_the_run = model
            .model()
            .map_or(0, |model| model.provenance().generations.wrapping_sub(generation));
        Some((generation, model.fingerprint(), before_the_run))
    };
    let found: Vec<_> = wanted.into_par_iter().filter_map(read).collect();

    // A run from before checkpoints held fingerprints is known by its models' own counts.
    let mut votes = BTreeMap::<u64, u32>::new();
    found.iter().for_each(|&(.., before)| *votes.entry(before).or_default() += 1);
    let usual = votes.into_iter().max_by_key(|&(_, count)| count).map(|(before, _)| before);
    let inherited = if checkpoint.config.start == Start::Random { Some(0) } else { usual };
    for (generation, fingerprint, before) in found {
        let recorded = checkpoint.fingerprints.get(&generation);
        if recorded.map_or(Some(before) != inherited, |&own| own != fingerprint) {
            return Err(Error::ForeignModel { path: directory.model(generation), generation });
        }
    }
    Ok(())
}

/// Shards under other names, such as imported ones, are the user's own additions.
fn check_shards(run: RunState, generation: u64) -> Result<(), Error> {
    let folder = run.directory.shards(generation);
    if !folder.exists() {
        return Ok(());
    }
    let Checkpoint { config, recipe, history, fingerprints, shards, .. } = run.checkpoint;
    let knows_all_models = history.is_empty() || fingerprints.contains_key(&0);
    let sims = history.get(generation as usize - 1).map(|line| line.sims);
    let is_own_origin = |(series, network): (Series, u32)| {
        let is_own_network = !knows_all_models
            || fingerprints.values().any(|&own| own == network)
            || run.newest.fingerprint() == network;
        (series.seed, series.rules) == (run.seed(generation, 0), config.rules)
            && sims.is_none_or(|sims| sims == series.sims)
            && is_own_network
    };
    let is_foreign = |path: &PathBuf| {
        let is_unlisted = |own: &Vec<u32>| hash_of(path).is_ok_and(|hash| !own.contains(&hash));
        is_self_play_name(path)
            && Shard::load(path).is_ok_and(|shard| {
                !shard.origin().is_some_and(is_own_origin)
                    || shard
                        .self_play_name(&recipe.selfplay)
                        .is_none_or(|name| !path.ends_with(name))
                    || shards.get(&generation).is_some_and(is_unlisted)
            })
    };
    let foreign = shard_paths(&folder)?.into_par_iter().find_first(is_foreign);
    foreign.map_or(Ok(()), |path| Err(Error::ForeignShard { path, generation }))
}

/// What a finished generation's shards are known by from then on.
pub(super) fn shard_hashes(folder: &Path) -> Result<Vec<u32>, FileError> {
    let paths = shard_paths(folder)?.into_par_iter().filter(|path| is_self_play_name(path));
    paths.map(|path| hash_of(&path)).collect()
}

fn hash_of(path: &Path) -> Result<u32, FileError> {
    let bytes = fs::read(path).map_err(|error| FileError::new(path, error))?;
    let words = bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes);
    Ok(words.fold(0, derive_seed) as u32)
}
