//! The games of shards as records, with one shard in memory at a time.

use std::{
    path::{Path, PathBuf},
    vec,
};

use anyhow::{Result, bail};
use montano_formats::Record;
use montano_selfplay::{Shard, TrainingGame, shard_paths};
use montano_store::FileError;

pub struct Shards {
    files: vec::IntoIter<PathBuf>,
    shard: Option<Shard>,
    /// How many of its games have been handed out.
    taken: usize,
}

impl Shards {
    pub fn in_directory(path: &Path) -> Result<Self> {
        let files = shard_paths(path)?;
        if files.is_empty() {
            bail!("{}: the directory holds no shards", path.display());
        }
        Ok(Self { files: files.into_iter(), shard: None, taken: 0 })
    }
}

impl From<Shard> for Shards {
    fn from(shard: Shard) -> Self {
        Self { files: Default::default(), shard: Some(shard), taken: 0 }
    }
}

impl Iterator for Shards {
    /// An error stands for a whole shard. The next one can still be read.
    type Item = Result<Record, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(game) = self.shard.as_ref().and_then(|shard| shard.games().get(self.taken))
            {
                self.taken += 1;
                return Some(Ok(record(game)));
            }
            match Shard::load(&self.files.next()?) {
                Ok(shard) => (self.shard, self.taken) = (Some(shard), 0),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}

fn record(stored: &TrainingGame) -> Record {
    let mut record = Record::from(stored.game());
    record.given = stored.given();
    record
}
