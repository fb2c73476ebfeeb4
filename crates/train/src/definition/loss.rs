use burn::tensor::{Tensor, activation::log_softmax};

use super::{batch::Targets, network::Outputs};
use crate::objective::Objective;

/// What each sample adds to a step.
pub(crate) struct Measured {
    /// Its loss, with the range penalty on the hidden layers, `[samples, 1]`.
    pub minimised: Tensor<2>,
    /// What [`Objective::loss`] takes the sums of: the value's loss, the cross-entropy and the
    /// error, `[samples, 3]`.
    pub parts: Tensor<2>,
}

pub(crate) fn measure(objective: &Objective, outputs: Outputs, targets: Targets) -> Measured {
    let error = outputs.margin - targets.value;
    let value = ((error.clone() / objective.huber).square() + 1.0).sqrt() - 1.0;
    let policy = -(log_softmax(outputs.logits + targets.legality, 1) * targets.policy).sum_dim(1);
    let penalty = outputs.out_of_range * objective.hidden_penalty;
    Measured {
        minimised: value.clone() + policy.clone() * objective.policy_weight + penalty,
        parts: Tensor::cat(vec![value.detach(), policy.detach(), error.detach().abs()], 1),
    }
}
