//! A whole network, laid out for training.

use bytemuck::{cast_slice, cast_slice_mut};
use montano_net::{
    shape::Shape,
    weights::{Layer, Weights},
};

use super::{Matrix, Table};

#[derive(Clone, PartialEq)]
pub(crate) struct Parameters {
    pub table: Table,
    /// For each head, the layers of [`Shape::layer_sizes`].
    pub heads: Vec<Vec<Matrix>>,
}

impl Parameters {
    pub fn new(table: Table, heads: &[Vec<Layer>]) -> Self {
        Self {
            table,
            heads: heads.iter().map(|head| head.iter().map(Matrix::new).collect()).collect(),
        }
    }

    pub fn of(weights: &Weights) -> Self {
        Self::new(Table::new(&weights.table), &weights.heads)
    }

    pub fn layers(&self) -> Vec<Vec<Layer>> {
        self.heads.iter().map(|head| head.iter().map(Matrix::to_layer).collect()).collect()
    }

    pub fn to_weights(&self, shape: &Shape) -> Weights {
        Weights { shape: shape.clone(), table: self.table.to_floats(), heads: self.layers() }
    }

    /// Whether no weight is infinite or NaN. Those of the table cannot be.
    pub fn is_finite(&self) -> bool {
        let mut numbers = self.heads.iter().flatten().flat_map(|layer| cast_slice(&layer.blocks));
        numbers.all(|number: &f32| number.is_finite())
    }

    /// Moves a `share` of the way to `other`, after the step with this number.
    pub fn blend(&mut self, other: &Self, share: f32, step: u64) {
        self.table.blend(&other.table, share, step);
        for (own, other) in self.heads.iter_mut().flatten().zip(other.heads.iter().flatten()) {
            let other: &[f32] = cast_slice(&other.blocks);
            for (own, other) in cast_slice_mut::<_, f32>(&mut own.blocks).iter_mut().zip(other) {
                *own += share * (other - *own);
            }
        }
    }
}
