use std::{fmt, ops::Neg};

/// The final lead of one side in discs, from -64 to 64, with empty squares going to the winner.
///
/// Unless a function says otherwise it is the mover's. `-margin` is the other side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Margin(i8);

impl Margin {
    /// A drawn game.
    pub const DRAW: Self = Self(0);
    /// The widest win.
    pub const MAX: Self = Self(64);

    /// A margin of `discs`, clamped to the possible range.
    #[inline]
    pub fn new(discs: i32) -> Self {
        Self(discs.clamp(-64, 64) as i8)
    }

    /// The margin as a number.
    #[inline]
    pub const fn discs(self) -> i32 {
        self.0 as i32
    }
}

impl Neg for Margin {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl From<Margin> for f32 {
    #[inline]
    fn from(margin: Margin) -> Self {
        Self::from(margin.0)
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:+}", self.0))
    }
}
