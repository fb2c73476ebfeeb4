use std::{fmt, str::FromStr};

use crate::{ParseSquareError, Square, Symmetry};

/// What a side does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a disc on a square.
    Place(Square),
    /// Gives up the turn. Legal only for a side that cannot place a disc while the other can.
    Pass,
}

impl Move {
    /// The square played, unless this is a pass.
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Place(square) => Some(square),
            Self::Pass => None,
        }
    }

    /// The move on a board that is turned or mirrored.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        self.square().map_or(Self::Pass, |square| Self::Place(symmetry.square(square)))
    }

    /// A line of play as a transcript: its squares in lower case, without passes.
    pub fn transcript(line: &[Self]) -> String {
        line.iter().filter_map(|played| played.square()).map(|at| at.to_string()).collect()
    }

    /// The move in one byte: the square's index, or 64 for a pass.
    #[inline]
    pub const fn to_byte(self) -> u8 {
        match self {
            Self::Place(square) => square.index() as u8,
            Self::Pass => 64,
        }
    }

    /// The inverse of [`to_byte`](Self::to_byte). Bytes above 64 are no move.
    #[inline]
    pub const fn from_byte(byte: u8) -> Option<Self> {
        match Square::new(byte) {
            Some(square) => Some(Self::Place(square)),
            None if byte == 64 => Some(Self::Pass),
            None => None,
        }
    }
}

impl From<Square> for Move {
    fn from(square: Square) -> Self {
        Self::Place(square)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(f),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseSquareError;

    /// Reads a square, or a pass written `pass`, `pa`, `ps` or `--`, in either case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if ["pass", "pa", "ps", "--"].iter().any(|pass| text.eq_ignore_ascii_case(pass)) {
            Ok(Self::Pass)
        } else {
            text.parse().map(Self::Place)
        }
    }
}
