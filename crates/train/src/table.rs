//! The embedding table's forward and backward passes, on the rows that a batch touches.
//!
//! A stock optimiser would walk the whole table at every step. Here burn gets the summed rows as
//! a leaf tensor, and its gradient goes back to the rows that were summed.

use montano_core::with_kernel;
use montano_net::{
    features::{PATTERNS, Rows, STARTS},
    shape::{INPUTS, VIEWS, WIDTH},
};

use crate::{network::INPUT_STIFFNESS, vector::add};

pub(crate) type Row = [f32; WIDTH];

/// The gradient of the loss by the sums of some samples.
pub(crate) struct SumGradients {
    pub rows: Vec<Rows>,
    /// `[samples, INPUTS]`.
    pub gradients: Vec<f32>,
}

/// The sums of each sample's rows, `[samples, INPUTS]`.
pub(crate) fn sums(table: &[f32], rows: &[Rows]) -> Vec<f32> {
    let table: &[Row] = table.as_chunks().0;
    let mut sums = Vec::with_capacity(rows.len() * INPUTS);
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
                sums.extend_from_slice(&sum);
            }
        }
    });
    sums
}

/// The inputs of a head.
pub(crate) fn clipped(sums: &[f32]) -> Vec<f32> {
    sums.iter().map(|sum| sum.clamp(0.0, 1.0)).collect()
}

/// Turns the gradient by the clipped sums into that by the sums, with their strain's.
pub(crate) fn through_clip(sums: &[f32], gradients: &mut [f32]) {
    with_kernel!(|_kernel| {
        for (gradient, &sum) in gradients.iter_mut().zip(sums) {
            let pull = INPUT_STIFFNESS * (sum - sum.clamp(0.0, 1.0));
            *gradient = if sum > 0.0 && sum < 1.0 { *gradient } else { pull };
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
