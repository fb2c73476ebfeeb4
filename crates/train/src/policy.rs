//! The policy layer's forward and backward passes, on the legal squares alone.
//!
//! About one square in eight is legal, and the others have no share of the loss or its gradient.

use arrayvec::ArrayVec;
use montano_core::with_kernel;
use montano_net::{
    shape::{INPUTS, SQUARES},
    weights::Layer,
};

use crate::{
    batch::policy_target,
    loss::POLICY_WEIGHT,
    sample::{MOST_MOVES, Sample},
    vector::{add_scaled, dot},
};

/// Smaller slopes are left out. They could make denormal numbers, which are slow.
const NEGLIGIBLE: f32 = 1e-8;

/// Returns the samples' summed cross-entropy, and the gradient of its share of the loss by the
/// layer's weights and then its biases. The gradient by `inputs` is added to `by_inputs`.
pub(crate) fn backward(
    layer: &Layer,
    samples: &[Sample],
    inputs: &[f32],
    by_inputs: &mut [f32],
) -> (f64, Vec<f32>) {
    let mut columns = vec![[0.0; INPUTS]; SQUARES];
    for (input, weights) in layer.weights.chunks_exact(SQUARES).enumerate() {
        columns.iter_mut().zip(weights).for_each(|(column, &weight)| column[input] = weight);
    }
    let (mut by_columns, mut by_biases) = (vec![[0.0; INPUTS]; SQUARES], [0.0; SQUARES]);
    let mut entropy = 0.0;
    let lists = inputs.as_chunks::<INPUTS>().0.iter().zip(by_inputs.as_chunks_mut::<INPUTS>().0);
    with_kernel!(|_kernel| {
        for (sample, (inputs, by_inputs)) in samples.iter().zip(lists) {
            let target = policy_target(sample);
            if target.len() < 2 {
                continue;
            }
            let (mut logits, mut top) = (ArrayVec::<f32, MOST_MOVES>::new(), f32::MIN);
            for &(square, _) in &target {
                let logit = layer.biases[square] + dot(&columns[square], inputs);
                logits.push(logit);
                top = top.max(logit);
            }
            let (mut total, mut expected) = (0.0, 0.0);
            for (logit, (_, wanted)) in logits.iter_mut().zip(&target) {
                expected += wanted * (*logit - top);
                *logit = (*logit - top).exp();
                total += *logit;
            }
            entropy += f64::from(total.ln() - expected);
            for (odds, &(square, wanted)) in logits.iter().zip(&target) {
                let slope = POLICY_WEIGHT * (odds / total - wanted);
                if slope.abs() > NEGLIGIBLE {
                    add_scaled(by_inputs, slope, &columns[square]);
                    add_scaled(&mut by_columns[square], slope, inputs);
                    by_biases[square] += slope;
                }
            }
        }
    });
    let by_weights = (0..INPUTS * SQUARES).map(|at| by_columns[at % SQUARES][at / SQUARES]);
    (entropy, by_weights.chain(by_biases).collect())
}
