//! Named openings, books, balanced lists, and the moves that a database holds.

mod balanced;
mod book;
mod edax;
mod explorer;
mod names;

pub use balanced::Balanced;
pub use book::build_book;
#[doc(hidden)]
pub use book::build_book_from;
pub use edax::{EdaxBookError, EdaxBookWritten, PositionFault, read_edax_book, write_edax_book};
pub use explorer::{Explorer, MoveCount};
pub use names::{Opening, all, by_name, of_game};
