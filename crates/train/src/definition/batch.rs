//! Samples as the network's inputs and targets.

use burn::tensor::{Device, Int, Tensor, TensorData};
use montano_core::with_kernel;
use montano_net::{
    features::Features,
    shape::{SQUARES, Shape},
};

use crate::{objective::Objective, sample::Sample};

/// Added to the logit of an illegal square, which leaves it no share of the softmax.
const ILLEGAL: f32 = -60.0;

/// The rows of the table that some samples pick.
pub(crate) struct Rows {
    /// `[samples, features, views]`.
    pub picked: Vec<u32>,
    pub dims: [usize; 3],
}

pub(crate) struct Targets {
    /// The mover's margin in discs, `[samples, 1]`.
    pub value: Tensor<2>,
    /// A distribution over the legal squares, `[samples, SQUARES]`.
    pub policy: Tensor<2>,
    /// Zero on legal squares and far below it on the others, `[samples, SQUARES]`.
    pub legality: Tensor<2>,
}

pub(crate) fn rows(shape: &Shape, samples: &[Sample]) -> Rows {
    let features = Features::new(shape);
    let dims = [samples.len(), features.count(), shape.views];
    let mut picked = vec![0; dims.iter().product()];
    with_kernel!(|kernel| {
        for (sample, rows) in samples.iter().zip(picked.chunks_exact_mut(dims[1] * dims[2])) {
            features.write_rows(
                kernel,
                sample.board.transformed(sample.symmetry),
                rows,
                shape.views,
            );
        }
    });
    Rows { picked, dims }
}

pub(crate) fn targets(objective: &Objective, samples: &[Sample], device: &Device) -> Targets {
    let mut policy = vec![0.0; samples.len() * SQUARES];
    let mut legality = vec![ILLEGAL; samples.len() * SQUARES];
    for (index, sample) in samples.iter().enumerate() {
        for (square, share) in objective.policy_target(sample) {
            let at = index * SQUARES + square;
            (policy[at], legality[at]) = (share, 0.0);
        }
    }
    Targets {
        value: matrix(samples.iter().map(|sample| sample.value).collect(), 1, device),
        policy: matrix(policy, SQUARES, device),
        legality: matrix(legality, SQUARES, device),
    }
}

pub(crate) fn matrix(numbers: Vec<f32>, columns: usize, device: &Device) -> Tensor<2> {
    let shape = [numbers.len() / columns, columns];
    Tensor::from_data(TensorData::new(numbers, shape), device)
}

pub(crate) fn indices(places: &[u32], device: &Device) -> Tensor<1, Int> {
    let places: Vec<i32> = places.iter().map(|&place| place.cast_signed()).collect();
    let shape = [places.len()];
    Tensor::from_data(TensorData::new(places, shape), device)
}

pub(crate) fn numbers<const D: usize>(tensor: Tensor<D>) -> Vec<f32> {
    tensor.into_data().try_into_vec().expect("the tensor holds f32")
}
