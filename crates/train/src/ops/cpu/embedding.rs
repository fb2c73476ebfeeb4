use std::sync::Arc;

use burn::backend::{Flex, flex::FlexTensor};
use half::f16;
use montano_core::with_kernel;
use montano_net::{
    features::{ENCODED_WORDS, Features},
    shape::BLOCK,
};
use rayon::prelude::*;

use super::{
    Contiguous,
    block::{Block, HalfBlock, Packed, PackedSum},
    rmsprop,
    simd::Simd,
    tensor,
};
use crate::ops::{
    RmsPropStep,
    embedding::{EmbeddingOps, Parts, Sparse},
    fixed_point::{ONE, dither},
};

/// How many samples ahead a bag asks for its rows.
const PREFETCH_SAMPLES: usize = 4;
/// The blocks in one task of a pass over the whole embedding.
const BLOCKS_PER_TASK: usize = 4096;

impl EmbeddingOps for Flex {
    fn embedding_bag(
        weights: FlexTensor,
        boards: FlexTensor,
        features: Arc<Features>,
    ) -> (FlexTensor, FlexTensor) {
        let [weights, boards] = [weights, boards].map(Contiguous::new);
        let ([buckets, samples, _], columns) = (boards.dims(), 2 * weights.dims::<2>()[1]);
        let (views, width) = (features.views(), columns / BLOCK);
        let (weights, boards) = (weights.read::<Packed>(), boards.read::<[u32; ENCODED_WORDS]>());
        let uses = boards.len() * views;
        let mut rows = vec![0_u32; features.count() * uses];
        let mut sums = Vec::with_capacity(uses * width);
        with_kernel!(|simd| {
            for ahead in 0..boards.len() + PREFETCH_SAMPLES {
                if let Some(board) = boards.get(ahead) {
                    let rows = &mut rows[ahead * views..];
                    features.write_rows(simd, Features::board_of(board), rows, uses);
                    for feature in 0..features.count() {
                        prefetch(simd, weights, &rows[feature * uses..][..views], width);
                    }
                }
                let Some(sample) = ahead.checked_sub(PREFETCH_SAMPLES) else { continue };
                sums.resize((sample + 1) * views * width, Block::ZERO);
                for pair in sample * views / 2..(sample + 1) * views / 2 {
                    let rows = rows.as_chunks().0.chunks_exact(uses / 2).map(|all| &all[pair]);
                    sum_two_views(simd, weights, rows, &mut sums[2 * pair * width..][..2 * width]);
                }
            }
        });
        let rows = tensor::<i32>(rows, [features.count(), uses]);
        (tensor::<f32>(sums, [buckets, samples, views * columns]), rows)
    }

    /// Each feature reads all values again, in random order. As 16-bit floats they stay in cache.
    fn compact(values: FlexTensor) -> FlexTensor {
        let values = Contiguous::new(values);
        let mut halves = Vec::with_capacity(values.read::<Block>().len());
        with_kernel!(|simd| {
            for block in values.read() {
                halves.push(HalfBlock::new(simd, block));
            }
        });
        tensor::<f16>(halves, values.dims::<2>())
    }

    fn rmsprop(
        state: Sparse<Self>,
        rows: FlexTensor,
        values: FlexTensor,
        features: Arc<Features>,
        step: RmsPropStep,
    ) -> Sparse<Self> {
        rmsprop::update(state, Parts(vec![(rows, values)]), &features, step)
    }

    fn rmsprop_in_parts(
        state: Sparse<Self>,
        parts: Parts<Self>,
        features: Arc<Features>,
        step: RmsPropStep,
    ) -> Sparse<Self> {
        rmsprop::update(state, parts, &features, step)
    }

    fn lerp_embedding(
        weights: FlexTensor,
        target: FlexTensor,
        share: f32,
        seed: u32,
    ) -> FlexTensor {
        let [mut weights, target] = [weights, target].map(Contiguous::new);
        let targets = target.read::<Packed>().par_chunks(BLOCKS_PER_TASK);
        let tasks = weights.write::<i32, Packed>().par_chunks_mut(BLOCKS_PER_TASK).zip(targets);
        tasks.enumerate().for_each(|(task, (weights, targets))| {
            with_kernel!(|simd| {
                let indices = (task * BLOCKS_PER_TASK) as u32..;
                for ((weights, target), index) in weights.iter_mut().zip(targets).zip(indices) {
                    let gap = target.integers(simd).minus(simd, &weights.integers(simd));
                    weights.add_scaled(simd, share, &gap, dither(index, seed));
                }
            });
        });
        weights.0
    }
}

/// Asks for some rows, of `width` blocks each, before they are needed.
#[inline(always)]
fn prefetch(simd: impl Simd, weights: &[Packed], rows: &[u32], width: usize) {
    for &row in rows {
        let blocks = &weights[row as usize * width..][..width];
        // The processor fetches the lines between these by itself.
        simd.prefetch(&blocks[0]);
        simd.prefetch(&blocks[width - 1]);
    }
}

/// Writes the sums of two views, one after the other. `rows` has each feature's row in both.
#[inline(always)]
fn sum_two_views<'a>(
    simd: impl Simd,
    weights: &[Packed],
    rows: impl ExactSizeIterator<Item = &'a [u32; 2]> + Clone,
    sums: &mut [Block],
) {
    let width = sums.len() / 2;
    for block in 0..width {
        let (mut one, mut other) = (PackedSum::default(), PackedSum::default());
        for rows in rows.clone() {
            one.add(simd, &weights[rows[0] as usize * width + block]);
            other.add(simd, &weights[rows[1] as usize * width + block]);
        }
        sums[block] = one.total(simd, rows.len()).times(simd, 1.0 / ONE);
        sums[width + block] = other.total(simd, rows.len()).times(simd, 1.0 / ONE);
    }
}
