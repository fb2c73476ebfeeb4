//! Reversi matches and ratings, and the GTP and NBoard protocols.
//!
//! ```
//! use montano_arena::{Entrant, Match};
//! use montano_mcts::Strategy;
//!
//! let corners = Entrant::Strategy(Strategy::Corners);
//! let report = Match::new(20).play([&corners, &Entrant::Random], &|_| true)?;
//! assert_eq!(report.tally.games(), 20);
//! # Ok::<(), montano_arena::MatchError>(())
//! ```

mod anchor;
mod entrant;
mod error;
mod gtp;
mod matches;
mod minimax;
mod nboard;
mod player;
mod process;
pub mod referee;
mod scale;
mod sprt;
mod suite;
mod tally;

pub use anchor::Anchor;
pub use entrant::Entrant;
pub use error::{Fault, MatchError};
pub use gtp::serve_gtp;
pub use matches::{Match, Report};
pub use nboard::serve_nboard;
pub use process::read_line_capped;
pub use referee::{Effort, Outcome};
pub use scale::Rating;
pub use sprt::{Sprt, Verdict};
pub use suite::{Subject, SuiteScore};
pub use tally::{Elo, Tally};
