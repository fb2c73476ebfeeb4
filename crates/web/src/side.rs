//! Colours as JSON has them.

use std::ops::{Index, IndexMut};

use montano_core::Color;
use serde::{Deserialize, Serialize};

pub const COLORS: [Color; 2] = [Color::Black, Color::White];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Black,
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

/// One value for each side.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Both<T> {
    pub black: T,
    pub white: T,
}

impl<T> Both<T> {
    pub fn each(mut value: impl FnMut(Color) -> T) -> Self {
        Self { black: value(Color::Black), white: value(Color::White) }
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
