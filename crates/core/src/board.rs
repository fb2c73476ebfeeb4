use crate::{Margin, Square, SquareSet, Symmetry, kernel::Kernel, last_square, stability};

/// The discs as the side to move sees them, without colours or a rule set.
///
/// This is what searches and the network work on. Games are played through
/// [`Position`](crate::Position), which checks moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// The discs of the side to move.
    pub mover: SquareSet,
    /// The discs of the other side. No square is in both sets.
    pub opponent: SquareSet,
}

impl Board {
    /// The squares without a disc.
    #[inline(always)]
    pub fn empty_squares(self) -> SquareSet {
        !(self.mover | self.opponent)
    }

    /// The same discs with the other side to move.
    #[inline(always)]
    #[must_use]
    pub fn passed(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// The empty squares on which the mover would flip a disc.
    #[inline(always)]
    pub fn flipping_squares(self, kernel: impl Kernel) -> SquareSet {
        SquareSet(kernel.moves(self.mover.0, self.opponent.0))
    }

    /// The discs that the mover would flip by playing on the empty `square`.
    #[inline(always)]
    pub fn flips(self, kernel: impl Kernel, square: Square) -> SquareSet {
        SquareSet(kernel.flips(self.mover.0, self.opponent.0, square))
    }

    /// The number of [`flips`](Self::flips) on `square`, which must be the only empty one.
    #[inline(always)]
    pub fn last_flip_count(self, square: Square) -> u32 {
        last_square::flip_count(self.mover.0, square)
    }

    /// The board after the mover plays on `square` and turns `flips`, as the other side sees it.
    #[inline(always)]
    #[must_use]
    pub fn after(self, square: Square, flips: SquareSet) -> Self {
        Self { mover: self.opponent ^ flips, opponent: self.mover | flips | square.into() }
    }

    /// The mover's margin if the game ends here.
    #[inline(always)]
    pub fn final_margin(self) -> Margin {
        let lead = self.mover.len() as i32 - self.opponent.len() as i32;
        Margin::new(lead + lead.signum() * self.empty_squares().len() as i32)
    }

    /// Discs of the mover that can never be flipped again.
    ///
    /// Every disc returned is stable. A few that only a search could prove stable are left out.
    #[inline(always)]
    pub fn stable_discs(self) -> SquareSet {
        SquareSet(stability::stable(self.mover.0, self.mover.0 | self.opponent.0))
    }

    /// The board turned or mirrored.
    #[inline(always)]
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        Self { mover: symmetry.set(self.mover), opponent: symmetry.set(self.opponent) }
    }

    /// A well-mixed hash for the tables of searches. It may change between releases.
    #[inline(always)]
    pub fn table_hash(self) -> u64 {
        let fold = |bits: u64, factor: u64| {
            let product = u128::from(bits) * u128::from(factor);
            product as u64 ^ (product >> 64) as u64
        };
        let mixed = fold(self.mover.0, 0x9e37_79b9_7f4a_7c15)
            ^ fold(self.opponent.0, 0xd6e8_feb8_6659_fd93);
        mixed.wrapping_mul(0xa076_1d64_78bd_642f)
    }
}
