//! The policy layer's forward and backward passes, on the legal squares alone.
//!
//! About one square in eight is legal, and the others have no share of the loss or its gradient.

use arrayvec::ArrayVec;

use super::{
    Matrix,
    block::{Block, dot},
    unit::Unit,
};
use crate::{
    objective::Objective,
    sample::{MOST_MOVES, Sample},
};

/// Smaller slopes are left out. They change nothing, and could make denormal numbers.
const NEGLIGIBLE: f32 = 1e-5;

/// Returns a sample's cross-entropy, and gives `each` every square with the loss's slope by its
/// logit.
#[inline(always)]
pub(super) fn slopes(
    unit: impl Unit,
    layer: &Matrix,
    objective: &Objective,
    sample: &Sample,
    inputs: &[Block],
    mut each: impl FnMut(usize, f32),
) -> f32 {
    let target = objective.policy_target(sample);
    if target.len() < 2 {
        return 0.0;
    }
    let (mut logits, mut top) = (ArrayVec::<f32, MOST_MOVES>::new(), f32::MIN);
    for &(square, _) in &target {
        let logit = layer.bias(square) + dot(unit, layer.row(square), inputs);
        logits.push(logit);
        top = if logit > top { logit } else { top };
    }
    let (mut total, mut expected) = (0.0, 0.0);
    for (logit, (_, wanted)) in logits.iter_mut().zip(&target) {
        expected += wanted * (*logit - top);
        *logit = (*logit - top).exp();
        total += *logit;
    }
    for (odds, &(square, wanted)) in logits.iter().zip(&target) {
        let slope = objective.policy_weight * (odds / total - wanted);
        if slope.abs() > NEGLIGIBLE {
            each(square, slope);
        }
    }
    total.ln() - expected
}
