//! Choosing and labelling rows, a few thousand at a time.

use std::{
    collections::HashSet,
    ops::RangeInclusive,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

use montano_core::{Board, Position, Rules};
use montano_net::Model;
use montano_solve::Limit;
use montano_store::Existing;
use rayon::prelude::*;

use crate::{
    LabelledPosition,
    dataset::{
        BuildError, Entry, Solvers, columns, random::random_game, sequence::Sequence, write::Writer,
    },
};

/// The rows in memory at a time. They make one row group of a Parquet file.
const CHUNK: usize = 1 << 14;

/// What goes into a dataset.
#[derive(Clone)]
#[non_exhaustive]
pub struct Options<'a> {
    /// Only positions with so many empty squares are kept.
    pub empties: RangeInclusive<u32>,
    /// Whether to drop a row that is a turn or a mirror image of an earlier one, or the same.
    /// Memory then grows with the rows.
    pub unique: bool,
    /// Positions with at most this many empty squares are solved, on the current rayon pool.
    pub exact: Option<u32>,
    /// Whether that proves the score of one best move, and not of every move.
    pub best_only: bool,
    /// A model that speeds the solver up. It changes no score.
    pub model: Option<Arc<Model>>,
    /// The most rows.
    pub limit: u64,
    /// With the rules of the games, each row is a game as a list of squares, and not a position.
    pub sequences: Option<Rules>,
    /// A flag that another thread sets to end the work, and leave no file.
    pub stop: Option<&'a AtomicBool>,
    /// It is told the rows so far, from any thread.
    pub progress: Option<&'a (dyn Fn(u64) + Sync)>,
}

impl Default for Options<'_> {
    /// Every position, with the labels that it has.
    fn default() -> Self {
        Self {
            empties: 0..=64,
            unique: false,
            exact: None,
            best_only: false,
            model: None,
            limit: u64::MAX,
            sequences: None,
            stop: None,
            progress: None,
        }
    }
}

/// What a dataset holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// Its rows.
    pub rows: u64,
    /// Those with an exact score.
    pub exact: u64,
    /// The rows that were dropped as repeats.
    pub repeats: u64,
    /// The games, or positions without one, that were read.
    pub games: u64,
}

/// Writes a dataset, in memory that does not grow with it. The file appears once it is finished.
pub struct Builder<'a> {
    options: Options<'a>,
    writer: Writer,
    solvers: Option<Solvers>,
    /// The rows that are not yet written: of one kind or the other.
    positions: Vec<LabelledPosition>,
    sequences: Vec<Sequence>,
    seen_boards: HashSet<(Board, u8)>,
    seen_sequences: HashSet<Vec<u8>>,
    /// What is added to the numbers of this source's games, and the highest number so far.
    offset: u64,
    highest: u64,
    /// The game of the last entry.
    last: Option<u64>,
    written: Written,
}

impl<'a> Builder<'a> {
    /// Starts a file in the format that its extension names: `.npz`, `.parquet` or `.csv`, or for
    /// sequences also `.jsonl`.
    ///
    /// # Errors
    /// If the extension is another, or the file cannot be written.
    pub fn create(
        path: &Path,
        existing: Existing,
        options: Options<'a>,
    ) -> Result<Self, BuildError> {
        let solved = options.exact.map(|exact| exact.min(*options.empties.end()));
        let blank = match options.sequences {
            Some(rules) => columns::of_sequences(&[], longest(rules)),
            None => columns::of_positions(&[]),
        };
        Ok(Self {
            writer: Writer::create(path, existing, &blank)?,
            solvers: solved.map(|empties| Solvers::new(empties, options.model.clone())),
            options,
            positions: Vec::new(),
            sequences: Vec::new(),
            seen_boards: HashSet::new(),
            seen_sequences: HashSet::new(),
            offset: 0,
            highest: 0,
            last: None,
            written: Written::default(),
        })
    }

    /// Says that the entries to come are of another file, whose games are numbered on from here.
    pub fn next_source(&mut self) {
        (self.offset, self.last) = (self.highest, None);
    }

    /// Whether it has as many rows as its limit allows.
    pub fn is_full(&self) -> bool {
        self.written.rows + self.waiting() as u64 >= self.options.limit
    }

