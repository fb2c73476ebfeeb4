//! Montano's files: versioned, checksummed, compressed, and written whole or not at all.
//!
//! ```
//! use montano_store::{Existing, Kind};
//!
//! let directory = tempfile::tempdir()?;
//! let path = directory.path().join("example.shard");
//! montano_store::save(&path, Kind::Shard, &vec![1_u8, 2, 3], Existing::Keep)?;
//! assert_eq!(montano_store::load::<Vec<u8>>(&path, Kind::Shard)?, [1, 2, 3]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod atomic;
mod blocks;
mod compression;
mod container;
mod error;
mod kind;
mod lock;
mod metrics;
mod run;

pub use atomic::{Existing, NewFile, clear_abandoned, directory_of, write_whole};
pub use blocks::{BlockWriter, Blocks, Source};
pub use container::{Contents, decode, encode, load, save, unpack};
pub use error::{Cause, FileError};
pub use kind::Kind;
pub use lock::DirectoryLock;
pub use metrics::Generation;
pub use run::RunDirectory;
