//! The one grammar that names a player, for command lines, event files and the routes.
//! `docs/players.md` has it.
//!
//! ```
//! use montano_frontend::player::Spec;
//! use montano_mcts::Strategy;
//!
//! for spelling in ["corners", "strategy:corners"] {
//!     assert!(matches!(spelling.parse()?, Spec::Strategy(Strategy::Corners)));
//! }
//! # Ok::<(), montano_frontend::player::SpecError>(())
//! ```

#[cfg(not(target_family = "wasm"))]
mod entrant;
mod error;
mod spec;

#[cfg(not(target_family = "wasm"))]
pub use entrant::{PlayerSpec, load_book};
pub use error::SpecError;
pub use spec::{AgentSpec, Spec};
