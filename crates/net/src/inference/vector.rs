//! The forward pass in vectors of 128 bits, for NEON and WebAssembly.

use bytemuck::{cast, cast_ref, cast_slice};
use montano_core::{Board, kernel::Kernel};
use wide::{i16x8, i32x4, i32x8, u16x8};

use self::bytes::add_products;
use super::Outputs;
use crate::{
    features::Lanes,
    quantised::{Bucket, FIRST_SHIFT, HIDDEN_ONE, HIDDEN_SHIFT, INPUT_ONE, Network, ROW_OFFSET},
    shape::BLOCK,
};

/// The 32-bit sums of a block of outputs.
type BlockSums = [i32x4; BLOCK / 4];

/// Sums of a block of some rows. Adding pairs of bytes as words spares widening them: the odd
/// bytes' sum is also kept apart, and taking it from the words' leaves the even bytes'.
#[derive(Clone, Copy, Default)]
struct Sums {
    words: [u16x8; 2],
    odd: [u16x8; 2],
}

impl Sums {
    #[inline(always)]
    fn add(&mut self, pairs: [u16x8; 2]) {
        for (part, pairs) in pairs.into_iter().enumerate() {
            self.words[part] += pairs;
            self.odd[part] += pairs >> 8;
        }
    }

    /// The inputs, once the offsets of this many rows are taken off.
    #[inline(always)]
    fn clipped(self, rows: usize) -> [u8; BLOCK] {
        let offsets = u16x8::splat(rows as u16 * u16::from(ROW_OFFSET));
        let clip = |sum: u16x8| sum.saturating_sub(offsets).min(u16x8::splat(INPUT_ONE as u16));
        let part = |at: usize| clip(self.words[at] - (self.odd[at] << 8)) | clip(self.odd[at]) << 8;
        cast([part(0), part(1)])
    }
}

#[inline(always)]
pub(super) fn sum_views(kernel: impl Kernel, network: &Network, board: Board, inputs: &mut [u8]) {
    let mut lanes = Lanes::new();
    let common = network.features.pick(kernel, board, &mut lanes);
    if network.shape.width.is_multiple_of(2 * BLOCK) {
        sum_rows::<2>(network, lanes.as_flattened(), common, inputs);
    } else {
        sum_rows::<1>(network, lanes.as_flattened(), common, inputs);
    }
}

/// Sums `N` blocks of a view at a time.
#[inline(always)]
fn sum_rows<const N: usize>(
    network: &Network,
    picked: &[u32],
    common: [u32; 3],
    inputs: &mut [u8],
) {
    let (views, parts) = (network.shape.views, network.shape.width / (N * BLOCK));
    let embedding = cast_slice::<_, [u16x8; 2]>(network.embedding()).as_chunks::<N>().0;
    let inputs = inputs.as_chunks_mut().0.as_chunks_mut::<N>().0;
    let rows = (picked.len() >> views.trailing_zeros()) + common.len();
    for part in 0..parts {
        let add = |sums: &mut [Sums; N], row: u32| {
            for (sums, &pairs) in sums.iter_mut().zip(&embedding[row as usize * parts + part]) {
                sums.add(pairs);
            }
        };
        let mut shared = [Sums::default(); N];
        common.into_iter().for_each(|row| add(&mut shared, row));
        for view in 0..views {
            let (mut sums, mut next) = (shared, view);
            while let Some(&row) = picked.get(next) {
                add(&mut sums, row);
                next += views;
            }
            for (inputs, sums) in inputs[view * parts + part].iter_mut().zip(sums) {
                *inputs = sums.clipped(rows);
            }
        }
    }
}

