#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;
use montano_core::{Board, kernel::Avx2};

use super::{Lanes, group::Group};
use crate::shape::DIGITS;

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
