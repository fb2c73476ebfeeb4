//! What training minimises.

use std::{iter::Sum, ops::Add};

use burn::tensor::{Tensor, activation::softmax};

use crate::{batch::Targets, network::Outputs};

/// Errors beyond about this many discs count in proportion, not squared (the pseudo-Huber loss).
pub(crate) const HUBER_DISCS: f32 = 6.0;
/// What the policy's cross-entropy counts for beside the value's loss.
pub(crate) const POLICY_WEIGHT: f32 = 0.4;

/// The loss over some samples.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Loss {
    samples: u64,
    value: f64,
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
        self.mean(self.value) + f64::from(POLICY_WEIGHT) * self.policy()
    }

    /// The policy's mean cross-entropy, in nats.
    pub fn policy(&self) -> f64 {
        self.mean(self.policy)
    }

    /// The value's mean distance from its target, in discs.
    pub fn value_error(&self) -> f64 {
        self.mean(self.error)
    }

    /// This loss with the policy's summed cross-entropy.
    pub(crate) fn with_policy(self, policy: f64) -> Self {
        Self { policy, ..self }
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
            value: self.value + other.value,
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

/// The value's summed loss as a tensor, and as a [`Loss`] without the policy's.
pub(crate) fn of_value(margins: Tensor<2>, targets: Tensor<2>) -> (Tensor<1>, Loss) {
    let samples = targets.dims()[0] as u64;
    let error = margins - targets;
    let value = (((error.clone() / HUBER_DISCS).square() + 1.0).sqrt() - 1.0).sum();
    let error = error.detach().abs().sum().into_scalar::<f64>();
    (value.clone(), Loss { samples, value: value.into_scalar(), policy: 0.0, error })
}

/// A tensor with the gradient of the summed loss and the strain, and the loss itself.
pub(crate) fn measure(outputs: Outputs, targets: Targets) -> (Tensor<1>, Loss) {
    let (value, loss) = of_value(outputs.margin, targets.value);

    // The gradient of cross-entropy by the logits is the softmax less the target. Handing it over
    // as a constant factor spares the backward pass a walk through the softmax.
    let shares = softmax(outputs.logits.clone().detach() + targets.legality, 1);
    let slope = (shares.clone() - targets.policy.clone()) * POLICY_WEIGHT;
    let objective = value + outputs.strain + (outputs.logits * slope).sum();

    let (shares, wanted) = (shares.into_data(), targets.policy.into_data());
    let floats = "the tensor holds f32";
    let pairs =
        shares.as_slice::<f32>().expect(floats).iter().zip(wanted.as_slice::<f32>().expect(floats));
    let policy: f32 = pairs
        .filter(|pair| *pair.1 > 0.0)
        .map(|(share, wanted)| -wanted * (share + 1e-30).ln())
        .sum();
    (objective, loss.with_policy(policy.into()))
}
