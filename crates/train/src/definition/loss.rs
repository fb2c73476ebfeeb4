use burn::tensor::{Tensor, activation::log_softmax};

use super::{batch::Targets, network::Outputs};
use crate::objective::Objective;

/// What some samples add to a step.
pub(crate) struct Measured {
    /// Their summed loss, with the range penalty on the hidden layers.
    pub minimised: Tensor<1>,
    /// The sums that [`Objective::loss`] takes: the value's loss, the cross-entropy and the error.
    pub sums: Tensor<1>,
}

pub(crate) fn measure(objective: &Objective, outputs: Outputs, targets: Targets) -> Measured {
    let error = outputs.margin - targets.value;
    let value = (((error.clone() / objective.huber).square() + 1.0).sqrt() - 1.0).sum();
    let policy = -(log_softmax(outputs.logits + targets.legality, 1) * targets.policy).sum();
    let penalty = outputs.out_of_range * objective.hidden_penalty;
    Measured {
        minimised: value.clone() + policy.clone() * objective.policy_weight + penalty,
        sums: Tensor::cat(vec![value.detach(), policy.detach(), error.detach().abs().sum()], 0),
    }
}
