//! The policy's layer, on the legal squares alone.

use burn::{
    backend::{
        Autodiff, Backend, Dispatch, Flex, TensorMetadata,
        autodiff::{
            checkpoint::{base::Checkpointer, strategy::CheckpointStrategy},
            grads::Gradients,
            ops::{Backward, Ops, OpsKind},
        },
        backend_extension,
        flex::FlexTensor,
        get_device_settings,
        tensor::{FloatTensor, IntTensor},
    },
    tensor::{Int, Tensor},
};

use super::cpu::{self, NO_LOGIT};

/// What fills a sample's list of squares after its last legal one.
pub(crate) const NO_SQUARE: i32 = -1;

/// A dense layer and a log-softmax over `squares` alone: the log-probability of each of them,
/// `[buckets, samples, moves]`.
///
/// `inputs` are `[buckets, samples, inputs]`, `weights` `[buckets, 64, inputs]`, and `biases`
/// `[buckets, 1, 64]`.
pub(crate) fn legal_log_softmax(
    inputs: Tensor<3>,
    weights: Tensor<3>,
    biases: Tensor<3>,
    squares: Tensor<3, Int>,
) -> Tensor<3> {
    let [inputs, weights, biases] = [inputs, weights, biases].map(Tensor::into_dispatch);
    Tensor::from_dispatch(Dispatch::legal_log_softmax(
        inputs,
        weights,
        biases,
        squares.into_dispatch(),
    ))
}

#[backend_extension(Autodiff, Flex, Cube: cfg(feature = "gpu"))]
pub(super) trait LegalLogSoftmax: Backend {
    /// A GPU multiplies whole matrices so fast that it does best to compute all 64 logits.
    fn legal_log_softmax(
        inputs: FloatTensor<Self>,
        weights: FloatTensor<Self>,
        biases: FloatTensor<Self>,
        squares: IntTensor<Self>,
    ) -> FloatTensor<Self> {
        let flags = get_device_settings::<Self>(&inputs.device()).bool_dtype;
        let products = Self::float_matmul(inputs, Self::float_swap_dims(weights, 1, 2));
        let is_unused = Self::int_equal_elem(squares.clone(), NO_SQUARE.into(), flags);
        let squares = Self::int_clamp_min(squares, 0.into());
        let logits = Self::float_gather(2, Self::float_add(products, biases), squares);
        Self::log_softmax(Self::float_mask_fill(logits, is_unused, NO_LOGIT.into()), 2)
    }
}

#[cfg(feature = "gpu")]
impl LegalLogSoftmax for burn::backend::Cube {}
#[cfg(feature = "gpu")]
impl<C: CheckpointStrategy> LegalLogSoftmax for Autodiff<burn::backend::Cube, C> {}

impl LegalLogSoftmax for Flex {
    fn legal_log_softmax(
        inputs: FlexTensor,
        weights: FlexTensor,
        biases: FlexTensor,
        squares: FlexTensor,
    ) -> FlexTensor {
        let [output, _] = cpu::legal_log_softmax(inputs, weights, biases, squares);
        output
    }
}

impl<C: CheckpointStrategy> LegalLogSoftmax for Autodiff<Flex, C> {
    fn legal_log_softmax(
        inputs: FloatTensor<Self>,
        weights: FloatTensor<Self>,
        biases: FloatTensor<Self>,
        squares: FlexTensor,
    ) -> FloatTensor<Self> {
        let [(inputs, first), (weights, second), (biases, third)] =
            [inputs, weights, biases].map(|tensor| tensor.into_parts());
        let [output, probabilities] =
            cpu::legal_log_softmax(inputs.clone(), weights.clone(), biases, squares.clone());
        match LegalLogSoftmaxBackward
            .prepare::<C>([first, second, third])
            .compute_bound()
            .stateful()
        {
            OpsKind::Tracked(op) => op.finish([inputs, weights, squares, probabilities], output),
            OpsKind::UnTracked(op) => op.finish(output),
        }
    }
}

#[derive(Debug)]
struct LegalLogSoftmaxBackward;

impl Backward<Flex, 3> for LegalLogSoftmaxBackward {
    type State = [FlexTensor; 4];

    fn backward(self, op: Ops<Self::State, 3>, gradients: &mut Gradients, _: &mut Checkpointer) {
        let each = cpu::legal_log_softmax_backward(op.state, gradients.consume::<Flex>(&op.node));
        for (parent, gradient) in op.parents.into_iter().zip(each) {
            if let Some(parent) = parent {
                gradients.register::<Flex>(parent.id, gradient);
            }
        }
    }
}
