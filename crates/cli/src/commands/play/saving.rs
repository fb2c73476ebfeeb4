//! Saving a game, in the format of the file's extension.

use std::{
    collections::HashSet,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use montano_formats::{Format, Record, Writer, kifu};

use crate::destination::{Destination, Extent, GameFile, png};

pub struct Saver {
    force: bool,
    /// The files that this game was saved to, which a later save may replace.
    own: HashSet<PathBuf>,
}

impl Saver {
    pub fn new(force: bool) -> Self {
        Self { force, own: HashSet::new() }
    }

    /// Fails now if saving a game with this start would fail later.
    pub fn check(&self, path: &Path, record: &Record) -> Result<()> {
        Destination::create(Some(path), self.force)?;
        let written = Writer::new(format(path), io::sink()).write(record);
        written.with_context(|| path.display().to_string())
    }

    pub fn save(&mut self, path: &Path, record: &Record) -> Result<()> {
        let force = self.force || self.own.contains(path);
        let is = |kind| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(kind));
        if is("svg") || is("png") {
            let mut file = Destination::create(Some(path), force)?;
            file.write_all(&if is("svg") { kifu::svg(record).into() } else { png(record)? })?;
            file.finish_as(Extent::Whole)?;
        } else {
            let mut file = GameFile::create(Some(path), format(path), force)?;
            file.write(record).with_context(|| path.display().to_string())?;
            file.finish_as(Extent::Whole)?;
        }
        self.own.insert(path.to_owned());
        Ok(())
    }
}

fn format(path: &Path) -> Format {
    GameFile::format_of(path).unwrap_or(Format::Jsonl)
}
