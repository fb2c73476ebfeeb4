#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::{cast, pod_read_unaligned};
use montano_core::{Board, kernel::Avx512};

use super::Outputs;
use crate::{
    avx512::{plain, vector},
    features::Lanes,
    quantised::{
        Bucket, FIRST_SHIFT, HIDDEN_ONE, HIDDEN_SHIFT, INPUT_ONE, Line, Network, ROW_OFFSET,
    },
    shape::BLOCK,
};

/// The bytes of a vector. [`sum_views`] needs rows that are a multiple of it.
pub(super) const BYTES: usize = 64;

/// The 32-bit sums of a block of outputs.
type BlockSums = [__m512i; BLOCK / 16];

/// Sums of a vector of some rows, kept as in the AVX2 kernel.
#[derive(Clone, Copy)]
struct Sums {
    words: __m512i,
    odd: __m512i,
}

impl Sums {
    #[inline(always)]
    fn add(&mut self, _: Avx512, pairs: __m512i) {
        // SAFETY: the second argument proves AVX-512.
        unsafe {
            self.words = _mm512_add_epi16(self.words, pairs);
            self.odd = _mm512_add_epi16(self.odd, _mm512_srli_epi16::<8>(pairs));
        }
    }

    /// The inputs, once the offsets of this many rows are taken off.
    #[inline(always)]
    fn clipped(self, _: Avx512, rows: usize) -> [u8; BYTES] {
        // SAFETY: the second argument proves AVX-512.
        unsafe {
            let offsets = _mm512_set1_epi16(rows as i16 * i16::from(ROW_OFFSET));
            let one = _mm512_set1_epi16(INPUT_ONE as i16);
            let even = _mm512_sub_epi16(self.words, _mm512_slli_epi16::<8>(self.odd));
            let even = _mm512_min_epu16(_mm512_subs_epu16(even, offsets), one);
            let odd = _mm512_min_epu16(_mm512_subs_epu16(self.odd, offsets), one);
            plain(_mm512_or_si512(even, _mm512_slli_epi16::<8>(odd)))
        }
    }
}

#[inline(always)]
pub(super) fn sum_views(proof: Avx512, network: &Network, board: Board, inputs: &mut [u8]) {
    let mut lanes = Lanes::new();
    let common = network.features.pick(proof, board, &mut lanes);
    // The usual widths get code of their own, which needs no multiplication to find a row.
    match (network.shape.views, network.shape.width) {
        (4, BYTES) => sum_rows::<4>(proof, network, BYTES, (&lanes, common), inputs),
        (8, BYTES) => sum_rows::<8>(proof, network, BYTES, (&lanes, common), inputs),
        (4, width) => sum_rows::<4>(proof, network, width, (&lanes, common), inputs),
        (_, width) => sum_rows::<8>(proof, network, width, (&lanes, common), inputs),
    }
}

/// Sums a vector of every view at a time.
#[inline(always)]
fn sum_rows<const VIEWS: usize>(
    proof: Avx512,
    network: &Network,
    width: usize,
    (lanes, common): (&Lanes, [u32; 3]),
    inputs: &mut [u8],
) {
    let patterns = lanes.as_flattened().as_chunks::<VIEWS>().0;
    let (inputs, parts) = (inputs.as_chunks_mut().0, width / BYTES);
    for part in 0..parts {
        let column = network.embedding()[part..].as_ptr().cast::<__m512i>();
        let add = |sums: &mut Sums, row: u32| {
            // SAFETY: the network's features pick no row that its embedding lacks, and this part is
            // within a row. The portable twin checks each of these loads.
            sums.add(proof, unsafe { column.byte_add(row as usize * width).read() });
        };
        let mut shared = Sums { words: vector([0_u8; BYTES]), odd: vector([0_u8; BYTES]) };
        for row in common {
            add(&mut shared, row);
        }
        let mut views = [shared; VIEWS];
        for rows in patterns {
            for (sums, &row) in views.iter_mut().zip(rows) {
                add(sums, row);
            }
        }
        for (view, sums) in views.into_iter().enumerate() {
            inputs[view * parts + part] = sums.clipped(proof, patterns.len() + common.len());
        }
    }
}

