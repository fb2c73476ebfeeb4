use crate::{Square, SquareSet};

/// One of the eight ways to turn or mirror the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

// The steps of a symmetry, applied in this order.
const MIRROR_COLUMNS: u8 = 1;
const MIRROR_ROWS: u8 = 2;
const TRANSPOSE: u8 = 4;

impl Symmetry {
    /// Leaves the board as it is.
    pub const IDENTITY: Self = Self(0);
    /// All eight, the identity first.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    /// The four that turn the board without mirroring it, the identity first.
    pub const ROTATIONS: [Self; 4] = [
        Self(0),
        Self(MIRROR_COLUMNS | TRANSPOSE),
        Self(MIRROR_COLUMNS | MIRROR_ROWS),
        Self(MIRROR_ROWS | TRANSPOSE),
    ];

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Self {
        let mirrors = self.0 & (MIRROR_COLUMNS | MIRROR_ROWS);
        if self.0 & TRANSPOSE != 0 && (mirrors == MIRROR_COLUMNS || mirrors == MIRROR_ROWS) {
            Self(self.0 ^ (MIRROR_COLUMNS | MIRROR_ROWS))
        } else {
            self
        }
    }

    /// Where `square` goes.
    #[inline(always)]
    pub const fn square(self, square: Square) -> Square {
        let mut index = square.index() as u32;
        if self.0 & MIRROR_COLUMNS != 0 {
            index ^= 7;
        }
        if self.0 & MIRROR_ROWS != 0 {
            index ^= 56;
        }
        if self.0 & TRANSPOSE != 0 {
            index = index >> 3 | index << 3;
        }
        Square::wrapping(index)
    }

    /// Where the squares of `set` go.
    #[inline(always)]
    pub const fn set(self, set: SquareSet) -> SquareSet {
        let mut bits = set.0;
        if self.0 & MIRROR_COLUMNS != 0 {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.0 & MIRROR_ROWS != 0 {
            bits = bits.swap_bytes();
        }
        if self.0 & TRANSPOSE != 0 {
            bits = exchange(bits, 0x00aa_00aa_00aa_00aa, 7);
            bits = exchange(bits, 0x0000_cccc_0000_cccc, 14);
            bits = exchange(bits, 0x0000_0000_f0f0_f0f0, 28);
        }
        SquareSet(bits)
    }
}

/// Swaps each bit of `mask` with the one `distance` places above it.
#[inline(always)]
const fn exchange(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & mask;
    bits ^ differing ^ differing << distance
}