#[inline(always)]
pub(super) fn value(bucket: &Bucket, inputs: &[u8]) -> i32 {
    let (mut outputs, mut before) = (&mut Outputs::new(), &mut Outputs::new());
    for (groups, biases) in bucket.hidden[0].blocks(inputs.len() / 4) {
        let mut sums: BlockSums = cast(*biases);
        for (&four, group) in inputs.as_chunks::<4>().0.iter().zip(groups) {
            let four = cast(i32x4::splat(cast(four)));
            for (sum, &weights) in sums.iter_mut().zip(cast_ref::<_, [i16x8; 8]>(group)) {
                *sum = add_products(*sum, four, weights);
            }
        }
        outputs.push(clip(sums, FIRST_SHIFT));
    }
    for hidden in &bucket.hidden[1..] {
        std::mem::swap(&mut outputs, &mut before);
        outputs.clear();
        for (groups, biases) in hidden.blocks(before.len() * BLOCK / 2) {
            let mut sums: BlockSums = cast(*biases);
            for (&two, group) in before.as_flattened().as_chunks::<2>().0.iter().zip(groups) {
                let two: i16x8 = cast(i32x4::splat(cast(two)));
                for (sum, weights) in sums.iter_mut().zip(cast_ref::<_, [i16x8; 8]>(group)) {
                    *sum += weights.dot(two);
                }
            }
            outputs.push(clip(sums, HIDDEN_SHIFT));
        }
    }
    let mut sum = i32x4::ZERO;
    for (&outputs, &weights) in
        outputs.as_flattened().as_chunks().0.iter().zip(bucket.value.as_chunks().0)
    {
        sum += i16x8::from_array(outputs).dot(i16x8::from_array(weights));
    }
    sum.reduce_add().wrapping_add(bucket.value_bias)
}

#[inline(always)]
pub(super) fn dot(inputs: &[u8], weights: &[i8]) -> i32 {
    let mut sums = [i32x4::ZERO; 2];
    for (&inputs, &weights) in inputs.as_chunks::<32>().0.iter().zip(weights.as_chunks::<32>().0) {
        let (inputs, weights): ([_; 2], [_; 2]) = (cast(inputs), cast(weights));
        sums[0] = add_products(sums[0], inputs[0], weights[0]);
        sums[1] = add_products(sums[1], inputs[1], weights[1]);
    }
    (sums[0] + sums[1]).reduce_add()
}

/// Scales 32-bit sums down and clips them to 16-bit activations.
#[inline(always)]
fn clip(sums: BlockSums, shift: i32) -> [i16; BLOCK] {
    let mut clipped = [i16x8::splat(HIDDEN_ONE as i16); BLOCK / 8];
    for (top, sums) in clipped.iter_mut().zip(cast::<_, [i32x8; BLOCK / 8]>(sums)) {
        *top = i16x8::from_i32x8_saturate(sums >> shift).max(i16x8::ZERO).min(*top);
    }
    cast(clipped)
}

/// Each kind adds to a 32-bit lane the products of its four bytes of inputs, which are at most 127,
/// and its four of weights.
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
#[allow(unsafe_code)]
mod bytes {
    use std::arch::aarch64::*;

    use bytemuck::cast;
    use wide::{i16x8, i32x4};

    #[inline(always)]
    pub fn add_products(sums: i32x4, inputs: i16x8, weights: i16x8) -> i32x4 {
        let (inputs, weights): (int8x16_t, int8x16_t) = (cast(inputs), cast(weights));
        // SAFETY: the target has NEON.
        unsafe {
            let low = vmull_s8(vget_low_s8(inputs), vget_low_s8(weights));
            cast(vpadalq_s16(cast(sums), vpaddq_s16(low, vmull_high_s8(inputs, weights))))
        }
    }
}

#[cfg(not(all(target_arch = "aarch64", target_feature = "neon")))]
mod bytes {
    use wide::{i16x8, i32x4};

    #[inline(always)]
    pub fn add_products(sums: i32x4, inputs: i16x8, weights: i16x8) -> i32x4 {
        let even = (weights << 8_i32 >> 8_i32).dot(inputs & i16x8::splat(0xff));
        sums + even + (weights >> 8_i32).dot(inputs >> 8_i32)
    }
}
