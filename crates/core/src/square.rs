use std::{fmt, str::FromStr};

/// One of the 64 squares. a1 is top left and has index 0, h1 has 7, and h8 has 63.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this index, if it is below 64.
    #[inline]
    pub const fn new(index: u8) -> Option<Self> {
        if index < 64 { Some(Self(index)) } else { None }
    }

    /// The square in this column and row, both counted from 0.
    #[inline]
    pub const fn at(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self(row * 8 + column)) } else { None }
    }

    #[inline]
    pub(crate) const fn wrapping(index: u32) -> Self {
        Self(index as u8 & 63)
    }

    /// The index, from 0 to 63.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask lets the compiler drop the bounds check on arrays of 64.
        self.0 as usize & 63
    }

    /// The column, from 0 (a) to 7 (h).
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// The row, from 0 (written 1) to 7 (written 8).
    pub const fn row(self) -> u8 {
        self.0 / 8
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.column()), self.row() + 1))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that is not a square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a square (a1 to h8)")]
pub struct ParseSquareError(String);

impl FromStr for Square {
    type Err = ParseSquareError;

    /// Reads `f5` or `F5`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let square = match *text.as_bytes() {
            [column, row] => {
                Self::at(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
            }
            _ => None,
        };
        square.ok_or_else(|| ParseSquareError(text.chars().take(20).collect()))
    }
}
