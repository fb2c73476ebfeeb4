//! Edax's book file, which Egaroucid and Cassio exchange too.
//!
//! After a header come the positions. Each has *links*, the moves that lead to other positions of
//! the book, and a *leaf*, the best of its other moves. Numbers are little-endian.

mod read;
mod write;

use montano_core::{Board, Color, Position};

pub use self::{
    read::{EdaxBookError, read_edax_book},
    write::{EdaxBookWritten, write_edax_book},
};

/// `EDAX` and `BOOK`, each as a number.
const MAGIC: &[u8; 8] = b"XADEKOOB";
const VERSION: u8 = 4;
/// The magic, the version and release, a date, five options, and the number of positions.
const HEADER: usize = 42;
/// A position up to its links: two bitboards, four counts, a score with its bounds, the number of
/// links, and the level.
const FIXED: usize = 40;
/// A link or a leaf: a score and a move.
const LINK: usize = 2;
/// The move of a position that has no leaf.
const NO_MOVE: u8 = 65;
/// The score of such a leaf.
const NO_SCORE: i8 = -127;

/// A position with this board. A book knows no colours.
fn position_of(board: Board) -> Option<Position> {
    Position::from_discs(board.mover, board.opponent, Color::Black).ok()
}
