//! Colours as JSON has them.

use std::{
    fmt,
    ops::{Index, IndexMut},
};

use montano_core::Color;
use serde::{Deserialize, Serialize};

/// A colour, written `black` or `white`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Black.
    Black,
    /// White.
    White,
}

impl From<Color> for Side {
    fn from(color: Color) -> Self {
        if color == Color::Black { Self::Black } else { Self::White }
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        if side == Side::Black { Self::Black } else { Self::White }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Black { "black" } else { "white" })
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Both<T> {
    /// Black's.
    pub black: T,
    /// White's.
    pub white: T,
}

impl<T> Both<T> {
    /// The `value` of each colour.
    pub fn each(mut value: impl FnMut(Color) -> T) -> Self {
        Self { black: value(Color::Black), white: value(Color::White) }
    }

    /// Black's, then White's.
    pub fn iter(&self) -> impl Iterator<Item = (Color, &T)> {
        [(Color::Black, &self.black), (Color::White, &self.white)].into_iter()
    }
}

impl<T> Index<Color> for Both<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        if color == Color::Black { &self.black } else { &self.white }
    }
}

impl<T> IndexMut<Color> for Both<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        if color == Color::Black { &mut self.black } else { &mut self.white }
    }
}
