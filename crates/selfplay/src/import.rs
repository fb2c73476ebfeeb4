//! Turning other people's games and labelled positions into shards.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use montano_core::{Game, Move, derive_seed};
use montano_formats::Record;
use montano_mcts::Agent;
use montano_net::Model;
use montano_store::{DirectoryLock, Existing, FileError};
use rayon::prelude::*;

use crate::{
    GAMES_PER_SHARD, Label, LabelledPosition, Series, Shard, Totals, TrainingGame, held::Held,
    labelled::StoredPosition, shard::Stored,
};

/// The labelled positions in a full shard: about as many as a shard of games has.
const POSITIONS_PER_SHARD: usize = 50_000;

/// Writes finished games into a directory of shards, labelling them on the current rayon pool.
///
/// What the directory already has with the same labels is not added again, in whatever order it
/// comes.
pub struct Importer {
    directory: PathBuf,
    model: Arc<Model>,
    sims: Option<u64>,
    exact: u32,
    /// Games not yet written, each with the number of its moves that were given.
    pending: Vec<(Game, usize)>,
    pending_positions: Vec<StoredPosition>,
    /// Each is read when it is first needed.
    held_games: Option<Held>,
    held_positions: Option<Held>,
    /// The highest game's number in the files before this one, and so far.
    last_game: (u64, u64),
    stop: Arc<AtomicBool>,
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
        Ok(Self {
            _lock: DirectoryLock::acquire(directory)?,
            directory: directory.to_owned(),
            model,
            sims,
            exact,
            pending: Vec::new(),
            pending_positions: Vec::new(),
            held_games: None,
            held_positions: None,
            last_game: (0, 0),
            stop: Arc::default(),
            totals: Totals::default(),
        })
    }

    /// Once `flag` is set, the games that are not yet labelled are left out.
    #[must_use]
    pub fn with_interrupter(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: flag, ..self }
    }

    /// Adds what a file has: the position if it is `labelled` and not over, and else the game. Returns
    /// false if it is left out.
    ///
    /// # Errors
    /// As [`add`](Self::add).
    pub fn add_record(
        &mut self,
        record: Record,
        labelled: Option<LabelledPosition>,
    ) -> Result<bool, FileError> {
        let Some(mut labelled) = labelled.filter(|_| !record.game.position().is_over()) else {
            return self.add(record.game, record.given);
        };
        labelled.game = labelled.game.wrapping_add(self.last_game.0);
        self.last_game.1 = self.last_game.1.max(labelled.game);
        self.add_position(labelled)
    }

    /// Ends a file of [records](Self::add_record). Each file numbers its games from 1, and those of two
    /// files must not be taken for one.
    pub fn end_file(&mut self) {
        self.last_game.0 = self.last_game.1;
    }

    /// Adds a game, whose first `given` moves teach nothing. Returns false for an unfinished
    /// one, which has no result to learn from and is left out.
    ///
    /// # Errors
    /// If a shard cannot be written, or one of an earlier import cannot be read.
    pub fn add(&mut self, game: Game, given: usize) -> Result<bool, FileError> {
        if !game.position().is_over() || game.moves().is_empty() {
            return Ok(false);
        }
        if let Some(positions) = self.held_games()?.claim(hash_of(&game)) {
            self.totals.games += 1;
            self.totals.positions += positions;
            return Ok(true);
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
    /// As [`add`](Self::add).
    pub fn add_position(&mut self, labelled: LabelledPosition) -> Result<bool, FileError> {
        let Some(labelled) = labelled.checked().ok().and_then(LabelledPosition::teachable) else {
            return Ok(false);
        };
        let stored = StoredPosition::new(&labelled);
        if self.held_positions()?.claim(stored.hash()).is_some() {
            self.totals.labelled += 1;
            self.totals.positions += 1;
            return Ok(true);
        }
        self.pending_positions.push(stored);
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

    fn held_games(&mut self) -> Result<&mut Held, FileError> {
        let held = self.held_games.take().map(Ok).unwrap_or_else(|| {
            let labelling = self.labelling();
            Held::read(&self.directory, "import-", |path, shard| {
                let games = shard.games().iter();
                if !path.ends_with(name_of(labelling, shard.games())) {
                    return Vec::new();
                }
                games.map(|game| (hash_of(&game.game()), game.positions() as u32)).collect()
            })
        })?;
        Ok(self.held_games.insert(held))
    }

    fn held_positions(&mut self) -> Result<&mut Held, FileError> {
        let held = self.held_positions.take().map(Ok).unwrap_or_else(|| {
            Held::read(&self.directory, "positions-", |_, shard| {
                shard.0.labelled.iter().map(|stored| (stored.hash(), 1)).collect()
            })
        })?;
        Ok(self.held_positions.insert(held))
    }

    /// A hash of all that decides a game's labels.
    fn labelling(&self) -> u64 {
        let search = self.sims.map_or(0, |sims| derive_seed(sims, self.model.fingerprint().into()));
        derive_seed(search, self.exact.into())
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
        let series = Series { exact: Some(self.exact), ..Series::new(0, self.sims.unwrap_or(1)) };
        let games = std::mem::take(&mut self.pending);
        let agent = || series.agent(&self.model).with_interrupter(self.stop.clone());
        let label = |agent: &mut Agent, (index, (game, given)): (usize, &(Game, usize))| {
            self.label(agent, self.totals.games + index as u64, game, *given)
        };
        let labelled = games.par_iter().enumerate().map_init(agent, label).while_some();
        let shard = Shard::new(None, labelled.collect());
        let path = self.directory.join(name_of(self.labelling(), shard.games()));
        if !shard.games().is_empty() && !path.exists() {
            shard.save(&path, Existing::Keep)?;
            self.totals.new_games += shard.games().len() as u64;
        }
        self.totals.games += shard.games().len() as u64;
        self.totals.positions += shard.positions();
        Ok(())
    }

    /// None if it was stopped meanwhile.
    fn label(
        &self,
        agent: &mut Agent,
        number: u64,
        game: &Game,
        given: usize,
    ) -> Option<TrainingGame> {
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
        (!self.stop.load(Relaxed)).then_some(record)
    }
}

fn parts_of(game: &Game, between: u64) -> impl Iterator<Item = u64> {
    let (start, moves) = (game.start().board(), game.moves().iter());
    [start.mover.0, start.opponent.0, between]
        .into_iter()
        .chain(moves.map(|played| played.to_byte().into()))
}

fn hash_of(game: &Game) -> u64 {
    parts_of(game, game.start().rules() as u64).fold(0, derive_seed)
}

/// A shard does not say how its games were labelled, but its name follows from that and from them.
fn name_of(labelling: u64, games: &[TrainingGame]) -> String {
    let add = |name, game: &TrainingGame| {
        parts_of(&game.game(), game.given() as u64).fold(name, derive_seed)
    };
    format!("import-{:016x}.shard", games.iter().fold(labelling, add))
}
