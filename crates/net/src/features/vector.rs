//! A group in two vectors of 128 bits, for NEON and WebAssembly.

use bytemuck::cast;
use montano_core::Board;
use wide::{u8x16, u16x8, u32x8};

use super::{Lanes, group::Group};
use crate::shape::DIGITS;

/// Adds the rows of groups whose patterns fill this many halves. For patterns of moves, `board`
/// holds them in place of discs.
#[inline(always)]
pub(super) fn pick<const HALVES: usize>(groups: &[Group], board: Board, rows: &mut Lanes) {
    let bytes: u8x16 = cast([board.mover.0, board.opponent.0]);
    for group in groups {
        let mut picked: [u32x8; 2] = cast(group.starts);
        for (part, picked) in picked.iter_mut().enumerate() {
            let vector = |both: [u8; 32]| cast::<_, [u8x16; 2]>(both)[part];
            let opponents = cast::<_, u16x8>(vector(cast(group.sides))) >> 8;
            let mut halves = [u16x8::ZERO; 2];
            for (half, digits) in halves.iter_mut().zip(&group.digits[..HALVES]) {
                let mut sum = u8x16::ZERO;
                for digit in digits {
                    let (line, bit) = (bytes.shuffle(vector(digit.byte)), vector(digit.bit));
                    sum += (line & bit).simd_eq(bit) & vector(cast(digit.weight));
                }
                let pairs: u16x8 = cast(sum);
                *half = (pairs & u16x8::splat(0xff)) + (pairs >> 8) * opponents;
            }
            let places = halves[0] + halves[1] * u16x8::splat(3_u16.pow(DIGITS as u32));
            *picked += u32x8::from(places);
        }
        rows.push(cast(picked));
    }
}
