use std::{
    io,
    path::{Path, PathBuf},
};

use crate::Kind;

/// A file that could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    /// The file or directory.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: Cause,
}

impl FileError {
    /// Ties a cause to its file.
    pub fn new(path: impl AsRef<Path>, cause: impl Into<Cause>) -> Self {
        Self { path: path.as_ref().to_owned(), cause: cause.into() }
    }
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The operating system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It has no bytes.
    #[error("the file is empty")]
    Empty,
    /// It is not one of Montano's files.
    #[error("not a Montano {0}")]
    Foreign(Kind),
    /// It is one of Montano's files, of another kind.
    #[error("this is a {found}, not a {expected}")]
    OtherKind {
        /// What it is.
        found: Kind,
        /// What was asked for.
        expected: Kind,
    },
    /// A later release wrote it.
    #[error(
        "this {kind} has format version {version}, from a newer Montano; this one reads up to \
         version {}",
        kind.version()
    )]
    Newer {
        /// What it is.
        kind: Kind,
        /// Its version.
        version: u32,
    },
    /// It ends too soon.
    #[error("the file is truncated")]
    Truncated,
    /// Its contents are not what was written, or make no sense.
    #[error("the file is damaged: {0}")]
    Damaged(String),
    /// Its contents are past the format's limit.
    #[error("a {0} holds at most {limit} MiB", limit = .0.limit() >> 20)]
    TooLarge(Kind),
    /// Writing would replace it.
    #[error("already exists")]
    Exists,
    /// It is sound, but another has been copied over the one that had its name.
    #[error("it holds other games than its name stands for; delete it, and they are played again")]
    Misplaced,
    /// A directory, or a shard, has nothing to train on.
    #[error("no shards with positions to train on")]
    NoPositions,
    /// Another process holds the directory.
    #[error("another Montano process is using this directory")]
    Locked,
}
