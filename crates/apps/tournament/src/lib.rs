//! Reversi tournaments: pairings, scores, ratings and cross tables, for engines and for people.
//!
//! A [`Tournament`] is its [`Config`] and the [`Change`]s made since. Whoever stores those, in
//! order, can rebuild it. [`Runner`] plays the games between engines, and keeps them in a
//! [`Journal`].
//!
//! ```
//! use montano_tournament::{Change, Format, Config, Tournament};
//!
//! let mut event = Tournament::new(Config::new("Club evening", Format::Swiss))?;
//! for name in ["North", "East", "South"] {
//!     event.apply(&Change::enter(name))?;
//! }
//! event.apply(&event.next_round()?)?;
//! event.apply(&Change::typed(1, "33-31")?)?;
//!
//! let table = event.table();
//! assert_eq!(table.standings.iter().map(|row| row.points).collect::<Vec<_>>(), [1.0, 1.0, 0.0]);
//! assert!(table.csv().contains("33-31"));
//! # Ok::<(), montano_tournament::TournamentError>(())
//! ```

mod change;
mod config;
mod draft;
mod error;
mod journal;
mod limits;
mod names;
mod pairing;
mod rating;
mod report;
mod runner;
mod scoring;
mod state;
mod table;

pub use change::{Change, Line};
pub use config::{Config, Format};
pub use draft::{Draft, Entry};
pub use error::{Reason, TournamentError};
pub use journal::Journal;
pub use limits::{MAX_GAMES, MAX_PLAYERS};
pub use runner::{RunError, Runner};
pub use state::{Fixture, Player, Round, Score, Tournament};
pub use table::{Cell, Standing, Table};
