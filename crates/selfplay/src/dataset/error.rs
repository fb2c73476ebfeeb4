use std::{io, path::PathBuf};

use montano_formats::ReadError;
use montano_store::FileError;

use crate::LabelError;

/// Why a [`Source`](crate::dataset::Source) gave no entry. Only a shard's error names the file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SourceError {
    /// A game file, or one of its games.
    #[error(transparent)]
    Games(#[from] ReadError),
    /// One shard of a directory. The next can still be read.
    #[error(transparent)]
    Shard(FileError),
    /// One row of a dataset: where it is, and what is wrong. The next can still be read.
    #[error("{0}: {1}")]
    Row(String, String),
    /// The contents as a whole.
    #[error("{0}")]
    File(String),
    /// The operating system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl SourceError {
    /// Whether only one game or row is at fault, so that reading can go on with the next.
    pub fn is_one_entry(&self) -> bool {
        match self {
            Self::Games(error) => error.is_one_game(),
            other => matches!(other, Self::Row(..)),
        }
    }

    /// The message, with the name of its file.
    pub fn naming(&self, source: &str) -> String {
        if matches!(self, Self::Shard(_)) { self.to_string() } else { format!("{source}: {self}") }
    }

    pub(crate) fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::File(format!("the file is damaged: {cause}"))
    }
}

/// Why a [`Builder`](crate::dataset::Builder) did not take an entry, or wrote no file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The file could not be written.
    #[error(transparent)]
    File(#[from] FileError),
    /// The file's extension names no format that can be written, and why.
    #[error("{path}: {1}", path = .0.display())]
    Format(PathBuf, &'static str),
    /// An entry's label is wrong. The next entry can still be added.
    #[error(transparent)]
    Label(#[from] LabelError),
    /// An entry is not a sequence of moves from the start. The next can still be added.
    #[error("a sequence of moves starts from the first position of {0} rules, and this does not")]
    NoSequence(montano_core::Rules),
    /// The flag in its options was set.
    #[error("it was stopped")]
    Stopped,
}

impl BuildError {
    /// Whether only the entry is at fault, so that the next can be added.
    pub fn is_one_entry(&self) -> bool {
        matches!(self, Self::Label(_) | Self::NoSequence(_))
    }
}

/// What a build without the feature says of a Parquet file.
#[cfg(not(feature = "parquet"))]
pub(crate) const NO_PARQUET: &str =
    "this build of Montano leaves Parquet out; build it with `--features parquet`";
/// What it says of a NumPy archive.
#[cfg(not(feature = "npz"))]
pub(crate) const NO_NPZ: &str =
    "this build of Montano leaves NPZ out; build it with `--features npz`";
