//! The kernels that change an embedding: the three of sparse RMSProp, and that of the EMA.

use cubecl::prelude::*;

use super::bag::lower_column;
use crate::ops::{
    RmsPropStep,
    embedding::MAX_IDLE_STEPS,
    fixed_point::{GOLDEN_RATIO, LIMIT, OFFSET, ONE, WORDS},
};

/// What a gradient of 1.0 becomes while it is summed. Every GPU adds integers atomically, and their
/// sum does not depend on the order.
const GRADIENT_ONE: f32 = 32768.0;

/// The numbers of an [`RmsPropStep`] that a row's moment needs.
#[derive(CubeLaunch, CubeType)]
pub(super) struct Step {
    rate: f32,
    beta2: f32,
    epsilon: f32,
    momentum: f32,
    bias_correction: f32,
    number: u32,
}

impl StepLaunch {
    pub(super) fn of(step: &RmsPropStep) -> Self {
        let RmsPropStep { rate, beta2, epsilon, momentum, number, .. } = *step;
        Self::new(rate, beta2, epsilon, momentum, step.bias_correction(), number as u32)
    }
}

/// Adds each of `values`, `[uses, width]`, to the `sums` of its rows, with one unit for each. The
/// sums are those of some rows from `first_row` on.
#[cube(launch)]
pub(super) fn sum_gradients(
    rows: &[u32],
    values: &[f32],
    sums: &mut [Atomic<i32>],
    uses: usize,
    first_row: usize,
    #[comptime] width: usize,
    #[comptime] features: usize,
) {
    if ABSOLUTE_POS >= uses * width {
        terminate!();
    }
    let value = i32::cast_from((values[ABSOLUTE_POS] * GRADIENT_ONE).round());
    if value != 0 {
        #[unroll]
        for feature in 0..features {
            let row = rows[feature * uses + ABSOLUTE_POS / width] as usize;
            if row >= first_row && row < first_row + sums.len() / width {
                sums[(row - first_row) * width + ABSOLUTE_POS % width].fetch_add(value);
            }
        }
    }
}

/// Updates the state of each row that has a gradient, with one unit for each row. A row's two
/// `factors` become what its sums are multiplied by, and the share of its move that is deferred.
/// That share is negative for a row without a gradient.
#[cube(launch)]
pub(super) fn update_moments(
    sums: &[i32],
    states: &mut [u32],
    factors: &mut [f32],
    first_row: usize,
    step: Step,
    #[comptime] width: usize,
) {
    if 2 * ABSOLUTE_POS >= factors.len() {
        terminate!();
    }
    let mut squares = 0.0f32;
    for column in 0..width {
        let gradient = f32::cast_from(sums[ABSOLUTE_POS * width + column]) / GRADIENT_ONE;
        squares += gradient * gradient;
    }
    let mut scale = 0.0f32;
    let mut deferred = f32::new(-1.0f32);
    if squares > 0.0 {
        let state = 2 * (first_row + ABSOLUTE_POS);
        let idle = step.number - states[state + 1];
        let moment = f32::reinterpret(states[state]) * decay(step.beta2, idle)
            + (1.0 - step.beta2) * squares / comptime![width as f32];
        states[state] = u32::reinterpret(moment);
        states[state + 1] = step.number;
        let size = (moment * step.bias_correction).sqrt() + step.epsilon;
        scale = -step.rate * comptime![ONE / GRADIENT_ONE] / size;
        deferred = decay(step.momentum, idle);
    }
    factors[2 * ABSOLUTE_POS] = scale;
    factors[2 * ABSOLUTE_POS + 1] = deferred;
}

/// Moves the rows that have a gradient, with one unit for each of their `words`.
#[cube(launch)]
pub(super) fn update_weights(
    sums: &[i32],
    factors: &[f32],
    weights: &mut [u32],
    momentum: &mut [u32],
    first_row: usize,
    seed: u32,
    #[comptime] words: usize,
    #[comptime] has_momentum: bool,
) {
    let row = ABSOLUTE_POS / words;
    if 2 * row >= factors.len() {
        terminate!();
    }
    let deferred = factors[2 * row + 1];
    if deferred >= 0.0 {
        let at = first_row * words + ABSOLUTE_POS;
        let column = lower_column(ABSOLUTE_POS);
        let mut lower = factors[2 * row] * f32::cast_from(sums[column]);
        let mut upper = factors[2 * row] * f32::cast_from(sums[column + WORDS]);
        if has_momentum {
            lower += f32::reinterpret(momentum[at] << 16);
            upper += f32::reinterpret(momentum[at] & 0xffff_0000u32);
            let of_lower = u32::reinterpret(lower * deferred) & 0xffff_0000u32;
            let of_upper = u32::reinterpret(upper * deferred) & 0xffff_0000u32;
            momentum[at] = (of_lower >> 16) | of_upper;
            lower -= f32::reinterpret(of_lower);
            upper -= f32::reinterpret(of_upper);
        }
        weights[at] = moved(weights[at], lower, upper, dither((first_row + row) as u32, seed));
    }
}

/// Moves each word of `weights` a `share` of the way to `target`, with one unit for each.
#[cube(launch)]
pub(super) fn lerp(weights: &mut [u32], target: &[u32], share: f32, seed: u32) {
    if ABSOLUTE_POS >= weights.len() {
        terminate!();
    }
    let from = weights[ABSOLUTE_POS];
    let to = target[ABSOLUTE_POS];
    let lower = share * (f32::cast_from(to & 0xffff) - f32::cast_from(from & 0xffff));
    let upper = share * (f32::cast_from(to >> 16) - f32::cast_from(from >> 16));
    weights[ABSOLUTE_POS] = moved(from, lower, upper, dither((ABSOLUTE_POS / WORDS) as u32, seed));
}

/// `base` to the power of `steps`.
#[cube]
fn decay(base: f32, steps: u32) -> f32 {
    select(base > 0.0 && steps < MAX_IDLE_STEPS, base.powf(f32::cast_from(steps)), 0.0f32)
}

/// As [`fixed_point::dither`](crate::ops::fixed_point::dither).
#[cube]
fn dither(index: u32, seed: u32) -> f32 {
    f32::cast_from(((index ^ seed) * GOLDEN_RATIO) >> 25) / 128.0 - comptime![127.0f32 / 256.0]
}

/// A word with these steps added to its halves, with stochastic rounding by `dither`.
#[cube]
fn moved(word: u32, lower: f32, upper: f32, dither: f32) -> u32 {
    moved_half(word & 0xffff, lower + dither) | (moved_half(word >> 16, upper + dither) << 16)
}

#[cube]
fn moved_half(half: u32, step: f32) -> u32 {
    let weight = (f32::cast_from(half) - OFFSET + step).clamp(comptime![-LIMIT], LIMIT);
    u32::cast_from(weight.round() + OFFSET)
}
