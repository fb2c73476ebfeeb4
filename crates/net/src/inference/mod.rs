//! The forward pass in integers. Both kernels give the same bits.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use montano_core::{Board, Square, kernel::Kernel};

use crate::{
    Model,
    dispatch::on_kernel,
    quantised::{HIDDEN_ONE, Head, INPUT_ONE, NARROW_ONE, WIDE_ONE},
    shape::{INPUTS, VALUE_UNIT, phase},
};

/// The clipped sums of the four views.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Inputs([u8; INPUTS]);

/// The part of an evaluation that the value and the policy share.
pub struct Activations<'a> {
    head: &'a Head,
    inputs: Inputs,
}

impl Model {
    /// Starts an evaluation, for searches that need one head at a time.
    #[doc(hidden)]
    #[inline(always)]
    pub fn activate(&self, kernel: impl Kernel, board: Board) -> Activations<'_> {
        Activations {
            head: &self.network.heads[phase(board.empty_squares().len())],
            inputs: on_kernel!(kernel, sum_views(&self.network.table, board)),
        }
    }
}

impl Activations<'_> {
    /// The mover's expected final margin in discs.
    #[inline(always)]
    pub fn margin(&self, kernel: impl Kernel) -> f32 {
        let output = on_kernel!(kernel, value(self.head, &self.inputs));
        (output as f32 * (VALUE_UNIT / (HIDDEN_ONE * WIDE_ONE) as f32)).clamp(-64.0, 64.0)
    }

    /// The policy's score for playing on `square`.
    #[inline(always)]
    pub fn logit(&self, kernel: impl Kernel, square: Square) -> f32 {
        let sum = on_kernel!(kernel, dot(&self.head.policy[square.index()], &self.inputs));
        let output = sum.wrapping_add(self.head.policy_bias[square.index()]);
        output as f32 * (1.0 / (INPUT_ONE * NARROW_ONE) as f32)
    }
}
