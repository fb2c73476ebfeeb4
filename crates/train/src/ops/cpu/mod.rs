//! The ops on the processor: SIMD kernels on the tensors of burn's Flex backend.
//!
//! The order of every sum is fixed, so neither the threads nor the instructions change a result.

mod activation;
mod adam;
mod block;
mod embedding;
mod policy;
mod rmsprop;
mod simd;

use burn::{
    backend::flex::FlexTensor,
    tensor::{Element, Shape, TensorData},
};
use bytemuck::{Pod, cast_slice, cast_slice_mut, cast_vec};

pub(super) use self::{
    adam::adam,
    policy::{NO_LOGIT, legal_log_softmax, legal_log_softmax_backward},
};

/// A tensor whose elements lie in order, so that a kernel can take them in blocks.
struct Contiguous(FlexTensor);

impl Contiguous {
    fn new(tensor: FlexTensor) -> Self {
        Self(tensor.to_contiguous())
    }

    fn dims<const D: usize>(&self) -> [usize; D] {
        self.0.layout().shape().dims()
    }

    fn read<T: Pod>(&self) -> &[T] {
        cast_slice(self.0.bytes())
    }

    /// Its elements, of the type `E`, to change. They are copied first if another tensor has them.
    fn write<E: Element + Pod, T: Pod>(&mut self) -> &mut [T] {
        cast_slice_mut(self.0.storage_mut::<E>())
    }
}

/// A tensor with elements of the type `E`, which come in `blocks`.
fn tensor<E: Element + Pod>(blocks: Vec<impl Pod>, shape: impl Into<Shape>) -> FlexTensor {
    FlexTensor::from_data(TensorData::new(cast_vec::<_, E>(blocks), shape))
}
