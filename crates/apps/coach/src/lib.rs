//! Reviews of Reversi games, reasons for mistakes, openings and lessons.
//!
//! ```
//! use montano_coach::openings;
//! use montano_core::{Game, Rules};
//!
//! let game = Game::from_transcript(Rules::Othello, "e6f4c3c4d3")?;
//! assert_eq!(openings::of_game(&game).map(|opening| opening.name), Some("Tiger"));
//! # Ok::<(), montano_core::TranscriptError>(())
//! ```

pub mod lessons;
mod line;
pub mod openings;
mod overlays;
pub mod puzzles;
mod question;
mod reason;
mod reconcile;
mod report;
mod results;
mod review;
mod reviewer;
mod summary;
mod tactics;
mod words;

pub use overlays::{Overlays, Region};
pub use question::Question;
pub use reason::Reason;
pub use report::{Report, ReportFormat};
pub use review::{Phase, Review, ReviewedMove};
pub use reviewer::Reviewer;
pub use summary::{Errors, PlayerSummary, Summary};
pub use words::side;
