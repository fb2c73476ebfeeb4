//! Sparse RMSProp. Each task owns some rows of one feature, so no two tasks write to one number.
//!
//! A *use* is one view of one sample: it picks a row of each feature, and has one gradient. A task
//! sums the gradients of each row that the batch touches, and then visits each such row once.

use std::cell::RefCell;

use burn::backend::Flex;
use bytemuck::{Pod, Zeroable};
use montano_core::with_kernel;
use montano_net::{features::Features, shape::BLOCK};
use rayon::prelude::*;

use super::{
    Contiguous,
    block::{BfloatBlock, Block, HalfBlock, Packed, dot},
    simd::Simd,
};
use crate::ops::{
    RmsPropStep,
    embedding::{MAX_IDLE_STEPS, Parts, Sparse},
    fixed_point::{ONE, dither},
};

/// How many rows ahead memory is asked for.
const PREFETCH_ROWS: usize = 8;
/// One task for each feature keeps about this many threads busy. More get parts of features.
const THREADS_PER_PART: usize = 16;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct RowState {
    /// As of the step `touched`.
    moment: f32,
    touched: u32,
}

/// What every task reads.
struct Shared<'a> {
    /// For each micro-batch, its rows and its gradients.
    parts: Vec<(&'a [u32], &'a [HalfBlock])>,
    /// What is left of a second moment after each number of steps.
    decay: Vec<f32>,
    step: RmsPropStep,
}

/// Some rows of one feature.
struct Task<'a> {
    feature: usize,
    first_row: u32,
    weights: &'a mut [Packed],
    states: &'a mut [RowState],
    /// Empty without momentum.
    momentum: &'a mut [BfloatBlock],
}

/// The gradients of the rows that a batch touches. Between tasks, `sums` are all zeros.
#[derive(Default)]
struct Touched {
    /// For each touched row, its slot in `rows` and `sums`. One more entry and slot 0 take what
    /// belongs to other tasks.
    slot_of: Vec<u32>,
    rows: Vec<u32>,
    sums: Vec<Block>,
}

thread_local! {
    static TOUCHED: RefCell<Touched> = RefCell::default();
}

pub(super) fn update(
    state: Sparse<Flex>,
    Parts(parts): Parts<Flex>,
    features: &Features,
    step: RmsPropStep,
) -> Sparse<Flex> {
    let parts: Vec<_> =
        parts.into_iter().map(|(rows, values)| [rows, values].map(Contiguous::new)).collect();
    let powers = std::iter::successors(Some(1.0), |power| Some(power * step.beta2));
    let shared = Shared {
        parts: parts.iter().map(|[rows, values]| (rows.read(), values.read())).collect(),
        decay: powers.take(MAX_IDLE_STEPS as usize).chain([0.0]).collect(),
        step,
    };

    let Sparse { weights, rows, momentum, has_momentum } = state;
    let [mut weights, mut rows, mut momentum] = [weights, rows, momentum].map(Contiguous::new);
    let width = 2 * weights.dims::<2>()[1] / BLOCK;
    let (mut all_weights, mut all_states) = (weights.write::<i32, _>(), rows.write::<i32, _>());
    let mut all_momentum = if has_momentum { momentum.write::<i32, _>() } else { &mut [] };
    let (mut tasks, cuts) = (Vec::new(), rayon::current_num_threads().div_ceil(THREADS_PER_PART));
    for feature in 0..features.count() {
        let rows = features.rows_of(feature);
        let size = rows.len().div_ceil(cuts);
        for first in rows.clone().step_by(size) {
            let count = size.min(rows.end - first);
            tasks.push(Task {
                feature,
                first_row: first as u32,
                weights: all_weights.split_off_mut(..count * width).expect("every row has weights"),
                states: all_states.split_off_mut(..count).expect("every row has a state"),
                momentum: all_momentum.split_off_mut(..count * width).unwrap_or_default(),
            });
        }
    }
    tasks.into_par_iter().with_max_len(1).for_each(|mut task| {
        let mut touched = TOUCHED.take();
        // A row's gradient stays in registers only if the compiler knows its length.
        with_kernel!(|simd| match width {
            1 => task.run::<1>(simd, &shared, &mut touched),
            2 => task.run::<2>(simd, &shared, &mut touched),
            3 => task.run::<3>(simd, &shared, &mut touched),
            4 => task.run::<4>(simd, &shared, &mut touched),
            5 => task.run::<5>(simd, &shared, &mut touched),
            6 => task.run::<6>(simd, &shared, &mut touched),
            7 => task.run::<7>(simd, &shared, &mut touched),
            _ => task.run::<8>(simd, &shared, &mut touched),
        });
        TOUCHED.set(touched);
    });
    Sparse { weights: weights.0, rows: rows.0, momentum: momentum.0, has_momentum }
}

