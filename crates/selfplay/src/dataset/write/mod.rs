//! Columns as a file, in the format of its extension.

#[cfg(feature = "npz")]
mod npz;
#[cfg(feature = "parquet")]
mod parquet;
mod text;

use std::{
    io,
    path::{Path, PathBuf},
};

use montano_store::{Existing, FileError, NewFile, clear_abandoned, directory_of};

use crate::dataset::{
    BuildError,
    columns::{Column, Values},
};

/// A file that is written some rows at a time.
trait Format {
    fn write(&mut self, columns: &[Column]) -> io::Result<()>;

    fn finish(self: Box<Self>) -> io::Result<NewFile>;
}

pub(crate) struct Writer {
    path: PathBuf,
    format: Box<dyn Format>,
}

impl Writer {
    /// Starts a file with the columns of `blank`, which has no rows.
    pub fn create(path: &Path, existing: Existing, blank: &[Column]) -> Result<Self, BuildError> {
        let refused = |cause| Err(BuildError::Format(path.to_owned(), cause));
        let failed = |error| FileError::new(path, error);
        let file = || NewFile::create(path, existing);
        clear_abandoned(directory_of(path));
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let format: Box<dyn Format> = match &*extension {
            "csv" => Box::new(text::Csv::new(file()?, blank).map_err(failed)?),
            "jsonl" if matches!(blank[0].1, Values::Lists(..)) => Box::new(text::Lists(file()?)),
            #[cfg(not(feature = "npz"))]
            "npz" => return refused(crate::dataset::error::NO_NPZ),
            #[cfg(feature = "npz")]
            "npz" => Box::new(npz::Npz::new(file()?, path, blank).map_err(failed)?),
            #[cfg(feature = "parquet")]
            "parquet" => Box::new(parquet::Parquet::new(file()?, blank).map_err(failed)?),
            #[cfg(not(feature = "parquet"))]
            "parquet" => return refused(crate::dataset::error::NO_PARQUET),
            _ => return refused("expected .npz, .parquet or .csv, or for sequences also .jsonl"),
        };
        Ok(Self { path: path.to_owned(), format })
    }

    pub fn write(&mut self, columns: &[Column]) -> Result<(), FileError> {
        self.format.write(columns).map_err(|error| FileError::new(&self.path, error))
    }

    pub fn finish(self) -> Result<(), FileError> {
        self.format.finish().map_err(|error| FileError::new(&self.path, error))?.finish()
    }
}
