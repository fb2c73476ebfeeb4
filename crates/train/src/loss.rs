//! What training minimises.

use std::{iter::Sum, ops::Add};

use burn::tensor::Tensor;
use montano_selfplay::recipe::Recipe;

use crate::{batch::Targets, network::Outputs, ops::into_vec};

/// The loss of a micro-batch, summed over its samples. It is still on the device.
pub(crate) struct LossTensors {
    /// What is minimised.
    pub total: Tensor<1>,
    policy: Tensor<1>,
    error: Tensor<1>,
}

/// The pseudo-Huber loss of the value, plus a share of the policy's cross-entropy.
///
/// `mask` is 1 for a sample and 0 for padding, whose policy target is all zeros.
pub(crate) fn loss(
    outputs: Outputs,
    targets: Targets,
    mask: Tensor<3>,
    recipe: &Recipe,
) -> LossTensors {
    let error = (outputs.value - targets.value) * mask;
    let value = (((error.clone() / recipe.loss.huber).square() + 1.0).sqrt() - 1.0).sum();
    let log_likelihood = (outputs.policy * targets.policy).sum();
    LossTensors {
        total: value - log_likelihood.clone() * recipe.loss.policy_weight,
        policy: -log_likelihood.without_autodiff(),
        error: error.without_autodiff().abs().sum(),
    }
}

/// Losses that have not been read yet. Reading one makes the host wait for a GPU, so they are
/// read many at a time.
#[derive(Default)]
pub(crate) struct PendingLoss {
    samples: u64,
    sums: Vec<Tensor<1>>,
}

impl PendingLoss {
    pub fn new(samples: u64, LossTensors { total, policy, error }: LossTensors) -> Self {
        let sums = [total, policy, error].map(Tensor::without_autodiff);
        Self { samples, sums: vec![Tensor::cat(sums.into(), 0)] }
    }

    pub fn read(self) -> Loss {
        let mut loss = Loss { samples: self.samples, ..Loss::default() };
        if !self.sums.is_empty() {
            for &[total, policy, error] in
                into_vec::<f32, _, _>(Tensor::cat(self.sums, 0)).as_chunks().0
            {
                loss.total += f64::from(total);
                loss.policy += f64::from(policy);
                loss.error += f64::from(error);
            }
        }
        loss
    }
}

impl FromIterator<Self> for PendingLoss {
    fn from_iter<I: IntoIterator<Item = Self>>(losses: I) -> Self {
        losses.into_iter().fold(Self::default(), |mut all, loss| {
            all.samples += loss.samples;
            all.sums.extend(loss.sums);
            all
        })
    }
}

/// The loss over some samples.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Loss {
    samples: u64,
    total: f64,
    policy: f64,
    error: f64,
}

impl Loss {
    /// The number of samples.
    pub fn samples(&self) -> u64 {
        self.samples
    }

    /// The mean of the loss that training minimises: the value's, plus a share of the policy's.
    pub fn total(&self) -> f64 {
        self.mean(self.total)
    }

    /// The policy's mean cross-entropy, in nats.
    pub fn policy(&self) -> f64 {
        self.mean(self.policy)
    }

    /// The value's mean distance from its target, in discs.
    pub fn value_error(&self) -> f64 {
        self.mean(self.error)
    }

    fn mean(&self, sum: f64) -> f64 {
        sum / self.samples.max(1) as f64
    }
}

impl Add for Loss {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            samples: self.samples + other.samples,
            total: self.total + other.total,
            policy: self.policy + other.policy,
            error: self.error + other.error,
        }
    }
}

impl Sum for Loss {
    fn sum<I: Iterator<Item = Self>>(losses: I) -> Self {
        losses.fold(Self::default(), Add::add)
    }
}
