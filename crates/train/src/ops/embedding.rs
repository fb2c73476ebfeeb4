//! The embedding's ops: the sums of the rows that boards pick, and the updates of those rows.

use std::sync::Arc;

use burn::{
    backend::{
        Backend, BackendTensor, Dispatch, DispatchAutodiffContext, DispatchTensor,
        DispatchTensorKind, ExtensionType, backend_extension,
        tensor::{FloatTensor, IntTensor},
    },
    tensor::{Device, Int, Tensor, TensorData},
};
use montano_net::{features::Features, pages::prefer_huge_pages, shape::Shape};

/// The words that the optimiser keeps for each row.
pub(crate) const ROW_STATE_WORDS: usize = 2;
/// After this many steps, nothing is left of a second moment.
pub(super) const MAX_IDLE_STEPS: u32 = 2047;

/// The ops of one shape's embedding.
pub(crate) struct Embedding(Arc<Features>);

/// The gradient with respect to the embedding: `values[i]` belongs to each row in `rows[.., i]`.
pub(crate) struct SparseGradient {
    /// `[features, samples * views]`.
    rows: Tensor<2, Int>,
    /// `[samples * views, width]`.
    values: Tensor<2>,
}

/// The embedding with its optimiser's state.
pub(crate) struct SparseState {
    /// `[rows, width / 2]`, in [fixed point](super::fixed_point).
    pub weights: Tensor<2, Int>,
    /// For each row, the bits of its second moment as of the step that last touched it, and the
    /// number of that step.
    pub rows: Tensor<2, Int>,
    /// What is left of each weight's earlier moves, in units of its last bit. These are bfloat16
    /// numbers, in the places that the weights have.
    pub momentum: Option<Tensor<2, Int>>,
}

/// One step of RMSProp with a single second moment for each row.
///
/// Moments decay at every step, touched or not, so a rare row takes longer steps than a common one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RmsPropStep {
    pub rate: f32,
    pub beta2: f32,
    pub epsilon: f32,
    /// The share of a move that is deferred, if the row was touched by the last step too. After `n`
    /// steps, it is the `n`th power of that.
    pub momentum: f32,
    /// The step's number, from 1.
    pub number: u64,
    /// Decides the stochastic rounding.
    pub seed: u32,
}

impl RmsPropStep {
    /// What a second moment is multiplied by. Moments start at zero, so the first are too small.
    pub(super) fn bias_correction(&self) -> f32 {
        1.0 / (1.0 - self.beta2.powi(self.number.min(MAX_IDLE_STEPS.into()) as i32))
    }
}

impl Embedding {
    pub fn new(shape: &Shape) -> Self {
        Self(Arc::new(Features::new(shape)))
    }

    /// The embedding bag: for each view of each board, the sum of the rows that its features pick.
    ///
    /// `boards` are `[buckets, samples, words]`, by [`Features::encode`]. The results are the sums,
    /// `[buckets, samples, views * width]`, and the rows for [`bag_backward`](Self::bag_backward).
    pub fn bag(
        &self,
        weights: Tensor<2, Int>,
        boards: Tensor<3, Int>,
    ) -> (Tensor<3>, Tensor<2, Int>) {
        let (weights, boards) = (weights.into_dispatch(), boards.into_dispatch());
        let (sums, rows) = Dispatch::embedding_bag(weights, boards, self.0.clone());
        (Tensor::from_dispatch(sums), Tensor::from_dispatch(rows))
    }

    /// From the gradient with respect to a bag's sums, that with respect to the embedding.
    pub fn bag_backward(&self, rows: Tensor<2, Int>, gradient: Tensor<3>) -> SparseGradient {
        let values = gradient.reshape([rows.dims()[1] as isize, -1]).into_dispatch();
        SparseGradient { rows, values: Tensor::from_dispatch(Dispatch::compact(values)) }
    }

    /// Updates the rows that have a gradient, by the sum of `gradients`.
    pub fn rmsprop(
        &self,
        state: SparseState,
        gradients: Vec<SparseGradient>,
        step: RmsPropStep,
    ) -> SparseState {
        let has_momentum = state.momentum.is_some();
        let momentum =
            state.momentum.unwrap_or_else(|| Tensor::zeros([1, 1], &state.rows.device()));
        let [weights, rows, momentum] =
            [state.weights, state.rows, momentum].map(Tensor::into_dispatch);
        let parts = gradients.into_iter();
        let parts = parts.map(|part| (part.rows.into_dispatch(), part.values.into_dispatch()));
        let state = Sparse { weights, rows, momentum, has_momentum };
        let Sparse { weights, rows, momentum, .. } =
            Dispatch::rmsprop_in_parts(state, Parts(parts.collect()), self.0.clone(), step);
        let [weights, rows, momentum] = [weights, rows, momentum].map(Tensor::from_dispatch);
        SparseState { weights, rows, momentum: has_momentum.then_some(momentum) }
    }
}

