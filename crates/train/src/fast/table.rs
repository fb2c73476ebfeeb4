//! The table in training. Memory is what limits a step, so it has 16 bits a weight.
//!
//! A step can be smaller than the last bit. Each is therefore rounded by lot, up or down in the
//! proportion that makes it right on average.

use bytemuck::{Zeroable, cast, cast_slice, cast_slice_mut};
use montano_core::{derive_seed, with_kernel};
use montano_net::{pages::prefer_huge_pages, shape::BLOCK, weights::WEIGHT_LIMIT};
use rayon::prelude::*;

use super::{
    block::{Block, Packed, PackedSum},
    unit::Unit,
};

/// What 1.0 becomes.
pub(super) const ONE: f32 = 32768.0;

/// The rows, one after another.
#[derive(Clone, PartialEq)]
pub(crate) struct Table(pub(super) Vec<Packed>);

impl Table {
    pub fn new(weights: &[f32]) -> Self {
        let mut blocks = on_huge_pages(weights.len() / BLOCK);
        with_kernel!(|unit| {
            for (packed, &block) in blocks.iter_mut().zip(weights.as_chunks::<BLOCK>().0) {
                *packed = pack(unit, cast::<_, Block>(block).times(unit, ONE));
            }
        });
        Self(blocks)
    }

    pub fn to_floats(&self) -> Vec<f32> {
        let mut weights = Vec::with_capacity(self.len());
        with_kernel!(|unit| {
            for packed in &self.0 {
                weights
                    .extend(cast::<_, [f32; BLOCK]>(packed.integers(unit).times(unit, 1.0 / ONE)));
            }
        });
        weights
    }

    /// The number of weights.
    pub fn len(&self) -> usize {
        self.0.len() * BLOCK
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let lanes = cast_slice::<_, i32>(&self.0).iter().map(|lane| lane.to_le_bytes());
        lanes.collect::<Vec<_>>().into_flattened()
    }

    /// The table of [`to_bytes`](Self::to_bytes), less any bytes after its last whole block.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut blocks = on_huge_pages(bytes.len() / size_of::<Packed>());
        for (lane, bytes) in cast_slice_mut(&mut blocks).iter_mut().zip(bytes.as_chunks().0) {
            *lane = i32::from_le_bytes(*bytes);
        }
        Self(blocks)
    }

    /// Asks for some rows, of this many blocks each, before they are needed.
    #[inline(always)]
    pub(super) fn prefetch(&self, unit: impl Unit, rows: &[u32], width: usize) {
        for &row in rows {
            let blocks = &self.0[row as usize * width..][..width];
            // The processor fetches the lines between these by itself.
            unit.prefetch(&blocks[0]);
            unit.prefetch(&blocks[width - 1]);
        }
    }

    /// Writes the sums of two views to `sums`, one after the other. `features` has each one's row in
    /// both.
    #[inline(always)]
    pub(super) fn sum<'a>(
        &self,
        unit: impl Unit,
        features: impl ExactSizeIterator<Item = &'a [u32; 2]> + Clone,
        sums: &mut [Block],
    ) {
        let width = sums.len() / 2;
        for block in 0..width {
            let (mut one, mut other) = (PackedSum::default(), PackedSum::default());
            for rows in features.clone() {
                one.add(unit, &self.0[rows[0] as usize * width + block]);
                other.add(unit, &self.0[rows[1] as usize * width + block]);
            }
            sums[block] = one.total(unit, features.len()).times(unit, 1.0 / ONE);
            sums[width + block] = other.total(unit, features.len()).times(unit, 1.0 / ONE);
        }
    }

    /// Moves a `share` of the way to `other`. The step's number decides the rounding.
    pub(super) fn blend(&mut self, other: &Self, share: f32, step: u64) {
        const PIECE: usize = 4096;
        let pieces = self.0.par_chunks_mut(PIECE).zip(other.0.par_chunks(PIECE)).enumerate();
        pieces.for_each(|(index, (own, other))| {
            let dither = dither(derive_seed(step, index as u64) as u32);
            with_kernel!(|unit| {
                for (own, other) in own.iter_mut().zip(other) {
                    let gap = other.integers(unit).minus(unit, &own.integers(unit));
                    nudge(unit, own, share, &gap, dither);
                }
            });
        });
    }
}

fn on_huge_pages(len: usize) -> Vec<Packed> {
    let mut blocks = Vec::with_capacity(len);
    prefer_huge_pages(blocks.spare_capacity_mut());
    blocks.resize(len, Packed::zeroed());
    blocks
}

/// A number just within ±0.5, from the upper bits of a random one.
#[inline(always)]
pub(super) fn dither(random: u32) -> f32 {
    (random as i32 >> 25) as f32 / 128.0 + 1.0 / 256.0
}

/// Adds `scale * direction` to some weights, in units of their last bit.
#[inline(always)]
pub(super) fn nudge(
    unit: impl Unit,
    weights: &mut Packed,
    scale: f32,
    direction: &Block,
    dither: f32,
) {
    let step = Block::all(dither).plus_scaled(unit, scale, direction);
    *weights = pack(unit, weights.integers(unit).plus(unit, &step));
}

#[inline(always)]
fn pack(unit: impl Unit, weights: Block) -> Packed {
    Packed::of_integers(unit, &weights.clamp(unit, -WEIGHT_LIMIT * ONE, WEIGHT_LIMIT * ONE))
}