#[inline(always)]
pub(super) fn value(proof: Avx512, bucket: &Bucket, inputs: &[u8]) -> i32 {
    let (mut outputs, mut before) = (&mut Outputs::new(), &mut Outputs::new());
    let zero: BlockSums = [vector([0; 16]); 2];
    // Four sums for each output let four products be under way at once.
    for (groups, biases) in bucket.hidden[0].blocks(inputs.len() / 4) {
        let mut sums = [cast::<_, [Line; 2]>(*biases).map(vector), zero, zero, zero];
        for (inputs, groups) in inputs.as_chunks::<16>().0.iter().zip(groups.as_chunks::<4>().0) {
            for ((sums, four), group) in sums.iter_mut().zip(inputs.as_chunks::<4>().0).zip(groups)
            {
                let four = vector([pod_read_unaligned::<i32>(four); 16]);
                for (sum, weights) in sums.iter_mut().zip(*group) {
                    *sum = add_bytes(proof, *sum, four, vector(weights));
                }
            }
        }
        outputs.push(clip::<{ FIRST_SHIFT as u32 }>(proof, sums));
    }
    for hidden in &bucket.hidden[1..] {
        std::mem::swap(&mut outputs, &mut before);
        outputs.clear();
        for (groups, biases) in hidden.blocks(before.len() * BLOCK / 2) {
            let mut sums = [cast::<_, [Line; 2]>(*biases).map(vector), zero, zero, zero];
            let inputs = before.as_flattened().as_chunks::<8>().0;
            for (inputs, groups) in inputs.iter().zip(groups.as_chunks::<4>().0) {
                for ((sums, two), group) in
                    sums.iter_mut().zip(inputs.as_chunks::<2>().0).zip(groups)
                {
                    let two = vector([cast::<_, i32>(*two); 16]);
                    for (sum, weights) in sums.iter_mut().zip(*group) {
                        *sum = add_words(proof, *sum, two, vector(weights));
                    }
                }
            }
            outputs.push(clip::<{ HIDDEN_SHIFT as u32 }>(proof, sums));
        }
    }
    let mut sum = zero[0];
    for (outputs, weights) in outputs.iter().zip(bucket.value.as_chunks::<BLOCK>().0) {
        sum = add_words(proof, sum, vector(*outputs), vector(*weights));
    }
    total(proof, sum).wrapping_add(bucket.value_bias)
}

#[inline(always)]
pub(super) fn dot(proof: Avx512, inputs: &[u8], weights: &[i8]) -> i32 {
    let mut sums: [__m512i; 2] = [vector([0; 16]); 2];
    for (inputs, weights) in inputs.as_chunks::<128>().0.iter().zip(weights.as_chunks::<128>().0) {
        let [inputs, weights]: [[Line; 2]; 2] = [cast(*inputs), cast(*weights)];
        sums[0] = add_bytes(proof, sums[0], vector(inputs[0]), vector(weights[0]));
        sums[1] = add_bytes(proof, sums[1], vector(inputs[1]), vector(weights[1]));
    }
    // SAFETY: `proof` proves AVX-512.
    total(proof, unsafe { _mm512_add_epi32(sums[0], sums[1]) })
}

/// Adds to each 32-bit lane the products of its four inputs and weights.
#[inline(always)]
fn add_bytes(_: Avx512, sums: __m512i, inputs: __m512i, weights: __m512i) -> __m512i {
    // SAFETY: the first argument proves AVX-512.
    unsafe { _mm512_dpbusd_epi32(sums, inputs, weights) }
}

/// Adds to each 32-bit lane the products of its two inputs and weights.
#[inline(always)]
fn add_words(_: Avx512, sums: __m512i, inputs: __m512i, weights: __m512i) -> __m512i {
    // SAFETY: the first argument proves AVX-512.
    unsafe { _mm512_dpwssd_epi32(sums, inputs, weights) }
}

/// Adds up four sums of each output, scales them down and clips them to 16-bit activations.
#[inline(always)]
fn clip<const SHIFT: u32>(_: Avx512, [a, b, c, d]: [BlockSums; 4]) -> [i16; BLOCK] {
    // SAFETY: the first argument proves AVX-512.
    unsafe {
        let mut halves = a;
        for (half, sum) in halves.iter_mut().enumerate() {
            let pairs = (_mm512_add_epi32(*sum, b[half]), _mm512_add_epi32(c[half], d[half]));
            *sum = _mm512_srai_epi32::<SHIFT>(_mm512_add_epi32(pairs.0, pairs.1));
        }
        let words = _mm512_packus_epi32(halves[0], halves[1]);
        let words = _mm512_min_epu16(words, _mm512_set1_epi16(HIDDEN_ONE as i16));
        plain(_mm512_permutexvar_epi64(vector([0_u64, 2, 4, 6, 1, 3, 5, 7]), words))
    }
}

#[inline(always)]
fn total(_: Avx512, lanes: __m512i) -> i32 {
    // SAFETY: the first argument proves AVX-512.
    unsafe { _mm512_reduce_add_epi32(lanes) }
}
