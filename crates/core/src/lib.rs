//! The rules of Reversi on bitboards: positions, moves, games and their notation.
//!
//! ```
//! use montano_core::{Color, Game, Rules};
//!
//! let mut game = Game::from_transcript(Rules::Othello, "f5d6c3")?;
//! assert_eq!(game.position().to_move(), Color::White);
//! assert_eq!(game.position().legal_squares().to_string(), "d3 f3 f4 g5");
//! game.undo();
//! assert_eq!(game.transcript(), "f5d6");
//! # Ok::<(), montano_core::TranscriptError>(())
//! ```

mod board;
mod color;
mod game;
pub mod kernel;
mod last_square;
mod margin;
mod moves;
mod obf;
mod perft;
mod position;
mod rules;
mod seed;
mod square;
mod square_set;
mod stability;
mod symmetry;

pub use board::Board;
pub use color::Color;
pub use game::{Game, TranscriptError};
pub use margin::Margin;
pub use moves::Move;
pub use obf::ParseObfError;
pub use perft::perft;
pub use position::{IllegalMove, Position, SetupError};
pub use rules::Rules;
pub use seed::derive_seed;
pub use square::{ParseSquareError, Square};
pub use square_set::{SquareSet, Squares};
pub use symmetry::Symmetry;
