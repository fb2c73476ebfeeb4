#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::{cast, cast_slice, pod_read_unaligned};
use montano_core::{Board, kernel::Avx2};

use super::Outputs;
use crate::{
    features::Lanes,
    quantised::{Bucket, FIRST_SHIFT, HIDDEN_ONE, HIDDEN_SHIFT, INPUT_ONE, Network, ROW_OFFSET},
    shape::BLOCK,
};

/// The 32-bit sums of a block of outputs.
type BlockSums = [__m256i; BLOCK / 8];

/// Sums of a block of some rows. Adding pairs of bytes as words spares widening them: the odd
/// bytes' sum is also kept apart, and taking it from the words' leaves the even bytes'.
#[derive(Clone, Copy)]
struct Sums {
    words: __m256i,
    odd: __m256i,
}

impl Sums {
    #[inline(always)]
    fn add(&mut self, _: Avx2, pairs: __m256i) {
        // SAFETY: the second argument proves AVX2.
        unsafe {
            self.words = _mm256_add_epi16(self.words, pairs);
            self.odd = _mm256_add_epi16(self.odd, _mm256_srli_epi16::<8>(pairs));
        }
    }

    /// The inputs, once the offsets of this many rows are taken off.
    #[inline(always)]
    fn clipped(self, _: Avx2, rows: usize) -> [u8; BLOCK] {
        // SAFETY: the second argument proves AVX2.
        unsafe {
            let offsets = _mm256_set1_epi16(rows as i16 * i16::from(ROW_OFFSET));
            let one = _mm256_set1_epi16(INPUT_ONE as i16);
            let even = _mm256_sub_epi16(self.words, _mm256_slli_epi16::<8>(self.odd));
            let even = _mm256_min_epu16(_mm256_subs_epu16(even, offsets), one);
            let odd = _mm256_min_epu16(_mm256_subs_epu16(self.odd, offsets), one);
            cast(_mm256_or_si256(even, _mm256_slli_epi16::<8>(odd)))
        }
    }
}

#[inline(always)]
pub(super) fn sum_views(proof: Avx2, network: &Network, board: Board, inputs: &mut [u8]) {
    let mut lanes = Lanes::new();
    let common = network.features.pick(proof, board, &mut lanes);
    // Waiting for memory is most of the work, so a cache line is used whole where rows allow it.
    if network.shape.width.is_multiple_of(2 * BLOCK) {
        sum_rows::<2>(proof, network, &lanes, common, inputs);
    } else {
        sum_rows::<1>(proof, network, &lanes, common, inputs);
    }
}

/// Sums `N` blocks of two views at a time.
#[inline(always)]
fn sum_rows<const N: usize>(
    proof: Avx2,
    network: &Network,
    lanes: &Lanes,
    common: [u32; 3],
    inputs: &mut [u8],
) {
    let (width, pairs) = (network.shape.width, network.shape.views / 2);
    let (patterns, inputs) = (lanes.as_flattened().as_chunks::<2>().0, inputs.as_chunks_mut().0);
    let rows = (patterns.len() >> pairs.trailing_zeros()) + common.len();
    for first in (0..width / (N * BLOCK)).map(|part| part * N) {
        let column = cast_slice::<_, __m256i>(network.embedding())[first..].as_ptr();
        let add = |sums: &mut [Sums; N], row: u32| {
            for (block, sums) in sums.iter_mut().enumerate() {
                // SAFETY: the network's features pick no row that its embedding lacks, and these
                // blocks are within a row. The portable twin checks each of these loads.
                sums.add(proof, unsafe { column.byte_add(row as usize * width).add(block).read() });
            }
        };
        let mut shared = [Sums { words: cast([0_u8; 32]), odd: cast([0_u8; 32]) }; N];
        for row in common {
            add(&mut shared, row);
        }
        for pair in 0..pairs {
            let (mut views, mut next) = ([shared; 2], pair);
            while let Some(rows) = patterns.get(next) {
                add(&mut views[0], rows[0]);
                add(&mut views[1], rows[1]);
                next += pairs;
            }
            for (view, sums) in views.into_iter().enumerate() {
                let inputs = &mut inputs[(2 * pair + view) * (width / BLOCK) + first..][..N];
                for (inputs, sums) in inputs.iter_mut().zip(sums) {
                    *inputs = sums.clipped(proof, rows);
                }
            }
        }
    }
}

