//! The table's optimiser, which visits only the rows that a batch touches.
//!
//! It is RMSProp with a single second moment for each row. Moments fade at every step, touched or
//! not, so a rare row takes larger steps than a common one.

use std::{mem::replace, ops::Range, sync::LazyLock};

use montano_core::derive_seed;
use montano_net::shape::BLOCK;

use super::{
    block::{Block, HalfBlock, Packed, dot},
    slice::{SLICE, Slice},
    table::{ONE, dither, nudge},
    unit::Unit,
};
use crate::optimiser::{LEAST_MOMENT, SECOND_MEMORY, USUAL_BATCH};

/// How many rows ahead memory is asked for.
const AHEAD: usize = 8;
/// The end of a list of uses.
const NONE: u32 = u32::MAX;

/// What is left of a moment after each number of steps. After the last, nothing is.
static FADING: LazyLock<[f32; 2048]> = LazyLock::new(|| {
    std::array::from_fn(|steps| if steps < 2047 { SECOND_MEMORY.powi(steps as i32) } else { 0.0 })
});

/// One step's work, for every part of the table.
#[derive(Clone, Copy)]
pub(super) struct Batch<'a> {
    pub slices: &'a [Slice],
    pub views: usize,
    /// The gradient by the sums of each *use*: a view of a place in a slice.
    pub gradients: &'a [HalfBlock],
    pub rate: f32,
    pub epsilon: f32,
    /// The step's number, from 1.
    pub step: u64,
}

#[derive(Clone, Copy)]
struct RowState {
    /// As of the step `touched`.
    moment: f32,
    touched: u32,
}

/// The optimiser of some rows of one feature. It is a task of each step.
pub(super) struct Descent {
    feature: usize,
    pub rows: Range<usize>,
    states: Vec<RowState>,
    /// What is left of each row's earlier moves. Empty unless the batch is large.
    momentum: Vec<Block>,
    /// For each row, the last of its uses in this batch, which leads to the others.
    last_use: Vec<u32>,
    /// For each use, the one before it with the same row.
    earlier_use: Vec<u32>,
    used_rows: Vec<u32>,
}

impl Descent {
    /// `moments` are those of the whole table after `steps` steps.
    pub fn new(feature: usize, rows: Range<usize>, moments: &[f32], steps: u64) -> Self {
        let state = |&moment| RowState { moment, touched: steps as u32 };
        let states = moments[rows.clone()].iter().map(state).collect();
        let (last_use, (earlier_use, used_rows)) = (vec![NONE; rows.len()], Default::default());
        Self { feature, rows, states, momentum: vec![], last_use, earlier_use, used_rows }
    }

    /// Writes its rows' moments after `steps` steps into those of the whole table.
    pub fn write_moments(&self, moments: &mut [f32], steps: u64) {
        for (moment, state) in moments[self.rows.clone()].iter_mut().zip(&self.states) {
            *moment = state.moment * FADING[state.idle(steps)];
            *moment = if *moment < LEAST_MOMENT { 0.0 } else { *moment };
        }
    }

    /// Takes a step on its rows, which are `table`.
    #[inline(always)]
    pub fn update(&mut self, unit: impl Unit, table: &mut [Packed], batch: Batch) {
        // A row's gradient stays in registers only if the compiler knows its length.
        match table.len() / self.rows.len() {
            1 => self.update_rows::<1>(unit, table, batch),
            2 => self.update_rows::<2>(unit, table, batch),
            3 => self.update_rows::<3>(unit, table, batch),
            4 => self.update_rows::<4>(unit, table, batch),
            5 => self.update_rows::<5>(unit, table, batch),
            6 => self.update_rows::<6>(unit, table, batch),
            7 => self.update_rows::<7>(unit, table, batch),
            _ => self.update_rows::<8>(unit, table, batch),
        }
    }

    #[inline(always)]
    fn update_rows<const WIDTH: usize>(
        &mut self,
        unit: impl Unit,
        table: &mut [Packed],
        batch: Batch,
    ) {
        let samples: usize = batch.slices.iter().map(|slice| slice.samples.len()).sum();
        let inertia = (1.0 - USUAL_BATCH as f32 / samples as f32).min(0.9);
        if inertia > 0.25 {
            self.momentum.resize(table.len(), Block::ZERO);
        }
        // Moments start at zero, which makes the first ones too small.
        let unbias = 1.0 / (1.0 - FADING[batch.step.min(2047) as usize]);
        let (fading, lot) = (&*FADING, derive_seed(batch.step, 0) as u32);
        let count = self.link_uses(batch);
        let Self { rows, states, momentum, last_use, earlier_use, used_rows, .. } = self;
        let (table, used_rows) = (table.as_chunks_mut::<WIDTH>().0, &used_rows[..count]);
        let (gradients, momentum) =
            (batch.gradients.as_chunks::<WIDTH>().0, momentum.as_chunks_mut().0);

        for (index, &row) in used_rows.iter().enumerate() {
            if let Some(&soon) = used_rows.get(index + AHEAD) {
                let last = last_use[soon as usize];
                let second = earlier_use[last as usize].min(last);
                unit.prefetch(&states[soon as usize]);
                for block in 0..WIDTH {
                    unit.prefetch(&table[soon as usize][block]);
                    unit.prefetch(&gradients[last as usize][block]);
                    unit.prefetch(&gradients[second as usize][block]);
                }
            }
            let (state, last) =
                (&mut states[row as usize], replace(&mut last_use[row as usize], NONE));
            let mut gradient = sum_of_uses(unit, gradients, earlier_use, last);
            let idle = state.idle(batch.step);
            let square = dot(unit, &gradient, &gradient) / (WIDTH * BLOCK) as f32;
            let moment = state.moment * fading[idle] + (1.0 - SECOND_MEMORY) * square;
            *state = RowState { moment, touched: batch.step as u32 };

            let mut scale = -batch.rate * ONE / ((moment * unbias).sqrt() + batch.epsilon);
            if let Some(pending) = momentum.get_mut(row as usize) {
                let kept = inertia.max(0.0).powi(idle.min(64) as i32);
                (gradient, scale) = (due(unit, pending, scale, &gradient, kept), 1.0);
            }
            let dither = dither(((rows.start as u32 + row) ^ lot).wrapping_mul(0x9e37_79b9));
            for (weights, gradient) in table[row as usize].iter_mut().zip(&gradient) {
                nudge(unit, weights, scale, gradient, dither);
            }
        }
    }

