//! What the embedding bag gives, before it has run.

use std::sync::Arc;

use burn::{
    backend::fusion::custom::TensorSpec,
    tensor::{DType, Shape},
};
use montano_net::features::Features;

/// The shapes and types of a bag's sums and rows, which burn's fusion needs before it runs.
pub(super) fn bag_outputs(
    weights: &TensorSpec,
    boards: &TensorSpec,
    features: &Arc<Features>,
) -> (TensorSpec, TensorSpec) {
    let (sums, rows) = bag_shapes(&weights.shape, &boards.shape, features);
    (TensorSpec::new(sums, DType::F32), TensorSpec::new(rows, DType::I32))
}

pub(super) fn bag_shapes(weights: &Shape, boards: &Shape, features: &Features) -> (Shape, Shape) {
    let ([_, words], [buckets, samples, _], views) =
        (weights.dims(), boards.dims(), features.views());
    (
        [buckets, samples, views * 2 * words].into(),
        [features.count(), buckets * samples * views].into(),
    )
}
