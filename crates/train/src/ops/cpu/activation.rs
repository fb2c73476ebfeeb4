use burn::backend::{Flex, flex::FlexTensor};
use montano_core::with_kernel;
use montano_net::shape::BLOCK;

use super::{Contiguous, block::Block, tensor};
use crate::ops::activation::ClippedRelu;

impl ClippedRelu for Flex {
    fn clipped_relu(sums: FlexTensor, _: FlexTensor, _: f32) -> FlexTensor {
        let sums = Contiguous::new(sums);
        let mut clipped = Vec::with_capacity(sums.read::<Block>().len());
        with_kernel!(|simd| {
            for block in sums.read::<Block>() {
                clipped.push(block.clipped(simd));
            }
        });
        tensor::<f32>(clipped, sums.dims::<3>())
    }

    fn clipped_relu_backward(
        sums: FlexTensor,
        mask: FlexTensor,
        penalty: f32,
        gradient: FlexTensor,
    ) -> FlexTensor {
        let [sums, mask, mut gradient] = [sums, mask, gradient].map(Contiguous::new);
        let width = sums.dims::<3>()[2] / BLOCK;
        let gradients = gradient.write::<f32, Block>();
        with_kernel!(|simd| {
            let samples = sums.read::<Block>().chunks_exact(width).zip(mask.read::<f32>());
            for ((sums, mask), gradients) in samples.zip(gradients.chunks_exact_mut(width)) {
                for (sum, gradient) in sums.iter().zip(gradients) {
                    *gradient = sum.through_clip(simd, gradient, penalty * mask);
                }
            }
        });
        gradient.0
    }
}
