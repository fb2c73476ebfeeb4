//! The embedding table's forward and backward passes, on the rows that a batch touches.
//!
//! A stock optimiser would walk the whole table at every step. Here burn gets the summed rows as
//! a leaf tensor, and its gradient goes back to the rows that were summed.

use montano_core::with_kernel;
use montano_net::{
    features::{PATTERNS, Rows, STARTS},
    shape::{INPUTS, VIEWS, WIDTH},
};

use crate::vector::add;

pub(crate) type Row = [f32; WIDTH];

/// The gradient of the loss by the sums of some samples.
pub(crate) struct SumGradients {
    pub rows: Vec<Rows>,
    /// `[samples, INPUTS]`.
    pub gradients: Vec<f32>,
}

/// The clipped sums of each sample's rows, `[samples, INPUTS]`.
pub(crate) fn inputs(table: &[f32], rows: &[Rows]) -> Vec<f32> {
    let table: &[Row] = table.as_chunks().0;
    let mut inputs = Vec::with_capacity(rows.len() * INPUTS);
    with_kernel!(|_kernel| {
        for sample in rows {
            let (patterns, others) = sample.split_at(PATTERNS);
            let mut common = [0.0; WIDTH];
            for feature in others {
                add(&mut common, &table[feature[0] as usize]);
            }
            for view in 0..VIEWS {
                let mut sum = common;
                for feature in patterns {
                    add(&mut sum, &table[feature[view] as usize]);
                }
                for number in &mut sum {
                    *number = number.clamp(0.0, 1.0);
                }
                inputs.extend_from_slice(&sum);
            }
        }
    });
    inputs
}

/// Turns the gradient by the clipped sums into that by the sums.
pub(crate) fn through_clip(inputs: &[f32], gradients: &mut [f32]) {
    with_kernel!(|_kernel| {
        for (gradient, &input) in gradients.iter_mut().zip(inputs) {
            *gradient = if input > 0.0 && input < 1.0 { *gradient } else { 0.0 };
        }
    });
}

/// The gradient of each row of `feature` that the samples touch, by its place in the feature.
#[inline(always)]
pub(crate) fn row_gradients(feature: usize, parts: &[SumGradients]) -> (Vec<u32>, Vec<Row>) {
    const UNTOUCHED: u32 = u32::MAX;
    let mut slots = vec![UNTOUCHED; (STARTS[feature + 1] - STARTS[feature]) as usize];
    let uses = VIEWS * parts.iter().map(|part| part.rows.len()).sum::<usize>();
    // Numbering the rows first keeps an unpredictable branch out of the loop that adds.
    let (mut touched, mut count) = (vec![0; uses.min(slots.len()) + 1], 0);
    let mut slot_of_use = Vec::with_capacity(uses);
    for sample in parts.iter().flat_map(|part| &part.rows) {
        for row in sample[feature] {
            let place = row - STARTS[feature];
            let slot = slots[place as usize].min(count);
            (slots[place as usize], touched[count as usize]) = (slot, place);
            count += u32::from(slot == count);
            slot_of_use.push(slot);
        }
    }
    touched.truncate(count as usize);

    let mut sums = vec![[0.0; WIDTH]; touched.len()];
    let mut slot_of_use = slot_of_use.into_iter();
    for part in parts {
        for (gradient, slot) in part.gradients.as_chunks().0.iter().zip(&mut slot_of_use) {
            add(&mut sums[slot as usize], gradient);
        }
    }
    (touched, sums)
}
