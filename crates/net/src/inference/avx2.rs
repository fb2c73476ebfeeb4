#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::{cast, cast_slice, pod_read_unaligned};
use montano_core::{Board, kernel::Avx2};

use super::Inputs;
use crate::{
    features::{self, ROWS},
    quantised::{FIRST_SHIFT, HIDDEN_ONE, Head, Row, SECOND_SHIFT},
    shape::{FIRST, INPUTS, SECOND, VIEWS, WIDTH},
};

/// The `index`th vector of a list.
#[inline(always)]
fn vector<T: bytemuck::Pod, V: bytemuck::Pod>(list: &[T], index: usize) -> V {
    pod_read_unaligned(&cast_slice(list)[index * size_of::<V>()..][..size_of::<V>()])
}

#[inline(always)]
pub(super) fn sum_views(proof: Avx2, table: &[Row; ROWS], board: Board) -> Inputs {
    let rows = features::rows(proof, board);
    // SAFETY: `proof` proves AVX2. The rows come from `features::rows`, which keeps
    // each within its feature's part of the table; the portable twin checks that on every load.
    unsafe {
        let zero = _mm256_setzero_si256();
        let mut inputs = [[zero; WIDTH / 32]; VIEWS];
        for (view, inputs) in inputs.iter_mut().enumerate() {
            let mut sums = [zero; WIDTH / 16];
            for feature in &rows {
                let row = &table.get_unchecked(feature[view] as usize).0;
                for (part, sum) in sums.iter_mut().enumerate() {
                    *sum = _mm256_add_epi16(*sum, _mm256_cvtepi8_epi16(vector(row, part)));
                }
            }
            for (input, pair) in inputs.iter_mut().zip(sums.chunks_exact(2)) {
                // Packing saturates at 127, which is the top of the clip.
                let bytes = _mm256_max_epi8(_mm256_packs_epi16(pair[0], pair[1]), zero);
                *input = _mm256_permute4x64_epi64::<0b11_01_10_00>(bytes);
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
        for (four, weights) in head.first.iter().enumerate() {
            let group = _mm256_set1_epi32(vector(&inputs.0, four));
            for (part, sum) in sums.iter_mut().enumerate() {
                *sum = add_byte_products(proof, *sum, group, vector(weights, part));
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
        sum = add_byte_products(proof, sum, vector(&inputs.0, part), vector(weights, part));
    }
    total(proof, sum)
}

/// Adds to each lane the dot product of its four inputs and weights. Inputs are at most 127, so
/// a pair of products never saturates.
#[inline(always)]
fn add_byte_products(_: Avx2, sums: __m256i, inputs: __m256i, weights: __m256i) -> __m256i {
    // SAFETY: the first argument proves AVX2.
    unsafe {
        let pairs = _mm256_maddubs_epi16(inputs, weights);
        _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)))
    }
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
