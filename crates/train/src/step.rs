//! One phase's share of a training step: the value's layers in burn, the policy's on the legal
//! squares, then burn's Adam.

use burn::{
    optim::{AdamConfig, AdamState, AdaptiveMomentumState, Optimizer},
    tensor::Device,
};
use montano_net::{
    shape::INPUTS,
    weights::{Layer, WEIGHT_LIMIT},
};
use serde::{Deserialize, Serialize};

use crate::{
    Loss,
    batch::{self, matrix, numbers, vector},
    loss,
    network::Head,
    policy,
    sample::Sample,
    table::{self, SumGradients},
    trainer::LAYER_RATES,
};

/// Adam's state for one head, over all its weights in one list.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct HeadMoments {
    steps: u64,
    first: Vec<f32>,
    second: Vec<f32>,
}

/// The gradients of the samples' summed loss and strain.
pub(crate) struct Backward {
    pub loss: Loss,
    pub head: Vec<f32>,
    pub sums: SumGradients,
}

pub(crate) fn backward(table: &[f32], layers: &[Layer; 4], samples: &[Sample]) -> Backward {
    let device = Device::flex().autodiff();
    let rows = batch::rows(samples);
    let sums = table::sums(table, &rows);
    let inputs = matrix(table::clipped(&sums), INPUTS, &device).require_grad();
    let head = Head::new(layers, &device);
    let (margins, strain) = head.margin(inputs.clone());
    let (objective, loss) = loss::of_value(margins, batch::values(samples, &device));
    let mut all = (objective + strain).backward();
    let mut gradients =
        numbers(inputs.grad_remove(&mut all).expect("the loss depends on the inputs"));

    let (inputs, [.., policy]) = (numbers(inputs), layers);
    let (entropy, by_policy) = policy::backward(policy, samples, &inputs, &mut gradients);
    table::through_clip(&sums, &mut gradients);
    Backward {
        loss: loss.with_policy(entropy),
        head: [head.gradient(&mut all), by_policy].concat(),
        sums: SumGradients { rows, gradients },
    }
}

impl HeadMoments {
    /// Whether the state is that of a head like `layers`.
    pub fn fits(&self, layers: &[Layer; 4]) -> bool {
        let count: usize =
            layers.iter().map(|layer| layer.weights.len() + layer.biases.len()).sum();
        let expected = if self.steps == 0 { 0 } else { count };
        self.first.len() == expected && self.second.len() == expected
    }

    /// One step of Adam at this multiple of the usual rates, keeping the weights where
    /// quantisation can hold them.
    pub fn update(&mut self, layers: &mut [Layer; 4], gradient: Vec<f32>, rate: f32) {
        let device = Device::flex();
        let Self { steps, first, second } = std::mem::take(self);
        let state = (steps > 0).then(|| {
            let (first, second) = (vector(first, &device), vector(second, &device));
            AdamState::new(AdaptiveMomentumState::new(steps as usize, first, second))
        });
        // Adam's step does not depend on the weights, so from zero it gives the step alone.
        let zero = vector(vec![0.0; gradient.len()], &device);
        let adam = AdamConfig::new().with_beta_2(0.99).build();
        let (moves, state) = adam.step(rate.into(), zero, vector(gradient, &device), state);

        let moves = numbers(moves);
        let mut rest = &moves[..];
        for (layer, usual) in layers.iter_mut().zip(LAYER_RATES) {
            for list in [&mut layer.weights, &mut layer.biases] {
                let (own, others) = rest.split_at(list.len());
                for (weight, step) in list.iter_mut().zip(own) {
                    *weight = (*weight + usual * step).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
                }
                rest = others;
            }
        }
        let moments = state.expect("Adam keeps a state").momentum;
        *self = Self {
            steps: steps + 1,
            first: numbers(moments.moment_1),
            second: numbers(moments.moment_2),
        };
    }
}
