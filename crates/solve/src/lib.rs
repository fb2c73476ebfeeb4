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

mod deep;
mod limit;
mod node;
mod order;
mod shallow;
#[doc(hidden)]
pub mod slot;
mod solver;
mod table;
mod team;
mod trust;
mod window;

pub use limit::Limit;
pub use solver::{Proof, Solution, Solver};
#[doc(hidden)]
pub use team::usable_threads;