/// An embedding moved a `share` of the way to `target`. `seed` decides the stochastic rounding.
pub(crate) fn lerp_embedding(
    weights: Tensor<2, Int>,
    target: Tensor<2, Int>,
    share: f32,
    seed: u32,
) -> Tensor<2, Int> {
    let (weights, target) = (weights.into_dispatch(), target.into_dispatch());
    Tensor::from_dispatch(Dispatch::lerp_embedding(weights, target, share, seed))
}

/// Rows of this many words on `device`. Steps read them at random, so they ask for huge pages.
pub(crate) fn embedding_tensor(words: &[i32], row: usize, device: &Device) -> Tensor<2, Int> {
    let mut copy = Vec::with_capacity(words.len());
    prefer_huge_pages(copy.spare_capacity_mut());
    copy.extend_from_slice(words);
    Tensor::from_data(TensorData::new(copy, [words.len() / row, row]), device)
}

#[backend_extension(Flex, Cube: cfg(feature = "gpu"), Fusion: cfg(feature = "gpu"))]
pub(super) trait EmbeddingOps: Backend {
    #[fusion(meta = super::bag_shapes::bag_outputs)]
    fn embedding_bag(
        weights: IntTensor<Self>,
        boards: IntTensor<Self>,
        features: Arc<Features>,
    ) -> (FloatTensor<Self>, IntTensor<Self>);

    /// A sparse gradient's values in the type that [`rmsprop`](Self::rmsprop) reads fastest.
    #[fusion(default)]
    fn compact(values: FloatTensor<Self>) -> FloatTensor<Self> {
        values
    }

    #[fusion(meta = |state, _, _, _, _| state.clone())]
    fn rmsprop(
        #[extension_type] state: Sparse<Self>,
        rows: IntTensor<Self>,
        values: FloatTensor<Self>,
        features: Arc<Features>,
        step: RmsPropStep,
    ) -> Sparse<Self>;

    /// [`rmsprop`](Self::rmsprop) by the gradients of several micro-batches.
    #[fusion(default)]
    fn rmsprop_in_parts(
        #[extension_type] state: Sparse<Self>,
        #[extension_type] parts: Parts<Self>,
        features: Arc<Features>,
        step: RmsPropStep,
    ) -> Sparse<Self> {
        let join = |(rows, values), (more_rows, more_values)| {
            (Self::int_cat(vec![rows, more_rows], 1), Self::float_cat(vec![values, more_values], 0))
        };
        let (rows, values) = parts.0.into_iter().reduce(join).expect("a batch has a part");
        Self::rmsprop(state, rows, values, features, step)
    }

    #[fusion(dtype = weights, shape = weights)]
    fn lerp_embedding(
        weights: IntTensor<Self>,
        target: IntTensor<Self>,
        share: f32,
        seed: u32,
    ) -> IntTensor<Self>;
}

/// A [`SparseState`] on a backend. A kernel needs a tensor even for a momentum that is absent.
#[derive(ExtensionType)]
#[extension_type(fusion: cfg(feature = "gpu"))]
pub(super) struct Sparse<B: Backend> {
    pub weights: IntTensor<B>,
    pub rows: IntTensor<B>,
    pub momentum: IntTensor<B>,
    pub has_momentum: bool,
}

/// The rows and the values of several [`SparseGradient`]s on a backend.
pub(super) struct Parts<B: Backend>(pub Vec<(IntTensor<B>, FloatTensor<B>)>);

// burn derives this for structs of tensors, but not for lists of them.
impl<B: Backend> ExtensionType<B> for Parts<B> {
    type Target = Parts<Dispatch>;

    fn map_to_dispatch<F>(self, wrap: F, autodiff: DispatchAutodiffContext) -> Self::Target
    where
        F: Fn(BackendTensor<B>) -> DispatchTensorKind,
    {
        let wrap = |tensor| DispatchTensor { kind: wrap(tensor), autodiff };
        let part =
            |(rows, values)| (wrap(BackendTensor::Int(rows)), wrap(BackendTensor::Float(values)));
        Parts(self.0.into_iter().map(part).collect())
    }

    fn map_from_dispatch<F>(parts: Self::Target, unwrap: F) -> Self
    where
        F: Fn(DispatchTensor) -> BackendTensor<B>,
    {
        let part = |(rows, values)| (unwrap(rows).int(), unwrap(values).float());
        Self(parts.0.into_iter().map(part).collect())
    }

    fn routing_tensor(parts: &Self::Target) -> Option<&DispatchTensor> {
        Self::routing_float_tensor(parts)
    }

    fn routing_float_tensor(parts: &Self::Target) -> Option<&DispatchTensor> {
        parts.0.first().map(|(_, values)| values)
    }
}
