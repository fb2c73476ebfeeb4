//! Reversi tournaments: pairings, scores, ratings and cross tables, for engines and for people.
//!
//! A [`Tournament`] is its [`Terms`] and the [`Change`]s made since. Whoever stores those, in
//! order, can rebuild it. [`Runner`] plays the games between engines, and keeps them in a
//! [`Journal`].
//!
//! ```
//! use montano_tournament::{Change, Format, Terms, Tournament};
//!
//! let mut event = Tournament::new(Terms::new("Club evening", Format::Swiss))?;
//! for name in ["North", "East", "South"] {
//!     event.apply(&Change::enter(name))?;
//! }
//! event.apply(&event.next_round()?)?;
//! event.apply(&Change::typed(1, "33-31")?)?;
//!
//! let table = event.table();
//! assert_eq!(table.standings.iter().map(|row| row.points).collect::<Vec<_>>(), [1.0, 1.0, 0.0]);
//! assert!(table.csv().contains("33-31"));
//! # Ok::<(), montano_tournament::Refusal>(())
//! ```

mod change;
mod draft;
mod journal;
mod limits;
mod names;
mod pairing;
mod rating;
mod refusal;
mod report;
mod runner;
mod scoring;
mod state;
mod table;
mod terms;

pub use change::{Change, Line};
#[doc(hidden)]
pub use draft::{Draft, Entry};
pub use journal::Journal;
pub use limits::{MOST_GAMES, MOST_PLAYERS};
pub use refusal::{Reason, Refusal};
pub use runner::{RunError, Runner};
pub use state::{Fixture, Player, Round, Score, Tournament};
pub use table::{Cell, Standing, Table};
pub use terms::{Format, Terms};