#[inline(always)]
pub(super) fn value(proof: Avx2, bucket: &Bucket, inputs: &[u8]) -> i32 {
    let (mut outputs, mut before) = (&mut Outputs::new(), &mut Outputs::new());
    if bucket.has_short_sums {
        first_layer::<true>(proof, bucket, inputs, outputs);
    } else {
        first_layer::<false>(proof, bucket, inputs, outputs);
    }
    for hidden in &bucket.hidden[1..] {
        std::mem::swap(&mut outputs, &mut before);
        outputs.clear();
        for (groups, biases) in hidden.blocks(before.len() * BLOCK / 2) {
            let mut sums: BlockSums = cast(*biases);
            for (block, groups) in before.iter().zip(groups.as_chunks::<{ BLOCK / 2 }>().0) {
                for (two, group) in block.as_chunks::<2>().0.iter().zip(groups) {
                    let two = cast([cast::<_, i32>(*two); 8]);
                    for (sum, weights) in sums.iter_mut().zip(cast::<_, BlockSums>(*group)) {
                        *sum = add_products(proof, *sum, two, weights);
                    }
                }
            }
            outputs.push(clip::<HIDDEN_SHIFT>(proof, sums));
        }
    }
    let mut sum = cast([0_i32; 8]);
    let last = outputs.as_flattened().as_chunks::<16>().0;
    for (outputs, weights) in last.iter().zip(bucket.value.as_chunks::<16>().0) {
        sum = add_products(proof, sum, cast(*outputs), cast(*weights));
    }
    total(proof, sum).wrapping_add(bucket.value_bias)
}

#[inline(always)]
fn first_layer<const SHORT: bool>(
    proof: Avx2,
    bucket: &Bucket,
    inputs: &[u8],
    outputs: &mut Outputs,
) {
    for (groups, biases) in bucket.hidden[0].blocks(inputs.len() / 4) {
        let mut sums: BlockSums = cast(*biases);
        for (eight, groups) in inputs.as_chunks::<8>().0.iter().zip(groups.as_chunks::<2>().0) {
            let spread = |four: &[u8]| cast([pod_read_unaligned::<i32>(four); 8]);
            let inputs = [spread(&eight[..4]), spread(&eight[4..])];
            let [one, next]: [BlockSums; 2] = cast(*groups);
            for (part, sum) in sums.iter_mut().enumerate() {
                *sum = add_bytes::<SHORT>(proof, *sum, inputs, [one[part], next[part]]);
            }
        }
        outputs.push(clip::<FIRST_SHIFT>(proof, sums));
    }
}

#[inline(always)]
pub(super) fn dot(proof: Avx2, inputs: &[u8], weights: &[i8]) -> i32 {
    let mut sum = cast([0_i32; 8]);
    for (inputs, weights) in inputs.as_chunks::<128>().0.iter().zip(weights.as_chunks::<128>().0) {
        let (inputs, weights): ([_; 2], [_; 2]) = (cast(*inputs), cast(*weights));
        sum = add_bytes::<false>(proof, sum, inputs[0], weights[0]);
        sum = add_bytes::<false>(proof, sum, inputs[1], weights[1]);
    }
    total(proof, sum)
}

/// Adds to each 32-bit lane the products of its four inputs and weights, in both vectors. If
/// `SHORT`, four products are added in 16 bits, which the weights must be small enough for.
#[inline(always)]
fn add_bytes<const SHORT: bool>(
    proof: Avx2,
    sums: __m256i,
    inputs: [__m256i; 2],
    weights: [__m256i; 2],
) -> __m256i {
    let ones = cast([1_i16; 16]);
    // SAFETY: `proof` proves AVX2.
    unsafe {
        // Inputs are at most 127, so a pair of products never saturates.
        let one = _mm256_maddubs_epi16(inputs[0], weights[0]);
        let next = _mm256_maddubs_epi16(inputs[1], weights[1]);
        if SHORT {
            add_products(proof, sums, _mm256_add_epi16(one, next), ones)
        } else {
            add_products(proof, add_products(proof, sums, one, ones), next, ones)
        }
    }
}

/// Adds to each 32-bit lane the products of its two pairs of 16-bit numbers.
#[inline(always)]
fn add_products(_: Avx2, sums: __m256i, left: __m256i, right: __m256i) -> __m256i {
    // SAFETY: the first argument proves AVX2.
    unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(left, right)) }
}

/// Scales 32-bit sums down and clips them to 16-bit activations.
#[inline(always)]
fn clip<const SHIFT: i32>(_: Avx2, sums: BlockSums) -> [i16; BLOCK] {
    // SAFETY: the first argument proves AVX2.
    unsafe {
        let mut clipped = [_mm256_set1_epi16(HIDDEN_ONE as i16); 2];
        for (top, pair) in clipped.iter_mut().zip(sums.chunks_exact(2)) {
            let (low, high) =
                (_mm256_srai_epi32::<SHIFT>(pair[0]), _mm256_srai_epi32::<SHIFT>(pair[1]));
            let words = _mm256_min_epu16(_mm256_packus_epi32(low, high), *top);
            *top = _mm256_permute4x64_epi64::<0b11_01_10_00>(words);
        }
        cast(clipped)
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
