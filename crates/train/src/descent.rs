//! The table's optimiser, which visits only the rows that a batch touches.
//!
//! It is RMSProp with a single second moment for each row. Moments fade at every step, touched or
//! not, so a rare row takes larger steps than a common one.

use montano_core::{kernel::Kernel, with_kernel};
use montano_net::{
    features::{FEATURES, ROWS, STARTS},
    shape::WIDTH,
    weights::WEIGHT_LIMIT,
};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    table::{Row, SumGradients, row_gradients},
    trainer::USUAL_BATCH,
    vector::{add_scaled, dot},
};

/// The share of a row's second moment that survives each step.
const MEMORY: f32 = 0.99;
/// Smaller moments count as zero, before they become denormal numbers.
const LEAST_MOMENT: f32 = 1e-20;
/// Added to the size of a row's gradient before dividing by it, so that a rare row does not take
/// a full step on the word of one sample.
const FLOOR: f32 = 0.05;
/// How many rows ahead memory is asked for.
const AHEAD: usize = 8;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Descent {
    moments: Vec<f32>,
    /// Empty until a batch is large enough to need momentum.
    #[serde(skip)]
    drifts: Vec<Drift>,
}

/// A row's momentum. A large batch has too little noise to hide the overshoot of a row that moves
/// at every step, so such a row spreads each move over several.
#[derive(Clone, PartialEq)]
struct Drift {
    /// What is left of earlier moves.
    pending: Row,
    /// The number of the last step that touched the row.
    last: u64,
}

impl Drift {
    /// Adds a move, and takes out what is due: nearly all, if the row is seldom touched.
    #[inline(always)]
    fn due(&mut self, scale: f32, gradient: &Row, inertia: f32, step: u64) -> Row {
        let kept = inertia.powi((step - self.last).min(64) as i32);
        let mut due = self.pending;
        add_scaled(&mut due, scale, gradient);
        for (due, pending) in due.iter_mut().zip(&mut self.pending) {
            (*due, *pending) = (*due * (1.0 - kept), *due * kept);
        }
        self.last = step;
        due
    }
}

impl Descent {
    pub fn new() -> Self {
        Self { moments: vec![0.0; ROWS], drifts: Vec::new() }
    }

    pub fn has_right_shape(&self) -> bool {
        self.moments.len() == ROWS
    }

    /// Takes the step with this number, counted from 1. Each feature is a task.
    pub fn update(&mut self, table: &mut [f32], parts: &[SumGradients], rate: f32, step: u64) {
        let samples: usize = parts.iter().map(|part| part.rows.len()).sum();
        let inertia = (1.0 - USUAL_BATCH as f32 / samples as f32).min(0.9);
        if inertia > 0.25 && self.drifts.is_empty() {
            self.drifts = vec![Drift { pending: [0.0; WIDTH], last: 0 }; ROWS];
        }
        // Moments start at zero, which makes the first ones too small.
        let unbias = 1.0 / (1.0 - MEMORY.powi(step.min(2000) as i32));

        let mut rows: &mut [Row] = table.as_chunks_mut().0;
        let (mut moments, mut drifts) = (&mut self.moments[..], &mut self.drifts[..]);
        let features: Vec<_> = (0..FEATURES)
            .filter_map(|feature| {
                let own = ..(STARTS[feature + 1] - STARTS[feature]) as usize;
                let drifts = drifts.split_off_mut(own).filter(|_| inertia > 0.0);
                Some((feature, rows.split_off_mut(own)?, moments.split_off_mut(own)?, drifts))
            })
            .collect();
        let tasks = features.into_par_iter().with_max_len(1);
        tasks.for_each(|(feature, rows, moments, mut drifts)| {
            with_kernel!(|kernel| {
                for moment in moments.iter_mut() {
                    *moment = if *moment > LEAST_MOMENT { *moment * MEMORY } else { 0.0 };
                }
                let (touched, gradients) = row_gradients(feature, parts);
                for (index, (&place, gradient)) in touched.iter().zip(&gradients).enumerate() {
                    if let Some(&soon) = touched.get(index + AHEAD) {
                        prefetch(kernel, &rows[soon as usize]);
                        if let Some(drifts) = &drifts {
                            prefetch(kernel, &drifts[soon as usize].pending);
                        }
                    }
                    let place = place as usize;
                    moments[place] += (1.0 - MEMORY) * dot(gradient, gradient) / WIDTH as f32;
                    let scale = -rate / ((moments[place] * unbias).sqrt() + FLOOR);
                    let mut row = rows[place];
                    match &mut drifts {
                        None => add_scaled(&mut row, scale, gradient),
                        Some(drifts) => {
                            let due = drifts[place].due(scale, gradient, inertia, step);
                            add_scaled(&mut row, 1.0, &due);
                        }
                    }
                    for weight in &mut row {
                        *weight = weight.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
                    }
                    rows[place] = row;
                }
            });
        });
    }
}

#[inline(always)]
fn prefetch(kernel: impl Kernel, row: &Row) {
    row.iter().step_by(16).for_each(|line| kernel.prefetch(line));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn momentum_delays_a_common_rows_move_and_loses_none_of_it() {
        let mut drift = Drift { pending: [0.0; WIDTH], last: 0 };
        assert_eq!(drift.due(2.0, &[1.0; WIDTH], 0.75, 1), [0.5; WIDTH]);
        assert_eq!(drift.due(2.0, &[0.0; WIDTH], 0.75, 2), [0.375; WIDTH]);
        assert_eq!(drift.due(2.0, &[1.0; WIDTH], 0.75, 100), [3.125; WIDTH]);
    }
}