    /// Lists the rows that the batch uses, and chains the uses of each. Returns how many rows.
    #[inline(always)]
    fn link_uses(&mut self, batch: Batch) -> usize {
        let per_slice = SLICE * batch.views;
        self.earlier_use.resize(batch.slices.len() * per_slice, NONE);
        self.used_rows.resize(self.earlier_use.len().min(self.states.len()) + 1, 0);
        let (last_use, used_rows) = (&mut self.last_use[..], &mut self.used_rows[..]);
        let (mut count, start) = (0, self.rows.start as u32);
        let links = self.earlier_use.chunks_exact_mut(per_slice);
        for (index, (slice, links)) in batch.slices.iter().zip(links).enumerate() {
            let rows = slice.rows(self.feature);
            for (at, (&row, link)) in rows.iter().zip(&mut *links).enumerate() {
                let own = last_use.get_mut(row.wrapping_sub(start) as usize);
                *link = own.map_or(0, |last| replace(last, (index * per_slice + at) as u32));
            }
            // In the loop above, this would make each use wait for the memory of the last.
            for (&row, &link) in rows.iter().zip(&*links) {
                used_rows[count] = row.wrapping_sub(start);
                count += usize::from(link == NONE);
            }
        }
        count
    }

    /// The gradient of each row that the batch uses, by its number in the table.
    #[cfg(test)]
    pub fn gradients<const WIDTH: usize>(mut self, batch: Batch) -> Vec<(usize, [Block; WIDTH])> {
        let count = self.link_uses(batch);
        let of_row = |&row: &u32| {
            let last = self.last_use[row as usize];
            let gradient = sum_of_uses(
                montano_core::kernel::Portable,
                batch.gradients.as_chunks().0,
                &self.earlier_use,
                last,
            );
            (self.rows.start + row as usize, gradient)
        };
        self.used_rows[..count].iter().map(of_row).collect()
    }
}

impl RowState {
    /// The steps since it was touched, as far as they matter.
    #[inline(always)]
    fn idle(&self, step: u64) -> usize {
        (step as u32).wrapping_sub(self.touched).min(2047) as usize
    }
}

#[inline(always)]
fn sum_of_uses<const WIDTH: usize>(
    unit: impl Unit,
    gradients: &[[HalfBlock; WIDTH]],
    earlier_use: &[u32],
    mut next: u32,
) -> [Block; WIDTH] {
    let mut sums = [Block::ZERO; WIDTH];
    while let Some(&earlier) = earlier_use.get(next as usize) {
        for (sum, gradient) in sums.iter_mut().zip(&gradients[next as usize]) {
            *sum = sum.plus(unit, &gradient.floats(unit));
        }
        next = earlier;
    }
    sums
}

/// Adds a move to a row's momentum, and takes out all but the share that is `kept`.
///
/// A large batch has too little noise to hide the overshoot of a row that moves at every step, so
/// such a row spreads each move over several.
#[inline(always)]
fn due<const WIDTH: usize>(
    unit: impl Unit,
    pending: &mut [Block; WIDTH],
    scale: f32,
    gradient: &[Block; WIDTH],
    kept: f32,
) -> [Block; WIDTH] {
    let mut due = [Block::ZERO; WIDTH];
    for ((due, pending), gradient) in due.iter_mut().zip(pending).zip(gradient) {
        let all = pending.plus_scaled(unit, scale, gradient);
        (*due, *pending) = (all.times(unit, 1.0 - kept), all.times(unit, kept));
    }
    due
}

#[cfg(test)]
mod tests {
    use montano_core::kernel::Portable;

    use super::*;

    #[test]
    fn momentum_delays_a_common_rows_move_and_loses_none_of_it() {
        let (mut pending, row) = ([Block::ZERO], |number| [Block::all(number)]);
        assert_eq!(due(Portable, &mut pending, 2.0, &row(1.0), 0.75), row(0.5));
        assert_eq!(due(Portable, &mut pending, 2.0, &row(0.0), 0.75), row(0.375));
        assert_eq!(due(Portable, &mut pending, 2.0, &row(1.0), 0.0), row(3.125));
    }
}
