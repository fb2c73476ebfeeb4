//! Samples of one phase as the network's inputs and targets.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use burn::tensor::{Device, Tensor, TensorData};
use montano_core::with_kernel;
use montano_net::{
    features::{self, Rows},
    shape::SQUARES,
};

use crate::sample::{MOST_MOVES, Sample};

/// Added to the logit of an illegal square, which leaves it no share of the softmax.
const ILLEGAL: f32 = -60.0;

/// A move that loses this many discs gets e times less of the policy's target.
const TEMPERATURE: f32 = 1.5;

/// The policy's target for a move, relative to the best, by the half discs that it loses.
static SHARES: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|gap| if gap < 64 { (-0.5 * gap as f32 / TEMPERATURE).exp() } else { 0.0 })
});

pub(crate) struct Targets {
    /// The mover's margin in discs, `[samples, 1]`.
    pub value: Tensor<2>,
    /// A distribution over the legal squares, `[samples, SQUARES]`.
    pub policy: Tensor<2>,
    /// Zero on legal squares and far below it on the others, `[samples, SQUARES]`.
    pub legality: Tensor<2>,
}

pub(crate) fn rows(samples: &[Sample]) -> Vec<Rows> {
    with_kernel!(|kernel| {
        let mut rows = Vec::with_capacity(samples.len());
        for sample in samples {
            rows.push(features::rows(kernel, sample.board.transformed(sample.symmetry)));
        }
        rows
    })
}

/// The index of each legal square as the network sees it, with its share of the policy's target.
#[inline(always)]
pub(crate) fn policy_target(sample: &Sample) -> ArrayVec<(usize, f32), MOST_MOVES> {
    let (count, shares) = (sample.legal.len() as usize, &*SHARES);
    // With one legal square, the policy has nothing to get wrong.
    let gaps = if count <= MOST_MOVES { &sample.gaps[..count] } else { &[0] };
    let scale = 1.0 / gaps.iter().map(|&gap| shares[usize::from(gap)]).sum::<f32>();
    let mut target = ArrayVec::new();
    for (square, &gap) in sample.legal.into_iter().zip(gaps) {
        target.push((sample.symmetry.square(square).index(), shares[usize::from(gap)] * scale));
    }
    target
}

/// The value's targets in discs, `[samples, 1]`.
pub(crate) fn values(samples: &[Sample], device: &Device) -> Tensor<2> {
    matrix(samples.iter().map(|sample| sample.value).collect(), 1, device)
}

pub(crate) fn targets(samples: &[Sample], device: &Device) -> Targets {
    let mut policy = vec![0.0; samples.len() * SQUARES];
    let mut legality = vec![ILLEGAL; samples.len() * SQUARES];
    for (index, sample) in samples.iter().enumerate() {
        for (square, share) in policy_target(sample) {
            let at = index * SQUARES + square;
            (policy[at], legality[at]) = (share, 0.0);
        }
    }
    Targets {
        value: values(samples, device),
        policy: matrix(policy, SQUARES, device),
        legality: matrix(legality, SQUARES, device),
    }
}

pub(crate) fn matrix(numbers: Vec<f32>, columns: usize, device: &Device) -> Tensor<2> {
    let shape = [numbers.len() / columns, columns];
    Tensor::from_data(TensorData::new(numbers, shape), device)
}

pub(crate) fn vector(numbers: Vec<f32>, device: &Device) -> Tensor<1> {
    let shape = [numbers.len()];
    Tensor::from_data(TensorData::new(numbers, shape), device)
}

pub(crate) fn numbers<const D: usize>(tensor: Tensor<D>) -> Vec<f32> {
    tensor.into_data().try_into_vec().expect("the tensor holds f32")
}
