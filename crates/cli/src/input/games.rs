//! The games of one input, with bad ones refused or counted.

use std::{
    io::{self, BufRead},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail};
use montano_core::Rules;
use montano_formats::{Place, Reader, Record};
use montano_selfplay::Shard;
use montano_store::Kind;

use super::{EncodingArgs, bytes_of, live::Live, name, open, shards::Shards, with_kind};
use crate::output::{grouped, note};

/// The games of one input. When dropped, it says how many were left out.
pub struct Games {
    name: String,
    origin: Origin,
    skip_bad: bool,
    only: Option<u64>,
    quiet: bool,
    /// The games met so far, bad ones included.
    met: u64,
    left_out: u64,
}

enum Origin {
    Text(Box<Reader<'static>>),
    Shards(Shards),
}

impl Origin {
    fn of(
        (source, kind): (Box<dyn BufRead>, Option<Kind>),
        path: &Path,
        rules: Rules,
    ) -> Result<Self> {
        Ok(match kind {
            Some(_) => Self::Shards(Shard::read(source).with_context(|| name(path))?.into()),
            None if path == "-" => Self::Text(Box::new(Reader::new(source, rules))),
            None => Self::Text(Box::new(Reader::new(source, rules).at(path))),
        })
    }
}

impl Games {
    pub fn open(path: &Path, rules: Rules, skip_bad: bool) -> Result<Self> {
        let origin = if path != "-" && path.is_dir() {
            Origin::Shards(Shards::in_directory(path)?)
        } else {
            Origin::of(open(path)?, path, rules)?
        };
        Ok(Self::new(path, origin, skip_bad))
    }

    /// Opens a pipe or a terminal, and gives each game without waiting for the line after it.
    pub(super) fn open_live(path: &Path, rules: Rules, skip_bad: bool) -> Result<Self> {
        let live = Live::new(bytes_of(path)?);
        let ready = live.readiness();
        let origin = Origin::of(with_kind(Box::new(live), path)?, path, rules)?;
        Ok(Self::new(path, origin, skip_bad).reading(|reader| reader.live(ready)))
    }

    fn new(path: &Path, origin: Origin, skip_bad: bool) -> Self {
        Self { name: name(path), origin, skip_bad, only: None, quiet: false, met: 0, left_out: 0 }
    }

    /// Reads text in the encoding that was asked for, if any.
    pub fn encoding(self, args: EncodingArgs) -> Self {
        self.reading(|reader| reader.encoding(args.encoding))
    }

    fn reading(mut self, change: impl FnOnce(Reader<'static>) -> Reader<'static>) -> Self {
        if let Origin::Text(reader) = &mut self.origin {
            let idle = Reader::new(io::empty(), Rules::Othello);
            **reader = change(std::mem::replace(reader, idle));
        }
        self
    }

    /// Takes only the game with this number, if one is given.
    pub fn only(mut self, number: Option<u64>) -> Self {
        self.only = number;
        self
    }

    /// Leaves remarks to a later reading.
    pub fn quiet(mut self) -> Self {
        self.quiet = true;
        self
    }

    /// Stops at a game that is bad for this reason, or with `--skip-bad` counts it.
    pub fn reject(&mut self, place: Place, cause: impl std::fmt::Display) -> Result<()> {
        self.leave_out(format!("{}: {place}: {cause}", self.name))
    }

    fn remark(&self, text: std::fmt::Arguments) {
        if !self.quiet {
            note(text);
        }
    }

    fn leave_out(&mut self, message: String) -> Result<()> {
        /// Past this many, bad games are only counted.
        const MOST_NAMED: u64 = 20;
        if !self.skip_bad {
            bail!("{message}\n(--skip-bad goes on without such games)");
        }
        self.left_out += 1;
        if self.left_out <= MOST_NAMED {
            self.remark(format_args!("left out: {message}"));
        }
        Ok(())
    }

    /// The next game that is wanted and sound.
    fn advance(&mut self) -> Result<Option<Record>> {
        while self.only.is_none_or(|wanted| self.met < wanted) {
            let read = match &mut self.origin {
                Origin::Text(reader) => {
                    let (read, remarks) = (reader.next(), reader.take_remarks());
                    remarks
                        .iter()
                        .for_each(|remark| self.remark(format_args!("{}: {remark}", self.name)));
                    read
                }
                Origin::Shards(shards) => match shards.next() {
                    None => None,
                    Some(Ok(mut record)) => {
                        record.place.game = self.met + 1;
                        Some(Ok(record))
                    }
                    Some(Err(error)) if self.skip_bad => {
                        self.remark(format_args!("left out a whole shard: {error}"));
                        continue;
                    }
                    Some(Err(error)) => bail!(error),
                },
            };
            let Some(read) = read else { break };
            self.met += 1;
            match read {
                Err(error) if !error.is_one_game() => bail!("{}: {error}", self.name),
                _ if self.only.is_some_and(|wanted| wanted != self.met) => {}
                Ok(record) => return Ok(Some(record)),
                Err(error) => self.leave_out(format!("{}: {error}", self.name))?,
            }
        }
        match self.only.take_if(|wanted| self.met < *wanted) {
            Some(wanted) => {
                Err(anyhow!("{}: there is no game {wanted}; it has {}", self.name, self.met))
            }
            None => Ok(None),
        }
    }
}

impl Iterator for Games {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().transpose()
    }
}

impl Drop for Games {
    fn drop(&mut self) {
        if self.left_out > 0 {
            self.remark(format_args!(
                "{}: left out {} of {} games",
                self.name,
                grouped(self.left_out),
                grouped(self.met)
            ));
        }
    }
}
