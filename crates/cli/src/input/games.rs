//! The games of one input, with bad ones refused or counted.

use std::{io::BufReader, path::Path};

use anyhow::{Result, anyhow, bail};
use montano_core::{Color, Rules};
use montano_formats::{Place, Record, fold};
use montano_selfplay::dataset::{Entry, Source, SourceError};

use super::{EncodingArgs, bytes_of, live::Live, name};
use crate::output::{grouped, note};

/// The games of one input. When dropped, it says how many were left out.
pub struct Games {
    name: String,
    source: Source,
    skip_bad: bool,
    only: Option<u64>,
    /// Part of a player's name, [as it is compared](comparable), and whether any game had it.
    player: Option<(String, bool)>,
    quiet: bool,
    has_warnings: bool,
    /// The games met so far, bad ones included.
    met: u64,
    left_out: u64,
}

impl Games {
    pub fn open(path: &Path, rules: Rules, skip_bad: bool) -> Result<Self> {
        let source = if path == "-" {
            Source::read(BufReader::new(bytes_of(path)?), None, rules)
        } else {
            Source::open(path, rules)
        };
        Self::new(path, source, skip_bad)
    }

    /// Opens a pipe or a terminal, and gives each game without waiting for the line after it.
    pub(super) fn open_live(path: &Path, rules: Rules, skip_bad: bool) -> Result<Self> {
        let live = Live::new(bytes_of(path)?);
        let ready = live.readiness();
        let source = Source::read(live, Some(path).filter(|&path| path != "-"), rules);
        Self::new(path, source.map(|source| source.live(ready)), skip_bad)
    }

    fn new(path: &Path, source: Result<Source, SourceError>, skip_bad: bool) -> Result<Self> {
        let name = name(path);
        let source = source.map_err(|error| anyhow!(error.naming(&name)))?;
        let (only, player) = (None, None);
        Ok(Self {
            name,
            source,
            skip_bad,
            only,
            player,
            quiet: false,
            has_warnings: false,
            met: 0,
            left_out: 0,
        })
    }

    /// Reads text in the encoding that was asked for, if any.
    pub fn encoding(mut self, args: EncodingArgs) -> Self {
        self.source.set_encoding(args.encoding);
        self
    }

    /// Also reads variations and comments.
    pub fn with_notes(mut self) -> Self {
        self.source.read_notes();
        self
    }

    /// Whether the reader has warned of a line, which it may not have kept.
    pub fn has_warnings(&self) -> bool {
        self.has_warnings
    }

    /// Takes only the game with this number, if one is given.
    pub fn only(mut self, number: Option<u64>) -> Self {
        self.only = number;
        self
    }

    /// Takes only the games with this text in a player's name, if any is given.
    pub fn player(mut self, text: Option<&str>) -> Self {
        self.player = text.map(|text| (comparable(text), false));
        self
    }

    /// Leaves warnings to a later reading.
    pub fn quiet(mut self) -> Self {
        self.quiet = true;
        self
    }

    /// Stops at a game that is bad for this reason, or with `--skip-bad` counts it.
    pub fn reject(&mut self, place: Place, cause: impl std::fmt::Display) -> Result<()> {
        self.leave_out(format!("{}: {place}: {cause}", self.name))
    }

    fn warn(&self, text: std::fmt::Arguments) {
        if !self.quiet {
            note(text);
        }
    }

    fn leave_out(&mut self, message: String) -> Result<()> {
        /// Past this many, bad games are only counted.
        const MAX_NAMED: u64 = 20;
        if !self.skip_bad {
            bail!("{message}\n(--skip-bad goes on without such games)");
        }
        self.left_out += 1;
        if self.left_out <= MAX_NAMED {
            self.warn(format_args!("left out: {message}"));
        }
        Ok(())
    }

    fn has_player(&mut self, record: &Record) -> bool {
        let Some((text, found)) = &mut self.player else { return true };
        let mut names = [Color::Black, Color::White].into_iter().filter_map(|at| record.player(at));
        let has = names.any(|name| comparable(name).contains(&*text));
        *found |= has;
        has
    }

    /// The next game that is wanted and sound, with its labels.
    pub fn next_entry(&mut self) -> Result<Option<Entry>> {
        while self.only.is_none_or(|wanted| self.met < wanted) {
            let read = self.source.next();
            for warning in self.source.take_warnings() {
                self.has_warnings = true;
                self.warn(format_args!("{}: {warning}", self.name));
            }
            let Some(read) = read else { break };
            if let (Err(SourceError::Shard(error)), true) = (&read, self.skip_bad) {
                self.warn(format_args!("left out a whole shard: {error}"));
                continue;
            }
            self.met += 1;
            match read {
                Err(error) if !error.is_one_entry() => bail!(error.naming(&self.name)),
                _ if self.only.is_some_and(|wanted| wanted != self.met) => {}
                Ok(entry) if !self.has_player(&entry.record) => {}
                Ok(entry) => return Ok(Some(entry)),
                Err(error) => self.leave_out(error.naming(&self.name))?,
            }
        }
        if let Some((text, _)) = self.player.take_if(|(_, found)| !*found) {
            self.warn(format_args!("{}: no player's name has {text:?} in it", self.name));
        }
        match self.only.take_if(|wanted| self.met < *wanted) {
            Some(wanted) => {
                Err(anyhow!("{}: there is no game {wanted}; it has {}", self.name, self.met))
            }
            None => Ok(None),
        }
    }
}

/// Whether `name` has `text` in it, as `--player` means it.
pub fn is_named(name: &str, text: &str) -> bool {
    comparable(name).contains(&comparable(text))
}

/// A name without the differences of case and of full-width letters.
fn comparable(name: &str) -> String {
    fold(name).to_lowercase()
}

impl Iterator for Games {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_entry().map(|entry| entry.map(|entry| entry.record)).transpose()
    }
}

impl Drop for Games {
    fn drop(&mut self) {
        if self.left_out > 0 {
            self.warn(format_args!(
                "{}: left out {} of {} games",
                self.name,
                grouped(self.left_out),
                grouped(self.met)
            ));
        }
    }
}
