//! CSV, and lists of numbers a line.

use std::io::{self, Write};

use montano_store::NewFile;

use super::Format;
use crate::dataset::columns::{Column, Values};

pub(super) struct Csv(csv::Writer<NewFile>);

impl Csv {
    pub fn new(file: NewFile, blank: &[Column]) -> io::Result<Self> {
        let mut writer = csv::Writer::from_writer(file);
        writer.write_record(blank.iter().map(|(name, _)| name))?;
        Ok(Self(writer))
    }
}

impl Format for Csv {
    fn write(&mut self, columns: &[Column]) -> io::Result<()> {
        for row in 0..columns[0].1.len() {
            self.0.write_record(columns.iter().map(|(_, values)| values.text(row)))?;
        }
        Ok(())
    }

    fn finish(self: Box<Self>) -> io::Result<NewFile> {
        self.0.into_inner().map_err(|error| error.into_error())
    }
}

/// Only the lists of squares, each as JSON on a line.
pub(super) struct Lists(pub NewFile);

impl Format for Lists {
    fn write(&mut self, columns: &[Column]) -> io::Result<()> {
        for (_, values) in columns {
            if let Values::Lists(lists, _) = values {
                lists.iter().try_for_each(|list| writeln!(self.0, "{list:?}"))?;
            }
        }
        Ok(())
    }

    fn finish(self: Box<Self>) -> io::Result<NewFile> {
        Ok(self.0)
    }
}
