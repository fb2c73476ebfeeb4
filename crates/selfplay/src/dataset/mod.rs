//! Games and positions as tables for other frameworks, and back.
//!
//! A [`Source`] streams the [`Entry`]s of a game file, of shards or of a dataset. A [`Builder`]
//! filters and labels their positions, and writes them as NPZ, Parquet or CSV. `docs/datasets.md`
//! has the columns.
//!
//! ```
//! use montano_core::Rules;
//! use montano_selfplay::dataset::{Builder, Options, Source};
//! use montano_store::Existing;
//!
//! let directory = tempfile::tempdir()?;
//! let path = directory.path().join("endgames.csv");
//! let mut options = Options::default();
//! (options.empties, options.exact) = (8..=10, Some(10));
//! let mut builder = Builder::create(&path, Existing::Keep, options)?;
//! builder.add_random(Rules::Othello, 0, 1)?;
//! assert_eq!(builder.finish()?.rows, 3);
//!
//! for entry in Source::open(&path, Rules::Othello)? {
//!     assert!(entry?.labelled()?.is_some_and(|row| row.exact));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![cfg_attr(not(feature = "npz"), allow(dead_code, reason = "only NPZ has arrays"))]

mod builder;
mod columns;
mod entry;
mod error;
mod exact;
mod random;
mod read;
mod sequence;
mod source;
mod write;

pub use builder::{Builder, Options, Written};
pub use entry::Entry;
pub use error::{BuildError, SourceError};
pub use exact::Solvers;
pub use source::Source;
