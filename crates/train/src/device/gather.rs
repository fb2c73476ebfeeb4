//! The table's gradient, without a write that two threads could share.
//!
//! burn's backward pass for an embedding gives each column one GPU thread, which walks the whole
//! batch. Here the processor sorts the batch by row, and the device adds each row's gradients in
//! small groups, all at once, until one is left.

use std::iter::repeat;

use burn::tensor::{Int, Tensor, TensorData};
use montano_net::shape::Shape;
use rayon::prelude::*;

use crate::definition::batch::Rows;

/// The gradients that one round adds into one.
const GROUP: usize = 8;

/// From the gradient by the sums of `rows`, `[samples, views * width]`, that by the table.
pub(super) fn table_gradient(shape: &Shape, by_sums: Tensor<2>, rows: &Rows) -> Tensor<2> {
    let ([samples, features, _], width) = (rows.dims, shape.width);
    let (device, views) = (by_sums.device(), samples * shape.views);
    let pick = |pool: &Tensor<2>, places: Vec<i32>| {
        let shape = [places.len()];
        pool.clone().select(0, Tensor::<1, Int>::from_data(TensorData::new(places, shape), &device))
    };
    // The pool holds the gradient of each view, then zeros, then the sums as they are made.
    let zeros = Tensor::zeros([1, width], &device);
    let (mut pool, nothing) =
        (Tensor::cat(vec![by_sums.reshape([views, width]), zeros], 0), views as i32);
    // Each term is a row of the table, and a place in the pool that belongs to its gradient.
    let mut terms: Vec<(u32, i32)> = Vec::new();
    for (index, of_feature) in rows.picked.chunks_exact(shape.views).enumerate() {
        terms.extend(of_feature.iter().copied().zip((index / features * shape.views) as i32..));
    }
    terms.par_sort_unstable();

    let mut totals = vec![nothing; shape.rows()];
    loop {
        let (mut places, mut sums, end) = (Vec::new(), Vec::new(), pool.dims()[0]);
        for of_row in terms.chunk_by(|a, b| a.0 == b.0) {
            if let [(row, place)] = *of_row {
                totals[row as usize] = place;
                continue;
            }
            for group in of_row.chunks(GROUP) {
                places.extend(group.iter().map(|term| term.1).chain(repeat(nothing)).take(GROUP));
                sums.push((group[0].0, (end + sums.len()) as i32));
            }
        }
        if sums.is_empty() {
            return pick(&pool, totals);
        }
        let added = pick(&pool, places).reshape([sums.len(), GROUP, width]).sum_dim(1);
        pool = Tensor::cat(vec![pool, added.reshape([sums.len(), width])], 0);
        terms = sums;
    }
}
