use montano_core::{Board, kernel::Portable};

use super::Inputs;
use crate::{
    features::{self, ROWS},
    quantised::{FIRST_SHIFT, HIDDEN_ONE, Head, INPUT_ONE, Row, SECOND_SHIFT},
    shape::{INPUTS, WIDTH},
};

pub(super) fn sum_views(table: &[Row; ROWS], board: Board) -> Inputs {
    let mut sums = [0_i16; INPUTS];
    for feature in &features::rows(Portable, board) {
        for (view, &row) in sums.chunks_exact_mut(WIDTH).zip(feature) {
            for (sum, weight) in view.iter_mut().zip(table[row as usize].0) {
                *sum += i16::from(weight);
            }
        }
    }
    Inputs(sums.map(|sum| sum.clamp(0, INPUT_ONE as i16) as u8))
}

pub(super) fn value(head: &Head, inputs: &Inputs) -> i32 {
    let first = dense(&inputs.0, &head.first, head.first_bias, FIRST_SHIFT);
    let second = dense(&first, &head.second, head.second_bias, SECOND_SHIFT);
    product(&second, &head.value).wrapping_add(head.value_bias)
}

pub(super) fn dot(weights: &[i8; INPUTS], inputs: &Inputs) -> i32 {
    product(&inputs.0, weights)
}

/// A clipped layer whose weights come in groups of `GROUP` inputs.
fn dense<const GROUP: usize, const OUTPUTS: usize>(
    inputs: &[impl Copy + Into<i32>],
    weights: &[[[impl Copy + Into<i32>; GROUP]; OUTPUTS]],
    mut sums: [i32; OUTPUTS],
    shift: i32,
) -> [i16; OUTPUTS] {
    for (group, weights) in inputs.chunks_exact(GROUP).zip(weights) {
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = sum.wrapping_add(product(group, weights));
        }
    }
    sums.map(|sum| (sum >> shift).clamp(0, HIDDEN_ONE) as i16)
}

fn product(inputs: &[impl Copy + Into<i32>], weights: &[impl Copy + Into<i32>]) -> i32 {
    inputs.iter().zip(weights).map(|(&input, &weight)| input.into() * weight.into()).sum()
}
