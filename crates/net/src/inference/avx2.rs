#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::{cast, cast_slice, pod_read_unaligned};
use montano_core::{Board, kernel::Avx2};

use super::Inputs;
use crate::{
    features::{self, FEATURES, PATTERNS, ROWS},
    quantised::{
        FIRST_SHIFT, HIDDEN_ONE, Head, INPUT_ONE, ROW_OFFSET, Row, SECOND_SHIFT, SHORT_SUM,
    },
    shape::{FIRST, INPUTS, SECOND, VIEWS, WIDTH},
};

/// The `index`th vector of a list.
#[inline(always)]
fn vector<T: bytemuck::Pod, V: bytemuck::Pod>(list: &[T], index: usize) -> V {
    pod_read_unaligned(&cast_slice(list)[index * size_of::<V>()..][..size_of::<V>()])
}

/// Sums of rows. Adding pairs of bytes as words spares widening them: the odd bytes' sum is also
/// kept apart, and taking it from the words' leaves the even bytes'.
#[derive(Clone, Copy)]
struct Sums {
    words: [__m256i; WIDTH / 32],
    odd: [__m256i; WIDTH / 32],
}

impl Sums {
    #[inline(always)]
    fn add(&mut self, _: Avx2, row: &Row) {
        for part in 0..WIDTH / 32 {
            let pairs = vector(&row.0, part);
            // SAFETY: the second argument proves AVX2.
            unsafe {
                self.words[part] = _mm256_add_epi16(self.words[part], pairs);
                self.odd[part] = _mm256_add_epi16(self.odd[part], _mm256_srli_epi16::<8>(pairs));
            }
        }
    }
}

#[inline(always)]
pub(super) fn sum_views(proof: Avx2, table: &[Row; ROWS], board: Board) -> Inputs {
    let rows = features::rows(proof, board);
    // SAFETY: `proof` proves AVX2. The rows come from `features::rows`, which keeps
    // each within its feature's part of the table; the portable twin checks that on every load.
    unsafe {
        let zero = [_mm256_setzero_si256(); WIDTH / 32];
        let mut common = Sums { words: zero, odd: zero };
        for feature in &rows[PATTERNS..] {
            common.add(proof, table.get_unchecked(feature[0] as usize));
        }
        let offsets = _mm256_set1_epi16(FEATURES as i16 * i16::from(ROW_OFFSET));
        let one = _mm256_set1_epi16(INPUT_ONE as i16);
        let mut inputs = [zero; VIEWS];
        for (view, inputs) in inputs.iter_mut().enumerate() {
            let mut sums = common;
            for feature in &rows[..PATTERNS] {
                sums.add(proof, table.get_unchecked(feature[view] as usize));
            }
            for (part, input) in inputs.iter_mut().enumerate() {
                let odd = sums.odd[part];
                let even = _mm256_sub_epi16(sums.words[part], _mm256_slli_epi16::<8>(odd));
                let even = _mm256_min_epu16(_mm256_subs_epu16(even, offsets), one);
                let odd = _mm256_min_epu16(_mm256_subs_epu16(odd, offsets), one);
                *input = _mm256_or_si256(even, _mm256_slli_epi16::<8>(odd));
            }
        }
        Inputs(cast(inputs))
    }
}

#[inline(always)]
pub(super) fn value(proof: Avx2, head: &Head, inputs: &Inputs) -> i32 {
    // SAFETY: `proof` proves AVX2, and all loads are checked.
    unsafe {
        let mut sums: [__m256i; FIRST / 8] = cast(head.first_bias);
        for (index, groups) in head.first.as_chunks::<SHORT_SUM>().0.iter().enumerate() {
            let mut short = [_mm256_setzero_si256(); FIRST / 8];
            for (four, weights) in groups.iter().enumerate() {
                let group = _mm256_set1_epi32(vector(&inputs.0, index * SHORT_SUM + four));
                for (part, sum) in short.iter_mut().enumerate() {
                    let pairs = _mm256_maddubs_epi16(group, vector(weights, part));
                    *sum = _mm256_adds_epi16(*sum, pairs);
                }
            }
            for (sum, short) in sums.iter_mut().zip(short) {
                *sum = add_pairs(proof, *sum, short);
            }
        }
        let first: [_; FIRST / 16] = clip::<FIRST_SHIFT, _>(proof, &sums);

        let mut sums: [__m256i; SECOND / 8] = cast(head.second_bias);
        for (two, weights) in head.second.iter().enumerate() {
            let group = _mm256_set1_epi32(vector(&first, two));
            for (part, sum) in sums.iter_mut().enumerate() {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(group, vector(weights, part)));
            }
        }
        let second: [_; SECOND / 16] = clip::<SECOND_SHIFT, _>(proof, &sums);

        let mut sum = _mm256_setzero_si256();
        for (part, hidden) in second.into_iter().enumerate() {
            sum = _mm256_add_epi32(sum, _mm256_madd_epi16(hidden, vector(&head.value, part)));
        }
        total(proof, sum).wrapping_add(head.value_bias)
    }
}

#[inline(always)]
pub(super) fn dot(proof: Avx2, weights: &[i8; INPUTS], inputs: &Inputs) -> i32 {
    let mut sum = cast([0_i32; 8]);
    for part in 0..INPUTS / 32 {
        // SAFETY: `proof` proves AVX2.
        let pairs = unsafe { _mm256_maddubs_epi16(vector(&inputs.0, part), vector(weights, part)) };
        // Inputs are at most 127, so a pair of products never saturates.
        sum = add_pairs(proof, sum, pairs);
    }
    total(proof, sum)
}

/// Adds to each 32-bit lane its two 16-bit numbers.
#[inline(always)]
fn add_pairs(_: Avx2, sums: __m256i, short: __m256i) -> __m256i {
    // SAFETY: the first argument proves AVX2.
    unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(short, _mm256_set1_epi16(1))) }
}

/// Scales 32-bit sums down and clips them to 16-bit activations.
#[inline(always)]
fn clip<const SHIFT: i32, const N: usize>(_: Avx2, sums: &[__m256i]) -> [__m256i; N] {
    // SAFETY: the first argument proves AVX2.
    unsafe {
        let mut clipped = [_mm256_set1_epi16(HIDDEN_ONE as i16); N];
        for (top, pair) in clipped.iter_mut().zip(sums.chunks_exact(2)) {
            let (low, high) =
                (_mm256_srai_epi32::<SHIFT>(pair[0]), _mm256_srai_epi32::<SHIFT>(pair[1]));
            let words = _mm256_min_epu16(_mm256_packus_epi32(low, high), *top);
            *top = _mm256_permute4x64_epi64::<0b11_01_10_00>(words);
        }
        clipped
    }
}

#[inline(always)]
fn total(_: Avx2, lanes: __m256i) -> i32 {
    // SAFETY: the first argument proves AVX2.
    unsafe {
        let four =
            _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
        let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
    }
}
