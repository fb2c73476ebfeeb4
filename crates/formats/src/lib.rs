//! Reversi game files of other programs, and kifu.
//!
//! A [`Reader`] finds the format from the content and streams [`Record`]s. A [`Writer`] writes
//! them in any [`Format`], and says what that format could not hold.
//!
//! ```
//! use montano_core::Rules;
//! use montano_formats::{Format, Reader, Writer};
//!
//! let pgn = "[Black \"first player\"]\n1. F5 D6 2. C3 *";
//! let mut transcript = Vec::new();
//! let mut writer = Writer::new(Format::Transcript, &mut transcript);
//! for record in Reader::new(pgn.as_bytes(), Rules::Othello) {
//!     writer.write(&record?)?;
//! }
//! assert_eq!(writer.finish()?.1.losses["names"], 1);
//! assert_eq!(transcript, b"f5d6c3\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Without its default features the crate needs no files or fonts, and suits WebAssembly.
//!
//! | Feature | Gives |
//! |---|---|
//! | `png` | `kifu::png`, with its renderer and font |
//! | `spool` | a temporary file, in place of memory, for a long WTHOR file that is being written |

mod board;
mod clock;
mod date;
pub mod edax_book;
mod edx;
mod encoding;
mod error;
mod fields;
mod format;
mod ggf;
mod grid;
mod indices;
mod json;
mod jsonl;
pub mod kifu;
mod kind;
mod lines;
mod moves;
mod note_reader;
mod note_writer;
mod notes;
mod passage;
mod pgn;
pub mod piece;
mod reader;
mod readiness;
mod record;
mod result;
mod scanner;
mod score;
mod sgf;
mod sgf_values;
mod signature;
mod symbols;
mod table;
mod text;
mod transcript;
mod tree;
mod warnings;
mod words;
mod writer;
mod wthor;

pub use clock::seconds as ggf_seconds;
pub use date::iso as iso_date;
pub use encoding::{Encoding, UnknownEncoding};
pub use error::{ErrorKind, Place, ReadError, WriteError};
pub use format::Format;
pub use ggf::move_text;
pub use notes::{Notes, NotesError, Variation};
pub use reader::Reader;
pub use record::{Annotation, Record, Tag};
pub use result::{Ending, GameResult, Outcome};
pub use table::is_game_column;
pub use text::{escape_cell, escape_markup, fold, one_line};
pub use writer::{Writer, Written};
pub use wthor::WthorNames;
