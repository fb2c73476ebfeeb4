//! Reversi levels and strategies, and the grammar that names a player. Nothing here needs a file,
//! a process or a thread.
//!
//! ```
//! use montano_players::{Spec, Strategy};
//!
//! for spelling in ["corners", "strategy:corners"] {
//!     assert!(matches!(spelling.parse()?, Spec::Strategy(Strategy::Corners)));
//! }
//! # Ok::<(), montano_players::SpecError>(())
//! ```

mod book;
mod computer;
mod error;
mod level;
#[doc(hidden)]
pub mod limits;
mod spec;
mod strategy;
#[doc(hidden)]
pub mod terrain;
mod time;

pub use book::builtin_book;
pub use computer::Computer;
pub use error::SpecError;
pub use level::Level;
pub use limits::LimitError;
pub use spec::AgentSpec;
#[doc(hidden)]
pub use spec::Spec;
pub use strategy::Strategy;
#[doc(hidden)]
pub use time::allow_time;
