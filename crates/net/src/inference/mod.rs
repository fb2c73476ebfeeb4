//! The forward pass in integers. All kernels give the same bits, and no sum saturates.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "x86_64"))]
mod vector;

use arrayvec::ArrayVec;
use bytemuck::cast_slice;
use montano_core::{Board, Square, kernel::Kernel};

use crate::{
    Model,
    quantised::{Bucket, HIDDEN_ONE, INPUT_ONE, NARROW_ONE, WIDE_ONE},
    shape::{BLOCK, MAX_INPUTS, MAX_WIDTH, VALUE_UNIT},
};

/// The clipped sums of the views, one view after another.
#[repr(align(64))]
struct Inputs([u8; MAX_INPUTS]);

/// The outputs of a hidden layer.
type Outputs = ArrayVec<[i16; BLOCK], { MAX_WIDTH / BLOCK }>;

/// The part of an evaluation that the value and the policy share.
pub struct Activations<'a> {
    bucket: &'a Bucket,
    inputs: Inputs,
    len: usize,
}

impl Model {
    /// Starts an evaluation, for searches that need the value or the policy alone.
    #[inline(always)]
    pub fn activate<K: Kernel>(&self, kernel: K, board: Board) -> Activations<'_> {
        let network = &self.network;
        let mut activations = Activations {
            bucket: &network.buckets[network.shape.bucket(board.empty_squares().len())],
            inputs: Inputs([0; _]),
            len: network.shape.inputs(),
        };
        let inputs = &mut activations.inputs.0[..activations.len];
        match avx2_proof(kernel) {
            #[cfg(target_arch = "x86_64")]
            _ if let Some(proof) = kernel.avx512()
                && network.shape.width.is_multiple_of(avx512::BYTES) =>
            {
                avx512::sum_views(proof, network, board, inputs);
            }
            #[cfg(target_arch = "x86_64")]
            Some(proof) => avx2::sum_views(proof, network, board, inputs),
            #[cfg(not(target_arch = "x86_64"))]
            _ if K::HAS_128_BIT_VECTORS => vector::sum_views(kernel, network, board, inputs),
            _ => portable::sum_views(network, board, inputs),
        }
        activations
    }
}

impl Activations<'_> {
    /// The mover's expected final margin in discs.
    #[inline(always)]
    pub fn margin<K: Kernel>(&self, kernel: K) -> f32 {
        let inputs = &self.inputs.0[..self.len];
        let output = match avx2_proof(kernel) {
            #[cfg(target_arch = "x86_64")]
            _ if let Some(proof) = kernel.avx512() => avx512::value(proof, self.bucket, inputs),
            #[cfg(target_arch = "x86_64")]
            Some(proof) => avx2::value(proof, self.bucket, inputs),
            #[cfg(not(target_arch = "x86_64"))]
            _ if K::HAS_128_BIT_VECTORS => vector::value(self.bucket, inputs),
            _ => portable::value(self.bucket, inputs),
        };
        (output as f32 * (VALUE_UNIT / (HIDDEN_ONE * WIDE_ONE) as f32)).clamp(-64.0, 64.0)
    }

    /// The policy's score for playing on `square`.
    #[inline(always)]
    pub fn logit<K: Kernel>(&self, kernel: K, square: Square) -> f32 {
        let inputs = &self.inputs.0[..self.len];
        let weights = &cast_slice(&self.bucket.policy)[square.index() * self.len..][..self.len];
        let sum = match avx2_proof(kernel) {
            #[cfg(target_arch = "x86_64")]
            _ if let Some(proof) = kernel.avx512() => avx512::dot(proof, inputs, weights),
            #[cfg(target_arch = "x86_64")]
            Some(proof) => avx2::dot(proof, inputs, weights),
            #[cfg(not(target_arch = "x86_64"))]
            _ if K::HAS_128_BIT_VECTORS => vector::dot(inputs, weights),
            _ => portable::dot(inputs, weights),
        };
        let output = sum.wrapping_add(self.bucket.policy_bias[square.index()]);
        output as f32 * (1.0 / (INPUT_ONE * NARROW_ONE) as f32)
    }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn avx2_proof(kernel: impl Kernel) -> Option<montano_core::kernel::Avx2> {
    kernel.avx2()
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn avx2_proof(_: impl Kernel) -> Option<std::convert::Infallible> {
    None
}
