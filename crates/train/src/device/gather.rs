//! The table's gradient, without a write that two threads could share.
//!
//! burn's backward pass for an embedding gives each column one GPU thread, which walks the whole
//! batch. Here the processor sorts the batch by row, and the device adds each row's gradients in
//! small groups, all at once, until one is left.

use burn::tensor::Tensor;
use montano_net::shape::Shape;

use crate::definition::batch::{Rows, indices};

/// The gradients that one round adds into one.
const GROUP: usize = 8;

/// From the gradient by the sums of `rows`, `[samples, views * width]`, that by the table.
pub(super) fn table_gradient(shape: &Shape, by_sums: Tensor<2>, rows: &Rows) -> Tensor<2> {
    let ([samples, features, views], width) = (rows.dims, shape.width);
    let (device, nothing) = (by_sums.device(), samples * views);
    // The pool holds the gradient of each view, then zeros, then the sums as they are made.
    let zeros = Tensor::zeros([1, width], &device);
    let mut pool = Tensor::cat(vec![by_sums.reshape([nothing, width]), zeros], 0);
    let mut sorter = Sorter::new(shape.rows(), nothing as u32);
    let of_samples = rows.picked.chunks_exact(features * views).zip((0..).step_by(views));
    let mut owners = sorter.round(of_samples.flat_map(|(picked, first)| {
        picked.chunks_exact(views).flat_map(move |rows| rows.iter().copied().zip(first..))
    }));
    while !owners.is_empty() {
        let (end, groups) = (pool.dims()[0] as u32, owners.len());
        let picked = pool.clone().select(0, indices(sorter.groups(), &device));
        let added = picked.reshape([groups, GROUP, width]).sum_dim(1).reshape([groups, width]);
        pool = Tensor::cat(vec![pool, added], 0);
        owners = sorter.round(owners.iter().copied().zip(end..));
    }
    pool.select(0, indices(sorter.totals(), &device))
}

/// Which places in the pool to add up.
struct Sorter {
    /// The totals, then the groups.
    places: Vec<u32>,
    rows: usize,
    /// The place of the zeros.
    nothing: u32,
}

impl Sorter {
    fn new(rows: usize, nothing: u32) -> Self {
        Self { places: vec![nothing; rows], rows, nothing }
    }

    /// For each row of the table, the place of its whole gradient.
    fn totals(&self) -> &[u32] {
        &self.places[..self.rows]
    }

    /// The places that this round adds up, [`GROUP`] at a time.
    fn groups(&self) -> &[u32] {
        &self.places[self.rows..]
    }

    /// Sorts terms, each a row and a place that belongs to its gradient, into groups by counting.
    /// A row with one term is finished. Gives the row of each group.
    fn round(&mut self, terms: impl Iterator<Item = (u32, u32)> + Clone) -> Vec<u32> {
        let (mut next, mut owners) = (vec![0_u32; self.rows], Vec::new());
        terms.clone().for_each(|(row, _)| next[row as usize] += 1);
        for (row, next) in (0..).zip(&mut next) {
            let count = std::mem::replace(next, row) as usize;
            if count > 1 {
                *next = (self.rows + owners.len() * GROUP) as u32;
                owners.resize(owners.len() + count.div_ceil(GROUP), row);
            }
        }
        self.places.truncate(self.rows);
        self.places.resize(self.rows + owners.len() * GROUP, self.nothing);
        terms.for_each(|(row, place)| {
            self.places[next[row as usize] as usize] = place;
            next[row as usize] += 1;
        });
        owners
    }
}
