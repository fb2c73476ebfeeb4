//! Values for messages.

use montano_core::{Color, SquareSet};

/// A colour as the `side` of a message.
pub fn side(color: Color) -> &'static str {
    match color {
        Color::Black => "black",
        Color::White => "white",
    }
}

/// `a1, b2, c3`.
pub(crate) fn listed(squares: SquareSet) -> String {
    squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(", ")
}
