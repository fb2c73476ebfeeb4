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

mod computer;
mod entrant;
mod gtp;
mod level;
#[doc(hidden)]
pub mod limits;
mod matches;
mod nboard;
mod player;
mod process;
#[doc(hidden)]
pub mod referee;
mod scale;
mod spec;
mod sprt;
mod strategy;
mod tally;
#[doc(hidden)]
pub mod terrain;

pub use computer::Computer;
pub use entrant::Entrant;
pub use gtp::serve_gtp;
pub use level::Level;
pub use matches::{Match, MatchError, Report};
pub use nboard::serve_nboard;
pub use player::Fault;
#[doc(hidden)]
pub use process::read_line_capped;
pub use referee::{Effort, Outcome};
pub use scale::{Anchor, Rating};
pub use spec::{AgentSpec, PlayerSpec, SpecError};
pub use sprt::{Sprt, Verdict};
pub use strategy::Strategy;
pub use tally::{Elo, Tally};
