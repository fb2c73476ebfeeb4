//! Reversi players of every kind, the GTP and NBoard protocols, and matches.
//!
//! ```
//! use montano_arena::{Entrant, Match, Strategy};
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
mod nboard;
mod player;
mod process;
#[doc(hidden)]
pub mod referee;
mod scale;
mod spec;
mod sprt;
mod tally;

pub use anchor::Anchor;
pub use entrant::Entrant;
pub use error::{Fault, MatchError};
pub use gtp::serve_gtp;
pub use matches::{Match, Report};
pub use montano_players::{AgentSpec, Computer, Level, SpecError, Strategy};
#[doc(hidden)]
pub use montano_players::{limits, terrain};
pub use nboard::serve_nboard;
#[doc(hidden)]
pub use process::read_line_capped;
pub use referee::{Effort, Outcome};
pub use scale::Rating;
pub use spec::{PlayerSpec, load_book};
pub use sprt::{Sprt, Verdict};
pub use tally::{Elo, Tally};
