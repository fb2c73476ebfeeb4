//! The embedding's ops on a GPU: CubeCL kernels, and how they are launched.
//!
//! The host sends only bitboards. The device picks their rows, sums them without storing them, and
//! adds up each row's gradient with atomics, so nothing is sorted and nothing is read back.

mod bag;
mod update;

use std::sync::Arc;

use burn::{
    backend::TensorMetadata,
    tensor::{DType, Shape},
};
use burn_cubecl::{
    CubeBackend,
    kernel::into_contiguous,
    ops::numeric::{empty_device_contiguous_dtype, zeros_client},
    tensor::CubeTensor,
};
use cubecl::{calculate_cube_count_elemwise, prelude::*};
use montano_net::features::{ENCODED_WORDS, Features};

use super::{
    RmsPropStep,
    bag_shapes::bag_shapes,
    embedding::{EmbeddingOps, Sparse},
};

/// The most gradients that are summed at a time. Every Vulkan device can bind a buffer of this many.
const MAX_SUMS: usize = (128 << 20) / size_of::<i32>();

impl EmbeddingOps for CubeBackend {
    fn embedding_bag(
        weights: CubeTensor,
        boards: CubeTensor,
        features: Arc<Features>,
    ) -> (CubeTensor, CubeTensor) {
        let (sums, rows) = bag_shapes(&weights.shape(), &boards.shape(), &features);
        let (client, words, uses) = (&weights.client.clone(), weights.shape()[1], rows[1]);
        let (sums, rows) = (empty(&weights, sums, DType::F32), empty(&weights, rows, DType::I32));

        let table = bag::digit_table(&features);
        let handle = client.create_from_slice(bytemuck::cast_slice(&table));
        let (device, shape) = (weights.device.clone(), [table.len()].into());
        let table = CubeTensor::new_contiguous(client.clone(), device, shape, handle, DType::U32);
        let (count, dim) = grid(client, features.count() * uses);
        bag::pick_rows::launch(
            client,
            count,
            dim,
            buffer(boards),
            buffer(table),
            buffer(rows.clone()),
            uses,
            features.views(),
            features.patterns(),
            ENCODED_WORDS,
        );

        let (count, dim) = grid(client, uses * words);
        bag::sum_rows::launch(
            client,
            count,
            dim,
            buffer(weights),
            buffer(rows.clone()),
            buffer(sums.clone()),
            uses,
            words,
            features.count(),
        );
        (sums, rows)
    }

    fn rmsprop(
        state: Sparse<Self>,
        rows: CubeTensor,
        values: CubeTensor,
        features: Arc<Features>,
        step: RmsPropStep,
    ) -> Sparse<Self> {
        let [weights, states, momentum] = [state.weights, state.rows, state.momentum].map(writable);
        let [rows, values] = [rows, values].map(into_contiguous);
        let (client, [all_rows, words]) = (&weights.client.clone(), weights.shape().dims());
        let (uses, width) = (rows.shape()[1], 2 * words);
        for first_row in (0..all_rows).step_by(MAX_SUMS / width) {
            let count = (all_rows - first_row).min(MAX_SUMS / width);
            let (device, shape) = (weights.device.clone(), [count * width].into());
            let sums = zeros_client(client.clone(), device, shape, DType::I32);
            let (cubes, dim) = grid(client, uses * width);
            update::sum_gradients::launch(
                client,
                cubes,
                dim,
                buffer(rows.clone()),
                buffer(values.clone()),
                buffer(sums.clone()),
                uses,
                first_row,
                width,
                features.count(),
            );

            let factors = empty(&weights, [2 * count].into(), DType::F32);
            let (cubes, dim) = grid(client, count);
            update::update_moments::launch(
                client,
                cubes,
                dim,
                buffer(sums.clone()),
                buffer(states.clone()),
                buffer(factors.clone()),
                first_row,
                update::StepLaunch::of(&step),
                width,
            );

            let (cubes, dim) = grid(client, count * words);
            update::update_weights::launch(
                client,
                cubes,
                dim,
                buffer(sums),
                buffer(factors),
                buffer(weights.clone()),
                buffer(momentum.clone()),
                first_row,
                step.seed,
                words,
                state.has_momentum,
            );
        }
        Sparse { weights, rows: states, momentum, has_momentum: state.has_momentum }
    }

    fn lerp_embedding(
        weights: CubeTensor,
        target: CubeTensor,
        share: f32,
        seed: u32,
    ) -> CubeTensor {
        let weights = writable(weights);
        let (count, dim) = grid(&weights.client, weights.shape().num_elements());
        let (own, target) = (buffer(weights.clone()), buffer(target));
        update::lerp::launch(&weights.client, count, dim, own, target, share, seed);
        weights
    }
}

/// A grid with at least this many units.
fn grid(client: &Client, units: usize) -> (CubeCount, CubeDim) {
    let dim = CubeDim::new(client, units);
    (calculate_cube_count_elemwise(client, units, dim), dim)
}

fn buffer(tensor: CubeTensor) -> BufferArg {
    into_contiguous(tensor).into_buffer_arg()
}

/// A new tensor on the device of `beside`.
fn empty(beside: &CubeTensor, shape: Shape, dtype: DType) -> CubeTensor {
    empty_device_contiguous_dtype(beside.client.clone(), beside.device.clone(), shape, dtype)
}

/// The same numbers, in order, in a buffer that no other tensor has.
fn writable(tensor: CubeTensor) -> CubeTensor {
    into_contiguous(if tensor.can_mut() { tensor } else { tensor.copy() })
}
