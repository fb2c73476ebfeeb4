//! Sixteen rows at once: a few patterns in every view, one square of each at a time.
//!
//! Each 16-bit lane builds one row's number, the mover's part in its low byte and the opponent's
//! in its high one. Shuffling bytes needs no turned boards, and no `pext`, which takes hundreds
//! of cycles on AMD processors before Zen 3.

use montano_core::SquareSet;

use super::{LANES, Reading, VIEWS};
use crate::shape::DIGITS;

/// For each lane, where its next square is and what that counts for.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Digit {
    pub byte: [u8; 32],
    pub bit: [u8; 32],
    pub weight: [i8; 32],
}

/// For each lane of 32 bits, its next four squares and what they count for. AVX-512 picks them from
/// the whole board at once.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Quad {
    pub square: [u8; 4 * LANES],
    pub weight: [i8; 4 * LANES],
}

#[derive(Clone)]
#[repr(C)]
pub(super) struct Group {
    /// The first row of each lane's pattern.
    pub starts: [u32; LANES],
    /// The number of squares in each lane's pattern.
    #[cfg(target_arch = "x86_64")]
    pub squares: [u32; LANES],
    /// Weights of discs start again from 1 in each, and those of moves go on.
    #[cfg(target_arch = "x86_64")]
    pub quads: [Quad; 3],
    /// In two halves, because only the sum of [`DIGITS`] ternary digits fits a signed byte.
    pub digits: [[Digit; DIGITS]; 2],
    /// What the two bytes of a lane count for.
    pub sides: [i8; 32],
}

pub(super) fn groups(
    patterns: &[(SquareSet, u32)],
    views: usize,
    reading: Reading,
    blank: u32,
) -> Vec<Group> {
    let base: i8 = if reading == Reading::Discs { 3 } else { 2 };
    let group = |patterns: &[(SquareSet, u32)]| {
        let mut group = Group {
            starts: [blank; _],
            #[cfg(target_arch = "x86_64")]
            squares: [0; _],
            #[cfg(target_arch = "x86_64")]
            quads: [Quad { square: [0; _], weight: [0; _] }; _],
            digits: Default::default(),
            sides: [1; _],
        };
        for lane in 0..patterns.len() * views {
            let ((squares, start), at) = (patterns[lane / views], 2 * lane);
            for (place, seen) in squares.into_iter().enumerate() {
                let square = VIEWS[lane % views].inverse().square(seen);
                let digit = &mut group.digits[place / DIGITS][place % DIGITS];
                let bit = 1 << square.column();
                // In AVX2 the weight gets the sign of the bit as a byte, which is negative in column h.
                let sign = if cfg!(target_arch = "x86_64") { (bit as i8).signum() } else { 1 };
                let weight = base.pow((place % DIGITS) as u32) * sign;
                (digit.byte[at], digit.byte[at + 1]) = (square.row(), 8 + square.row());
                (digit.bit[at], digit.bit[at + 1]) = (bit, bit);
                (digit.weight[at], digit.weight[at + 1]) = (weight, weight);
                #[cfg(target_arch = "x86_64")]
                {
                    let (quad, at) = (&mut group.quads[place / 4], 4 * lane + place % 4);
                    let power = if reading == Reading::Discs { place % 4 } else { place };
                    quad.square[at] = square.index() as u8;
                    quad.weight[at] = base.pow(power as u32);
                    group.squares[lane] += 1;
                }
            }
            group.sides[at + 1] = if reading == Reading::Discs { 2 } else { 1 << squares.len() };
            group.starts[lane] = start;
        }
        group
    };
    patterns.chunks(LANES / views).map(group).collect()
}
