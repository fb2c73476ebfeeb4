//! How SGF writes text and squares.

use montano_core::Square;

pub(crate) fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

pub(crate) fn point(square: Square) -> String {
    format!("[{}{}]", char::from(b'a' + square.column()), char::from(b'a' + square.row()))
}
