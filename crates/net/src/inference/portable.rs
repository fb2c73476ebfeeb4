use montano_core::{Board, kernel::Portable};

use super::Inputs;
use crate::{
    features::{self, ROWS},
    quantised::{FIRST_SHIFT, HIDDEN_ONE, Head, INPUT_ONE, Row, SECOND_SHIFT, SHORT_SUM},
    shape::{FIRST, INPUTS, WIDTH},
};

pub(super) fn sum_views(table: &[Row; ROWS], board: Board) -> Inputs {
    let mut sums = [0_i16; INPUTS];
    for feature in &features::rows(Portable, board) {
        for (view, &row) in sums.chunks_exact_mut(WIDTH).zip(feature) {
            for (sum, weight) in view.iter_mut().zip(table[row as usize].weights()) {
                *sum += i16::from(weight);
            }
        }
    }
    Inputs(sums.map(|sum| sum.clamp(0, INPUT_ONE as i16) as u8))
}

pub(super) fn value(head: &Head, inputs: &Inputs) -> i32 {
    let mut sums = head.first_bias;
    for (inputs, weights) in inputs.0.chunks_exact(4 * SHORT_SUM).zip(head.first.chunks(SHORT_SUM))
    {
        let mut short = [[0_i16; 2]; FIRST];
        for (four, weights) in inputs.chunks_exact(4).zip(weights) {
            for ([low, high], weights) in short.iter_mut().zip(weights) {
                *low = low.saturating_add(product(&four[..2], &weights[..2]) as i16);
                *high = high.saturating_add(product(&four[2..], &weights[2..]) as i16);
            }
        }
        for (sum, [low, high]) in sums.iter_mut().zip(short) {
            *sum = sum.wrapping_add(i32::from(low) + i32::from(high));
        }
    }
    let first = sums.map(|sum| clip(sum >> FIRST_SHIFT));

    let mut sums = head.second_bias;
    for (two, weights) in first.chunks_exact(2).zip(&head.second) {
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = sum.wrapping_add(product(two, weights));
        }
    }
    let second = sums.map(|sum| clip(sum >> SECOND_SHIFT));
    product(&second, &head.value).wrapping_add(head.value_bias)
}

pub(super) fn dot(weights: &[i8; INPUTS], inputs: &Inputs) -> i32 {
    product(&inputs.0, weights)
}

fn clip(sum: i32) -> i16 {
    sum.clamp(0, HIDDEN_ONE) as i16
}

fn product(inputs: &[impl Copy + Into<i32>], weights: &[impl Copy + Into<i32>]) -> i32 {
    inputs.iter().zip(weights).map(|(&input, &weight)| input.into() * weight.into()).sum()
}
