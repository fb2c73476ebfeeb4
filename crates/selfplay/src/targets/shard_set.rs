//! Shards on disk, checked and counted.

use std::path::{Path, PathBuf};

use montano_core::Rules;
use montano_net::TrainingData;
use montano_store::{Cause, FileError};
use rayon::prelude::*;

use super::{GameId, ShardGame, games_of, merge};
use crate::{Shard, shard_paths};

/// The shards that are counted at a time.
const AT_ONCE: usize = 256;

/// Shards that have been checked and counted. It holds their paths, not their games.
#[derive(Clone, Debug)]
pub struct ShardSet {
    /// The shards that could be read.
    pub paths: Vec<PathBuf>,
    /// What they hold.
    pub counts: Counts,
    /// See [`Selection::also_held_out`].
    also_held_out: Option<GameId>,
}

/// What some shards hold.
#[derive(Clone, Debug, Default)]
pub struct Counts {
    /// The whole games.
    pub games: u64,
    /// The positions to train on.
    pub positions: u64,
    /// The positions of the held-out games.
    pub held_out_positions: u64,
    /// The games to train on.
    pub listed: TrainingData,
    rules: Vec<Rules>,
    /// The game with the least id, and its positions.
    min: Option<(GameId, u64)>,
}

impl ShardSet {
    /// Reads through every shard in and below `sources`.
    ///
    /// `on_bad` is given each shard that cannot be read. It returns `Ok` to go on without it, or
    /// the error to stop: pass `Err` to accept none.
    ///
    /// # Errors
    /// Those of `on_bad`, a directory that cannot be read, or no positions.
    pub fn open(
        sources: &[impl AsRef<Path>],
        mut on_bad: impl FnMut(FileError) -> Result<(), FileError>,
    ) -> Result<Self, FileError> {
        let mut found = Vec::new();
        for source in sources {
            found.extend(shard_paths(source.as_ref())?);
        }
        let (mut paths, mut counts) = (Vec::new(), Counts::default());
        for some in found.chunks(AT_ONCE) {
            let each: Vec<_> =
                some.par_iter().map(|path| Shard::load(path).map(Counts::of)).collect();
            for (path, count) in some.iter().zip(each) {
                match count {
                    Ok(count) => {
                        paths.push(path.clone());
                        counts.add(count);
                    }
                    Err(error) => on_bad(error)?,
                }
            }
        }
        if counts.positions + counts.held_out_positions == 0 {
            let first = sources.first().map_or(Path::new(""), AsRef::as_ref);
            return Err(FileError::new(first, Cause::NoPositions));
        }
        let also_held_out = counts.hold_out_one();
        Ok(Self { paths, counts, also_held_out })
    }

    /// The rules that its games were played by, each once.
    pub fn rules(&self) -> &[Rules] {
        &self.counts.rules
    }

    /// Its shards, and which of their games are held out.
    pub fn selection(&self) -> Selection<'_> {
        let holds_out = self.counts.held_out_positions > 0;
        Selection { paths: &self.paths, holds_out, also_held_out: self.also_held_out }
    }
}

/// Shards, and which of their games are held out.
#[derive(Clone, Copy)]
pub struct Selection<'a> {
    /// The shards.
    pub paths: &'a [PathBuf],
    /// False if there are too few games to hold any out.
    holds_out: bool,
    /// A game that is held out because no other is.
    also_held_out: Option<GameId>,
}

impl<'a> Selection<'a> {
    /// These shards, with the games held out that usually are.
    pub fn new(paths: &'a [PathBuf]) -> Self {
        Self { paths, holds_out: true, also_held_out: None }
    }

    /// Whether training must leave `game` alone.
    pub fn is_held_out(&self, game: &ShardGame) -> bool {
        self.holds_out && (game.is_held_out || self.also_held_out == Some(game.id))
    }
}

impl Counts {
    fn of(shard: Shard) -> Self {
        let mut counts = Self { games: shard.games().len() as u64, ..Self::default() };
        for game in games_of(&shard) {
            let positions = game.positions();
            *(if game.is_held_out {
                &mut counts.held_out_positions
            } else {
                &mut counts.positions
            }) += positions;
            game.add_to(&mut counts.listed);
            counts.note(&[game.rules()], Some((game.id, positions)));
        }
        counts
    }

    fn add(&mut self, other: Self) {
        self.games += other.games;
        self.positions += other.positions;
        self.held_out_positions += other.held_out_positions;
        merge(&mut self.listed, &other.listed);
        self.note(&other.rules, other.min);
    }

    fn note(&mut self, rules: &[Rules], min: Option<(GameId, u64)>) {
        for rules in rules {
            if !self.rules.contains(rules) {
                self.rules.push(*rules);
            }
        }
        self.min = self.min.into_iter().chain(min).min();
    }

    /// Mends what hashes can do to a few imported games. If they hold out all, none is held out. If
    /// they hold out none, this gives one that is.
    fn hold_out_one(&mut self) -> Option<GameId> {
        if self.positions == 0 {
            self.positions = std::mem::take(&mut self.held_out_positions);
            return None;
        }
        let (id @ GameId::Imported(hash), positions) = self.min? else { return None };
        if self.held_out_positions > 0 || self.listed.imported.len() < 2 {
            return None;
        }
        self.listed.imported.remove(&hash);
        (self.positions, self.held_out_positions) = (self.positions - positions, positions);
        Some(id)
    }
}
