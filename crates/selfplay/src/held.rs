//! What earlier imports have put in a directory.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use montano_store::FileError;
use rayon::prelude::*;

use crate::{Shard, shard_paths};

/// Games or positions by a hash of each: how many copies there are, and the positions of one.
///
/// A file may hold the same game twice, as played by different people. So each copy that is here
/// stands for one copy that is offered, and no more.
pub(crate) struct Held(HashMap<u64, (u32, u32)>);

impl Held {
    /// Reads the shards whose names begin with `prefix`. `list` gives the hash and the positions of
    /// all that counts in one.
    pub fn read(
        directory: &Path,
        prefix: &str,
        list: impl Fn(&Path, &Shard) -> Vec<(u64, u32)> + Sync,
    ) -> Result<Self, FileError> {
        let is_wanted = |path: &PathBuf| {
            path.file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(prefix.as_bytes()))
        };
        let paths = shard_paths(directory)?.into_par_iter().filter(is_wanted);
        let lists = paths.map(|path| Ok(list(&path, &Shard::load(&path)?)));
        let mut held = HashMap::new();
        for (hash, positions) in lists.collect::<Result<Vec<_>, FileError>>()?.into_iter().flatten()
        {
            held.entry(hash).or_insert((0, positions)).0 += 1;
        }
        Ok(Self(held))
    }

    /// The positions of a copy that nothing has claimed yet, if there is one.
    pub fn claim(&mut self, hash: u64) -> Option<u64> {
        let (copies, positions) = self.0.get_mut(&hash)?;
        *copies = copies.checked_sub(1)?;
        Some((*positions).into())
    }
}
