//! Exact Reversi endgames, under every rule set.
//!
//! ```
//! use montano_core::{Margin, Position};
//! use montano_solve::Solver;
//!
//! let position: Position =
//!     "X-------O-------O-------O-------O-------O-------O--------OOOOOOX X".parse()?;
//! let solution = Solver::new(1 << 20).solve(&position);
//! assert_eq!(solution.margin, Margin::MAX);
//! assert_eq!(solution.line[0].to_string(), "a8");
//! # Ok::<(), montano_core::ParseObfError>(())
//! ```

mod crew;
mod deep;
mod limit;
mod memory;
mod node;
mod order;
mod selectivity;
mod shallow;
#[doc(hidden)]
pub mod slot;
mod solver;
mod table;
mod team;
mod window;

pub use limit::Limit;
#[doc(hidden)]
pub use limit::Stop;
pub use memory::OutOfMemory;
pub use selectivity::Selectivity;
pub use solver::{Probable, Proof, Solution, Solver};
#[doc(hidden)]
pub use team::usable_threads;
