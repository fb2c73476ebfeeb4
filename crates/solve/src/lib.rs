//! Reversi endgames: exact scores under every rule set, and quick estimates by selective search.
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
mod fitted;
mod limit;
mod lookahead;
mod memory;
mod node;
mod order;
mod pool;
mod selectivity;
mod shallow;
mod shared;
pub mod slot;
mod solver;
mod table;
mod window;

pub use fitted::reference_error;
pub use limit::{Limit, Stop};
pub use memory::OutOfMemory;
pub use selectivity::Selectivity;
pub use shared::usable_threads;
pub use solver::{Probable, Proof, Solution, Solver};
