//! Reading files of games, with bad ones refused or left out.

use std::{io, path::Path};

use montano_core::Rules;
use montano_formats::{Encoding, Record};
use montano_selfplay::dataset::{Entry, Source, SourceError};
use pyo3::prelude::*;

use crate::errors::{self, invalid, warn};

/// Past this many, warnings are dropped.
const MAX_WARNINGS: usize = 20;

/// How sources are read, and what there is to say about them.
#[derive(Clone)]
pub struct Reading {
    rules: Rules,
    encoding: Option<Encoding>,
    skip_bad: bool,
    warnings: Vec<String>,
    pub left_out: u64,
}

/// What has become of an entry.
pub enum Taken {
    Yes,
    /// It is bad, for this reason.
    Refused(String),
    /// No more are wanted.
    Enough,
}

impl Reading {
    pub fn new(rules: Rules, encoding: Option<&str>, skip_bad: bool) -> PyResult<Self> {
        let encoding = encoding.map(str::parse).transpose().map_err(invalid)?;
        Ok(Self { rules, encoding, skip_bad, warnings: Vec::new(), left_out: 0 })
    }

    /// Gives `take` each entry of the source at `path`.
    pub fn each(
        &mut self,
        path: &Path,
        mut take: impl FnMut(Entry) -> PyResult<Taken>,
    ) -> PyResult<()> {
        let name = path.display().to_string();
        let mut source = Source::open(path, self.rules).map_err(|error| unread(error, &name))?;
        source.set_encoding(self.encoding);
        while let Some(read) = source.next() {
            source.take_warnings().iter().for_each(|text| self.warn(format!("{name}: {text}")));
            match read.map(|entry| (entry.record.place, take(entry))) {
                Ok((place, taken)) => match taken? {
                    Taken::Yes => {}
                    Taken::Refused(cause) => self.leave_out(format!("{name}: {place}: {cause}"))?,
                    Taken::Enough => break,
                },
                Err(error @ SourceError::Shard(_)) if self.skip_bad => {
                    self.leave_out(error.to_string())?
                }
                Err(error) if error.is_one_entry() => self.leave_out(error.naming(&name))?,
                Err(error) => return Err(unread(error, &name)),
            }
        }
        Ok(())
    }

    /// All games of the source at `path`. `fault` says why one is bad, if it is.
    pub fn records(
        mut self,
        py: Python<'_>,
        path: &Path,
        fault: fn(&Record) -> Option<&str>,
    ) -> PyResult<Vec<Record>> {
        let mut records = Vec::new();
        self.each(path, |entry| {
            py.check_signals()?;
            let refusal = fault(&entry.record).map(|cause| Taken::Refused(cause.to_owned()));
            records.extend(refusal.is_none().then_some(entry.record));
            Ok(refusal.unwrap_or(Taken::Yes))
        })?;
        self.show_warnings(py)?;
        if records.is_empty() {
            Err(invalid(format_args!("{}: there is nothing to use", path.display())))
        } else {
            Ok(records)
        }
    }

    pub fn show_warnings(&self, py: Python<'_>) -> PyResult<()> {
        self.warnings.iter().try_for_each(|warning| warn(py, warning))
    }

    fn leave_out(&mut self, message: String) -> PyResult<()> {
        if !self.skip_bad {
            return Err(invalid(format_args!("{message} (skip_bad=True goes on without it)")));
        }
        self.left_out += 1;
        self.warn(format!("left out: {message}"));
        Ok(())
    }

    fn warn(&mut self, text: String) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(text);
        }
    }
}

fn unread(error: SourceError, name: &str) -> PyErr {
    match error {
        SourceError::Io(ref cause) => io::Error::new(cause.kind(), error.naming(name)).into(),
        SourceError::Shard(error) => errors::file(error),
        other => invalid(other.naming(name)),
    }
}
