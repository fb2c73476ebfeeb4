//! Puzzles: positions with the score of every move, from games, from a book, or made up.
//!
//! ```
//! use montano_coach::puzzles::Puzzle;
//! use montano_core::Position;
//! use montano_solve::Solver;
//!
//! let position: Position =
//!     "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X".parse()?;
//! let puzzle = Puzzle::solved(&position, &Solver::new(1 << 20)).expect("Black has a move");
//! assert_eq!(puzzle.best().play.to_string(), "g8");
//! assert_eq!(puzzle.loss("h1".parse()?), Some(6.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod endgame;
mod found;
mod puzzle;
mod results;

pub use endgame::{endgame, endgame_settings};
pub use found::{Finder, Found};
pub use puzzle::{Candidate, Puzzle};
