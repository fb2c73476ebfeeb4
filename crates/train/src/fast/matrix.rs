//! A dense layer's numbers, or their gradient, or a moment of that.

use bytemuck::{cast_slice, cast_slice_mut};
use montano_net::{shape::BLOCK, weights::Layer};

use super::{block::Block, product::Rows};

#[derive(Clone, PartialEq)]
pub(crate) struct Matrix {
    pub(super) outputs: usize,
    /// The blocks of one output's weights.
    pub(super) width: usize,
    /// Each output's weights, and then the biases.
    pub(super) blocks: Vec<Block>,
}

impl Matrix {
    pub fn zeros((inputs, outputs): (usize, usize)) -> Self {
        let width = inputs / BLOCK;
        Self {
            outputs,
            width,
            blocks: vec![Block::ZERO; outputs * width + outputs.div_ceil(BLOCK)],
        }
    }

    pub fn new(layer: &Layer) -> Self {
        let outputs = layer.biases.len();
        let mut matrix = Self::zeros((layer.weights.len() / outputs, outputs));
        let (weights, biases) = matrix.parts_mut();
        transpose(&layer.weights, outputs, cast_slice_mut(weights));
        cast_slice_mut(biases)[..outputs].copy_from_slice(&layer.biases);
        matrix
    }

    pub fn to_layer(&self) -> Layer {
        let mut weights = vec![0.0; self.outputs * self.width * BLOCK];
        self.write_by_input(&mut weights);
        Layer { weights, biases: cast_slice(self.biases())[..self.outputs].to_vec() }
    }

    /// Writes, for each input, its weight towards each output.
    #[inline(always)]
    pub(super) fn write_by_input(&self, weights: &mut [f32]) {
        transpose(cast_slice(self.weights().blocks), self.width * BLOCK, weights);
    }

    #[inline(always)]
    pub(super) fn weights(&self) -> Rows<'_> {
        Rows { blocks: &self.blocks[..self.outputs * self.width], width: self.width }
    }

    /// The weights of one output.
    #[inline(always)]
    pub(super) fn row(&self, output: usize) -> &[Block] {
        &self.blocks[output * self.width..][..self.width]
    }

    #[inline(always)]
    pub(super) fn biases(&self) -> &[Block] {
        &self.blocks[self.outputs * self.width..]
    }

    #[inline(always)]
    pub(super) fn bias(&self, output: usize) -> f32 {
        cast_slice(self.biases())[output]
    }

    /// The weights and the biases.
    #[inline(always)]
    pub(super) fn parts_mut(&mut self) -> (&mut [Block], &mut [Block]) {
        self.blocks.split_at_mut(self.outputs * self.width)
    }
}

#[inline(always)]
fn transpose(from: &[f32], columns: usize, to: &mut [f32]) {
    for (column, line) in to.chunks_exact_mut(from.len() / columns).enumerate() {
        for (number, row) in line.iter_mut().zip(from.chunks_exact(columns)) {
            *number = row[column];
        }
    }
}
