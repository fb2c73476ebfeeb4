//! The ops that burn lacks, as its backend extensions. The tests hold each to burn's stock ops.
//!
//! | Op | Why it is not stock | CPU | GPU |
//! |---|---|---|---|
//! | [`Embedding::bag`] | a stock embedding makes a tensor of every row that it gathers | SIMD | CubeCL |
//! | [`Embedding::rmsprop`] | a stock optimiser walks every row at every step | SIMD | CubeCL |
//! | [`lerp_embedding`] | the embedding is in fixed point | SIMD | CubeCL |
//! | [`legal_log_softmax`] | only one square in eight is legal | SIMD | stock ops |
//! | [`clipped_relu`] | with its range penalty, it would take a dozen passes | SIMD | stock ops, fused by burn |
//! | [`FusedAdam`] | burn's CPU backend has no fusion | SIMD | burn's Adam, fused by burn |

mod activation;
mod adam;
#[cfg(feature = "gpu")]
mod bag_shapes;
mod cpu;
mod embedding;
pub(crate) mod fixed_point;
#[cfg(feature = "gpu")]
mod gpu;
mod policy;
#[cfg(test)]
mod tests;

use burn::tensor::{Element, Tensor, kind::Basic};

pub(crate) use self::{
    activation::clipped_relu,
    adam::FusedAdam,
    embedding::{
        Embedding, ROW_STATE_WORDS, RmsPropStep, SparseGradient, SparseState, embedding_tensor,
        lerp_embedding,
    },
    policy::{NO_SQUARE, legal_log_softmax},
};

/// Reads a tensor back to the host.
pub(crate) fn into_vec<E: Element, const D: usize, K: Basic>(tensor: Tensor<D, K>) -> Vec<E> {
    tensor.into_data().try_into_vec().expect("the tensor holds numbers of this type")
}