    fn waiting(&self) -> usize {
        self.positions.len() + self.sequences.len()
    }

    /// Adds those rows of a game or a position that are wanted.
    ///
    /// # Errors
    /// If the entry cannot be a row, the file cannot be written, or it is stopped.
    pub fn add(&mut self, entry: &Entry) -> Result<(), BuildError> {
        if self.limit().is_reached() {
            return Err(BuildError::Stopped);
        }
        match self.options.sequences {
            Some(rules) => self.add_sequence(entry, rules)?,
            None => entry.rows()?.into_iter().for_each(|row| self.add_position(row)),
        }
        if self.waiting() >= CHUNK {
            self.flush()?;
        }
        Ok(())
    }

    /// Adds the first `games` of a seed's games, as a source of their own. At each turn of these,
    /// every legal move is as likely as any other.
    ///
    /// # Errors
    /// As [`add`](Self::add).
    pub fn add_random(&mut self, rules: Rules, seed: u64, games: u64) -> Result<(), BuildError> {
        self.next_source();
        for number in 1..=games {
            if self.is_full() {
                break;
            }
            self.add(&random_game(rules, seed, number))?;
        }
        self.next_source();
        Ok(())
    }

    /// The number in the dataset of this source's game.
    fn count_game(&mut self, game: u64) -> u64 {
        let number = self.offset.saturating_add(game);
        self.written.games += u64::from(self.last.replace(number) != Some(number));
        self.highest = self.highest.max(number);
        number
    }

    fn add_position(&mut self, mut row: LabelledPosition) {
        row.game = self.count_game(row.game);
        if self.is_full() || !self.options.empties.contains(&row.position.empties()) {
            return;
        }
        let key = || (row.position.canonical().0.board(), row.position.table_tag());
        if self.options.unique && !self.seen_boards.insert(key()) {
            self.written.repeats += 1;
        } else {
            self.positions.push(row);
        }
    }

    fn add_sequence(&mut self, entry: &Entry, rules: Rules) -> Result<(), BuildError> {
        let mut row = Sequence::of(&entry.record.game, entry.record.place.game, rules)?;
        row.game = self.count_game(row.game);
        if self.options.unique && !self.seen_sequences.insert(row.canonical()) {
            self.written.repeats += 1;
        } else if !self.is_full() {
            self.sequences.push(row);
        }
        Ok(())
    }

    fn limit(&self) -> Limit<'a> {
        Limit { deadline: None, interrupt: self.options.stop }
    }

    fn flush(&mut self) -> Result<(), BuildError> {
        self.solve().ok_or(BuildError::Stopped)?;
        self.writer.write(&match self.options.sequences {
            Some(rules) => columns::of_sequences(&self.sequences, longest(rules)),
            None => columns::of_positions(&self.positions),
        })?;
        self.written.rows += self.waiting() as u64;
        self.written.exact += self.positions.iter().filter(|row| row.exact).count() as u64;
        self.positions.clear();
        self.sequences.clear();
        self.options.progress.inspect(|progress| progress(self.written.rows));
        Ok(())
    }

    /// Gives the waiting rows their exact labels, unless it is stopped.
    fn solve(&mut self) -> Option<()> {
        let (Some(solvers), limit) = (&self.solvers, self.limit()) else { return Some(()) };
        let (options, done) = (&self.options, AtomicU64::new(self.written.rows));
        self.positions.par_iter_mut().with_max_len(8).try_for_each(|row| {
            let done = done.fetch_add(1, Relaxed);
            if Some(row.position.empties()) > options.exact {
                return Some(());
            }
            options.progress.inspect(|progress| progress(done));
            solvers.label(row, options.best_only, limit).filter(|()| !limit.is_reached())
        })
    }

    /// Writes the last rows, and gives the file its name.
    ///
    /// # Errors
    /// If the file cannot be written, or it is stopped.
    pub fn finish(mut self) -> Result<Written, BuildError> {
        if self.waiting() > 0 {
            self.flush()?;
        }
        self.writer.finish()?;
        Ok(self.written)
    }
}

/// The most squares in a game.
fn longest(rules: Rules) -> usize {
    Position::start(rules).empties() as usize
}
