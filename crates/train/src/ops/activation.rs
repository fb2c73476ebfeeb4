//! The activation, with the range penalty in its backward pass.

use burn::{
    backend::{
        Autodiff, Backend, Dispatch, TensorMetadata,
        autodiff::{
            checkpoint::{base::Checkpointer, strategy::CheckpointStrategy},
            grads::Gradients,
            ops::{Backward, Ops, OpsKind},
        },
        backend_extension, get_device_settings,
        tensor::FloatTensor,
    },
    tensor::Tensor,
};

/// `sums` clipped to [0, 1]. The ceiling lets the quantised network keep activations in few bits.
///
/// A sum outside that range gets no gradient from the loss, and would stay there for good. So the
/// backward pass acts as if the loss also had `penalty / 2` times each sum's squared distance from
/// the range, in the samples whose `mask` is 1.
pub(crate) fn clipped_relu(sums: Tensor<3>, mask: Tensor<3>, penalty: f32) -> Tensor<3> {
    let (sums, mask) = (sums.into_dispatch(), mask.into_dispatch());
    Tensor::from_dispatch(Dispatch::clipped_relu(sums, mask, penalty))
}

#[backend_extension(Autodiff, Flex, Cube: cfg(feature = "gpu"))]
pub(super) trait ClippedRelu: Backend {
    fn clipped_relu(
        sums: FloatTensor<Self>,
        _mask: FloatTensor<Self>,
        _penalty: f32,
    ) -> FloatTensor<Self> {
        Self::float_clamp(sums, 0.0.into(), 1.0.into())
    }

    /// From the gradient with respect to the activations, that with respect to the sums.
    fn clipped_relu_backward(
        sums: FloatTensor<Self>,
        mask: FloatTensor<Self>,
        penalty: f32,
        gradient: FloatTensor<Self>,
    ) -> FloatTensor<Self> {
        let flags = get_device_settings::<Self>(&sums.device()).bool_dtype;
        let clipped = Self::float_clamp(sums.clone(), 0.0.into(), 1.0.into());
        let excess = Self::float_sub(sums, clipped);
        let is_inside = Self::float_equal_elem(excess.clone(), 0.0.into(), flags);
        let of_penalty = Self::float_mul_scalar(Self::float_mul(excess, mask), penalty.into());
        Self::float_mask_where(of_penalty, is_inside, gradient)
    }
}

#[cfg(feature = "gpu")]
impl ClippedRelu for burn::backend::Cube {}

impl<B: ClippedRelu, C: CheckpointStrategy> ClippedRelu for Autodiff<B, C> {
    fn clipped_relu(
        sums: FloatTensor<Self>,
        mask: FloatTensor<Self>,
        penalty: f32,
    ) -> FloatTensor<Self> {
        let ((sums, node), (mask, _)) = (sums.into_parts(), mask.into_parts());
        let output = B::clipped_relu(sums.clone(), mask.clone(), penalty);
        match ClippedReluBackward.prepare::<C>([node]).compute_bound().stateful() {
            OpsKind::Tracked(op) => op.finish((sums, mask, penalty), output),
            OpsKind::UnTracked(op) => op.finish(output),
        }
    }
}

#[derive(Debug)]
struct ClippedReluBackward;

impl<B: ClippedRelu> Backward<B, 1> for ClippedReluBackward {
    type State = (FloatTensor<B>, FloatTensor<B>, f32);

    fn backward(self, op: Ops<Self::State, 1>, gradients: &mut Gradients, _: &mut Checkpointer) {
        let ((sums, mask, penalty), gradient) = (op.state, gradients.consume::<B>(&op.node));
        if let [Some(parent)] = op.parents {
            let gradient = B::clipped_relu_backward(sums, mask, penalty, gradient);
            gradients.register::<B>(parent.id, gradient);
        }
    }
}