impl Task<'_> {
    #[inline(always)]
    fn run<const WIDTH: usize>(&mut self, simd: impl Simd, shared: &Shared, touched: &mut Touched) {
        let (step, correction) = (shared.step, shared.step.bias_correction());
        let slots = touched.sum::<WIDTH>(simd, self, shared);
        let (rows, sums) = (&touched.rows[..slots], touched.sums.as_chunks_mut::<WIDTH>().0);
        let weights = self.weights.as_chunks_mut::<WIDTH>().0;
        let momentum = self.momentum.as_chunks_mut::<WIDTH>().0;

        sums[0] = [Block::ZERO; WIDTH];
        for (slot, &row) in rows.iter().enumerate().skip(1) {
            if let Some(&soon) = rows.get(slot + PREFETCH_ROWS) {
                simd.prefetch(&self.states[soon as usize]);
                for block in &weights[soon as usize] {
                    simd.prefetch(block);
                }
            }
            let mut gradient = std::mem::replace(&mut sums[slot], [Block::ZERO; WIDTH]);
            let square = dot(simd, &gradient, &gradient) / (WIDTH * BLOCK) as f32;
            // Padding picks rows too, but gives them no gradient.
            if square == 0.0 {
                continue;
            }

            let state = &mut self.states[row as usize];
            let idle = (step.number as u32).wrapping_sub(state.touched).min(MAX_IDLE_STEPS);
            let moment = state.moment * shared.decay[idle as usize] + (1.0 - step.beta2) * square;
            *state = RowState { moment, touched: step.number as u32 };
            let mut scale = -step.rate * ONE / ((moment * correction).sqrt() + step.epsilon);
            if let Some(deferred) = momentum.get_mut(row as usize) {
                let share = if idle < 64 { step.momentum.powi(idle as i32) } else { 0.0 };
                for (deferred, gradient) in deferred.iter_mut().zip(&mut gradient) {
                    let whole = deferred.floats(simd).plus_scaled(simd, scale, gradient);
                    *deferred = BfloatBlock::new(simd, &whole.times(simd, share));
                    *gradient = whole.minus(simd, &deferred.floats(simd));
                }
                scale = 1.0;
            }
            let dither = dither(self.first_row + row, step.seed);
            for (weights, gradient) in weights[row as usize].iter_mut().zip(&gradient) {
                weights.add_scaled(simd, scale, gradient, dither);
            }
        }
    }
}

impl Touched {
    /// Sums the gradients of the rows of `task`. Gives the number of slots in use.
    #[inline(always)]
    fn sum<const WIDTH: usize>(&mut self, simd: impl Simd, task: &Task, shared: &Shared) -> usize {
        let count = task.states.len();
        self.slot_of.resize(self.slot_of.len().max(count + 1), 0);
        self.rows.resize(self.rows.len().max(count + 2), 0);
        let (slot_of, touched) = (&mut self.slot_of[..=count], &mut self.rows[..]);
        let parts = shared.parts.iter().map(|(rows, gradients)| {
            let gradients = gradients.as_chunks::<WIDTH>().0;
            let rows = rows[task.feature * gradients.len()..][..gradients.len()].iter();
            (rows.map(|row| (row.wrapping_sub(task.first_row) as usize).min(count)), gradients)
        });

        // Each row's last use stands for it. In one loop, every use would wait for the one before.
        let (mut number, mut slots) = (0, 1);
        for (rows, _) in parts.clone() {
            for row in rows {
                (slot_of[row], number) = (number, number + 1);
            }
        }
        number = 0;
        for (rows, _) in parts.clone() {
            for row in rows {
                touched[slots] = row as u32;
                slots += usize::from((slot_of[row] == number) & (row < count));
                number += 1;
            }
        }
        slot_of[count] = 0;
        (1..slots).for_each(|slot| slot_of[touched[slot] as usize] = slot as u32);

        self.sums.resize(self.sums.len().max(slots * WIDTH), Block::ZERO);
        let sums = self.sums.as_chunks_mut::<WIDTH>().0;
        for (rows, gradients) in parts {
            for (row, gradient) in rows.zip(gradients) {
                for (sum, term) in sums[slot_of[row] as usize].iter_mut().zip(gradient) {
                    *sum = sum.plus(simd, &term.floats(simd));
                }
            }
        }
        slots
    }
}
