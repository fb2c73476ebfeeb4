//! Sixteen rows at once: four patterns in each view, one square of each at a time.
//!
//! Each 16-bit lane builds one row's number, the mover's part in its low byte and the opponent's
//! in its high one. Shuffling bytes needs no turned boards, and no `pext`, which takes hundreds
//! of cycles on AMD processors before Zen 3.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;
use montano_core::{Board, Square, Symmetry, kernel::Avx2};

use super::{DISC_PATTERNS, MOVE_PATTERNS, Rows, STARTS};
use crate::shape::VIEWS;

/// The patterns in a vector.
const GROUP: usize = 4;
/// The ternary digits whose sum fits a signed byte. A pattern has at most twice as many squares,
/// and one of moves at most this many.
const DIGITS: usize = 5;

/// For each lane, where its next square is and what that counts for.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Digit {
    byte: [u8; 32],
    bit: [u8; 32],
    weight: [i8; 32],
}

struct Group {
    digits: [Digit; 2 * DIGITS],
    /// The squares of its longest pattern.
    len: usize,
    /// What the two bytes of a lane count for.
    sides: [i8; 32],
}

const DISC_GROUPS: [Group; DISC_PATTERNS.len().div_ceil(GROUP)] = groups(&DISC_PATTERNS, 3);
const MOVE_GROUPS: [Group; MOVE_PATTERNS.len().div_ceil(GROUP)] = groups(&MOVE_PATTERNS, 2);

const fn groups<const N: usize>(patterns: &[u64], base: i8) -> [Group; N] {
    const UNUSED: Digit = Digit { byte: [0; 32], bit: [0; 32], weight: [0; 32] };
    let mut groups = [const { Group { digits: [UNUSED; 2 * DIGITS], len: 0, sides: [1; 32] } }; N];
    let mut row = 0;
    while row < patterns.len() * VIEWS {
        let (group, at) = (&mut groups[row / (GROUP * VIEWS)], row % (GROUP * VIEWS) * 2);
        let (mut left, mut place) = (patterns[row / VIEWS], 0);
        while let Some(seen) = Square::new(left.trailing_zeros() as u8) {
            let square = Symmetry::ROTATIONS[row % VIEWS].inverse().square(seen);
            let (digit, bit) = (&mut group.digits[place], 1 << square.column());
            // The weight gets the sign of the bit as a byte, which is negative in the last column.
            let weight = base.pow((place % DIGITS) as u32) * (bit as i8).signum();
            (digit.byte[at], digit.byte[at + 1]) = (square.row(), 8 + square.row());
            (digit.bit[at], digit.bit[at + 1]) = (bit, bit);
            (digit.weight[at], digit.weight[at + 1]) = (weight, weight);
            (left, place) = (left & (left - 1), place + 1);
        }
        assert!(base == 3 || place <= DIGITS);
        group.sides[at + 1] = if base == 3 { 2 } else { 1 << place };
        if place > group.len {
            group.len = place;
        }
        row += 1;
    }
    groups
}

/// Fills in the rows of the patterns. `moves` holds each side's moves in place of its discs.
#[inline(always)]
pub(super) fn pick(proof: Avx2, discs: Board, moves: Board, rows: &mut Rows) {
    let (of_discs, of_moves) = rows.split_at_mut(DISC_PATTERNS.len());
    for (index, rows) in of_discs.chunks_mut(GROUP).enumerate() {
        fill(proof, &DISC_GROUPS[index], discs, index * GROUP, rows);
    }
    for (index, rows) in of_moves[..MOVE_PATTERNS.len()].chunks_mut(GROUP).enumerate() {
        fill(proof, &MOVE_GROUPS[index], moves, DISC_PATTERNS.len() + index * GROUP, rows);
    }
}

/// Fills in the rows of one group, whose first pattern is feature `first`.
#[inline(always)]
fn fill(_: Avx2, group: &Group, board: Board, first: usize, rows: &mut [[u32; VIEWS]]) {
    // SAFETY: the first argument proves AVX2, and nothing here touches memory.
    unsafe {
        let both = _mm_set_epi64x(board.opponent.0 as i64, board.mover.0 as i64);
        let bytes = _mm256_broadcastsi128_si256(both);
        let mut halves = [_mm256_setzero_si256(); 2];
        for (half, digits) in halves.iter_mut().zip(group.digits[..group.len].chunks(DIGITS)) {
            for digit in digits {
                let line = _mm256_shuffle_epi8(bytes, cast(digit.byte));
                let bit = _mm256_and_si256(line, cast(digit.bit));
                *half = _mm256_add_epi8(*half, _mm256_sign_epi8(cast(digit.weight), bit));
            }
            *half = _mm256_maddubs_epi16(*half, cast(group.sides));
        }
        let high = _mm256_mullo_epi16(halves[1], _mm256_set1_epi16(3_i16.pow(DIGITS as u32)));
        let places: [[u16; VIEWS]; GROUP] = cast(_mm256_add_epi16(halves[0], high));
        for (pattern, rows) in rows.iter_mut().enumerate() {
            let wide = _mm_cvtepu16_epi32(_mm_cvtsi64_si128(cast(places[pattern])));
            *rows = cast(_mm_add_epi32(wide, _mm_set1_epi32(STARTS[first + pattern] as i32)));
        }
    }
}
