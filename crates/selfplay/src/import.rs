//! Turning other people's games and labelled positions into shards.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use montano_core::{Game, Move, derive_seed};
use montano_mcts::Agent;
use montano_net::Model;
use montano_store::{DirectoryLock, Existing, FileError};
use rayon::prelude::*;

use crate::{
    GAMES_PER_SHARD, Label, LabelledPosition, Series, Shard, Totals, TrainingGame,
    labelled::StoredPosition, shard::Stored,
};

/// The labelled positions in a full shard: about as many as a shard of games has.
const POSITIONS_PER_SHARD: usize = 50_000;

/// Writes finished games into a directory of shards, labelling them on the current rayon pool.
///
/// A shard is named after its games, so importing the same ones again adds nothing.
pub struct Importer {
    directory: PathBuf,
    model: Arc<Model>,
    sims: Option<u64>,
    exact: u32,
    /// Games not yet written, each with the number of its moves that were given.
    pending: Vec<(Game, usize)>,
    pending_positions: Vec<StoredPosition>,
    totals: Totals,
    _lock: DirectoryLock,
}

impl Importer {
    /// Positions with at most `exact` empty squares are solved. The others are searched with
    /// `sims` simulations if that is given, and else teach the move played and where it led.
    ///
    /// # Errors
    /// If another process is using the directory, or it cannot be written.
    pub fn new(
        directory: &Path,
        model: Arc<Model>,
        sims: Option<u64>,
        exact: u32,
    ) -> Result<Self, FileError> {
        let _lock = DirectoryLock::acquire(directory)?;
        let (directory, (pending, pending_positions, totals)) =
            (directory.to_owned(), Default::default());
        Ok(Self { directory, model, sims, exact, pending, pending_positions, totals, _lock })
    }

    /// Adds a game, whose first `given` moves teach nothing. Returns false for an unfinished
    /// one, which has no result to learn from and is left out.
    ///
    /// # Errors
    /// If a shard cannot be written.
    pub fn add(&mut self, game: Game, given: usize) -> Result<bool, FileError> {
        if !game.position().is_over() || game.moves().is_empty() {
            return Ok(false);
        }
        self.pending.push((game, given));
        if self.pending.len() as u64 == GAMES_PER_SHARD {
            self.flush()?;
        }
        Ok(true)
    }

    /// Adds a position, whose labels stay as they are. Returns false for one that teaches nothing,
    /// and is left out: without a score, in a finished game, under classic rules, or with labels
    /// that [fail their check](LabelledPosition::checked).
    ///
    /// # Errors
    /// If a shard cannot be written.
    pub fn add_position(&mut self, labelled: LabelledPosition) -> Result<bool, FileError> {
        let Some(labelled) = labelled.checked().ok().and_then(LabelledPosition::teachable) else {
            return Ok(false);
        };
        self.pending_positions.push(StoredPosition::new(&labelled));
        if self.pending_positions.len() == POSITIONS_PER_SHARD {
            self.flush_positions()?;
        }
        Ok(true)
    }

    /// Writes the last shards.
    ///
    /// # Errors
    /// If one cannot be written.
    pub fn finish(mut self) -> Result<Totals, FileError> {
        if !self.pending.is_empty() {
            self.flush()?;
        }
        if !self.pending_positions.is_empty() {
            self.flush_positions()?;
        }
        Ok(self.totals)
    }

    fn flush_positions(&mut self) -> Result<(), FileError> {
        let labelled = std::mem::take(&mut self.pending_positions);
        let name = labelled.iter().flat_map(StoredPosition::parts).fold(0, derive_seed);
        let path = self.directory.join(format!("positions-{name:016x}.shard"));
        let shard = if path.exists() {
            Shard::load(&path)?
        } else {
            let shard = Shard(Stored { labelled, ..Stored::default() });
            shard.save(&path, Existing::Keep)?;
            shard
        };
        self.totals.positions += shard.positions();
        self.totals.labelled += shard.positions();
        Ok(())
    }

    fn flush(&mut self) -> Result<(), FileError> {
        let games = std::mem::take(&mut self.pending);
        let labelling =
            self.sims.map_or(0, |sims| derive_seed(sims, self.model.fingerprint().into()));
        let name =
            games.iter().fold(derive_seed(labelling, self.exact.into()), |name, (game, given)| {
                let start = game.start().board();
                let moves = game.moves().iter().map(|played| played.to_byte().into());
                [start.mover.0, start.opponent.0, *given as u64]
                    .into_iter()
                    .chain(moves)
                    .fold(name, derive_seed)
            });
        let path = self.directory.join(format!("import-{name:016x}.shard"));
        let shard = if path.exists() {
            Shard::load(&path)?
        } else {
            let series =
                Series { exact: Some(self.exact), ..Series::new(0, self.sims.unwrap_or(1)) };
            let label = |agent: &mut Agent, (index, (game, given)): (usize, &(Game, usize))| {
                self.label(agent, self.totals.games + index as u64, game, *given)
            };
            let labelled =
                games.par_iter().enumerate().map_init(|| series.agent(&self.model), label);
            let shard = Shard::new(None, labelled.collect());
            shard.save(&path, Existing::Keep)?;
            self.totals.new_games += games.len() as u64;
            shard
        };
        self.totals.games += games.len() as u64;
        self.totals.positions += shard.positions();
        Ok(())
    }

    fn label(&self, agent: &mut Agent, number: u64, game: &Game, given: usize) -> TrainingGame {
        agent.reset(0);
        let mut record = TrainingGame::new(number, &game.start());
        for (index, (position, played)) in game.plies().enumerate() {
            if played == Move::Pass || index < given {
                record.push(played, Label::Unlabelled);
            } else if self.sims.is_some() || position.empties() <= self.exact {
                record.push_analysed(played, &agent.score_moves(&position));
            } else {
                record.push(played, Label::Played);
            }
        }
        record
    }
}
