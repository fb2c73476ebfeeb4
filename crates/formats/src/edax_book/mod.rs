//! Edax's book file, which Egaroucid and Cassio exchange too.
//!
//! After a header come the positions. Each has *links*, the moves that lead to other positions of
//! the book, and a *leaf*, the best of its other moves. Numbers are little-endian.

mod layout;
mod read;
mod write;

use montano_core::{Move, Position};

pub use self::{
    read::{EdaxBookError, PositionFault, read_edax_book},
    write::{EdaxBookWritten, write_edax_book},
};

/// A position of a book.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The position, with Black to move.
    pub position: Position,
    /// Its moves with the mover's margin after each. For writing, the best comes first.
    pub moves: Vec<(Move, f32)>,
    /// The depth of the search that scored them.
    pub level: u8,
}
