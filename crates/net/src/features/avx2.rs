//! Sixteen rows at once: a few patterns in every view, one square of each at a time.
//!
//! Each 16-bit lane builds one row's number, the mover's part in its low byte and the opponent's
//! in its high one. Shuffling bytes needs no turned boards, and no `pext`, which takes hundreds
//! of cycles on AMD processors before Zen 3.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;
use montano_core::{Board, SquareSet, kernel::Avx2};

use super::{LANES, Lanes, Reading, VIEWS};
use crate::shape::DIGITS;

/// For each lane, where its next square is and what that counts for.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Digit {
    byte: [u8; 32],
    bit: [u8; 32],
    weight: [i8; 32],
}

#[derive(Clone)]
pub(super) struct Group {
    /// In two halves, because only the sum of [`DIGITS`] ternary digits fits a signed byte.
    digits: [[Digit; DIGITS]; 2],
    /// What the two bytes of a lane count for.
    sides: [i8; 32],
    /// The first row of each lane's pattern.
    starts: [u32; LANES],
}

pub(super) fn groups(
    patterns: &[(SquareSet, u32)],
    views: usize,
    reading: Reading,
    blank: u32,
) -> Vec<Group> {
    let base: i8 = if reading == Reading::Discs { 3 } else { 2 };
    let group = |patterns: &[(SquareSet, u32)]| {
        let mut group = Group { digits: Default::default(), sides: [1; _], starts: [blank; _] };
        for lane in 0..patterns.len() * views {
            let ((squares, start), at) = (patterns[lane / views], 2 * lane);
            for (place, seen) in squares.into_iter().enumerate() {
                let square = VIEWS[lane % views].inverse().square(seen);
                let digit = &mut group.digits[place / DIGITS][place % DIGITS];
                let bit = 1 << square.column();
                // The weight gets the sign of the bit as a byte, which is negative in column h.
                let weight = base.pow((place % DIGITS) as u32) * (bit as i8).signum();
                (digit.byte[at], digit.byte[at + 1]) = (square.row(), 8 + square.row());
                (digit.bit[at], digit.bit[at + 1]) = (bit, bit);
                (digit.weight[at], digit.weight[at + 1]) = (weight, weight);
            }
            group.sides[at + 1] = if reading == Reading::Discs { 2 } else { 1 << squares.len() };
            group.starts[lane] = start;
        }
        group
    };
    patterns.chunks(LANES / views).map(group).collect()
}

/// Adds the rows of groups whose patterns fill this many halves. For patterns of moves, `board`
/// holds them in place of discs.
#[inline(always)]
pub(super) fn pick<const HALVES: usize>(_: Avx2, groups: &[Group], board: Board, rows: &mut Lanes) {
    // SAFETY: the first argument proves AVX2, and no intrinsic here touches memory.
    unsafe {
        let both = _mm_set_epi64x(board.opponent.0 as i64, board.mover.0 as i64);
        let bytes = _mm256_broadcastsi128_si256(both);
        for group in groups {
            let mut halves = [_mm256_setzero_si256(); 2];
            for (half, digits) in halves.iter_mut().zip(&group.digits[..HALVES]) {
                for digit in digits {
                    let line = _mm256_shuffle_epi8(bytes, cast(digit.byte));
                    let bit = _mm256_and_si256(line, cast(digit.bit));
                    *half = _mm256_add_epi8(*half, _mm256_sign_epi8(cast(digit.weight), bit));
                }
                *half = _mm256_maddubs_epi16(*half, cast(group.sides));
            }
            let high = _mm256_mullo_epi16(halves[1], _mm256_set1_epi16(3_i16.pow(DIGITS as u32)));
            let places: [__m128i; 2] = cast(_mm256_add_epi16(halves[0], high));
            let starts: [__m256i; 2] = cast(group.starts);
            rows.push(cast([
                _mm256_add_epi32(starts[0], _mm256_cvtepu16_epi32(places[0])),
                _mm256_add_epi32(starts[1], _mm256_cvtepu16_epi32(places[1])),
            ]));
        }
    }
}
