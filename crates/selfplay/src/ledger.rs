//! The shards of an evaluator's games. Many are played at once and end in any order, so a shard
//! may have gaps, which the next call fills.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use montano_store::{Cause, DirectoryLock, Existing, FileError};

use crate::{GAMES_PER_SHARD, Series, Shard, Totals, TrainingGame, recipe::SelfPlay};

/// How the names of these shards begin. The evaluator's fingerprint follows.
const PREFIX: &str = "evaluator-";

pub(crate) struct Ledger<'a> {
    directory: &'a Path,
    /// What the shards' names begin with.
    stem: String,
    origin: (Series, u32),
    evaluator: &'a str,
    /// The games that are wanted, and the shards that have been looked at for them.
    games: u64,
    looked_at: u64,
    /// The games that those shards lack and nobody has taken.
    untaken: BTreeSet<u64>,
    /// By their index, the shards that lack any.
    drafts: BTreeMap<u64, Draft>,
    totals: Totals,
    _lock: DirectoryLock,
}

struct Draft {
    path: PathBuf,
    existing: Existing,
    shard: Shard,
    lacking: usize,
    is_changed: bool,
}

impl<'a> Ledger<'a> {
    pub fn has_another(directory: &Path, fingerprint: u32) -> bool {
        let own = format!("{PREFIX}{fingerprint:08x}");
        let mut entries = fs::read_dir(directory).into_iter().flatten().flatten();
        entries.any(|entry| {
            let name = entry.file_name();
            name.to_str().is_some_and(|name| name.starts_with(PREFIX) && !name.starts_with(&own))
        })
    }

    pub fn open(
        directory: &'a Path,
        origin @ (series, fingerprint): (Series, u32),
        style: &SelfPlay,
        evaluator: &'a str,
        games: u64,
    ) -> Result<Self, FileError> {
        let _lock = DirectoryLock::acquire(directory)?;
        let stem = format!("{PREFIX}{fingerprint:08x}-{:012x}", series.name(style, fingerprint));
        let (looked_at, untaken, drafts, totals) = Default::default();
        Ok(Self {
            directory,
            stem,
            origin,
            evaluator,
            games,
            looked_at,
            untaken,
            drafts,
            totals,
            _lock,
        })
    }

    /// The games that are known to be finished.
    pub fn games(&self) -> u64 {
        self.totals.games
    }

    /// The number of a game to play, unless all are there or taken.
    pub fn take(&mut self) -> Result<Option<u64>, FileError> {
        while self.untaken.is_empty() && self.looked_at * GAMES_PER_SHARD < self.games {
            self.look_at(self.looked_at)?;
            self.looked_at += 1;
        }
        Ok(self.untaken.pop_first())
    }

    fn look_at(&mut self, index: u64) -> Result<(), FileError> {
        let path = self.directory.join(format!("{}-{index:06}.shard", self.stem));
        let (mut shard, existing) = if path.exists() {
            (Shard::load(&path)?, Existing::Replace)
        } else {
            (Shard::new(Some(self.origin), Vec::new()), Existing::Keep)
        };
        if shard.origin() != Some(self.origin) {
            return Err(FileError::new(path, Cause::Misplaced));
        }
        let first = index * GAMES_PER_SHARD;
        self.untaken = (first..self.games.min(first + GAMES_PER_SHARD)).collect();
        for game in shard.games().iter().filter(|game| self.untaken.remove(&game.number())) {
            self.totals.games += 1;
            self.totals.positions += game.positions();
        }
        if let lacking @ 1.. = self.untaken.len() {
            shard.0.evaluator = Some(self.evaluator.to_owned());
            self.drafts.insert(index, Draft { path, existing, shard, lacking, is_changed: false });
        }
        Ok(())
    }

    /// Adds a game that was taken, and writes its shard if that was the last.
    pub fn put(&mut self, game: TrainingGame) -> Result<(), FileError> {
        let index = game.number() / GAMES_PER_SHARD;
        let draft = self.drafts.get_mut(&index).expect("the game was taken");
        self.totals.games += 1;
        self.totals.new_games += 1;
        self.totals.positions += game.positions();
        draft.shard.0.games.push(game);
        (draft.lacking, draft.is_changed) = (draft.lacking - 1, true);
        if draft.lacking > 0 {
            return Ok(());
        }
        self.drafts.remove(&index).map_or(Ok(()), Draft::save)
    }

    /// Writes the shards that are still short of games.
    pub fn save_all(&mut self) -> Result<Totals, FileError> {
        let drafts = std::mem::take(&mut self.drafts).into_values();
        drafts.filter(|draft| draft.is_changed).try_for_each(Draft::save)?;
        Ok(self.totals)
    }
}

impl Draft {
    fn save(mut self) -> Result<(), FileError> {
        self.shard.0.games.sort_unstable_by_key(TrainingGame::number);
        self.shard.save(&self.path, self.existing)
    }
}
