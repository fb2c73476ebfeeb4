//! Samples as the network's inputs and targets.
//!
//! A batch is cut into *micro-batches*, each for one [layer stack](crate::network::LayerStack). The
//! cuts depend on the device and never on the threads, so threads do not change the result.

use burn::tensor::{Device, Int, Tensor, TensorData};
use montano_core::with_kernel;
use montano_net::features::{ENCODED_WORDS, Features};
use montano_selfplay::{
    recipe::Recipe,
    targets::{MAX_MOVES, PolicyTarget, Sample},
};
use rayon::prelude::*;

use crate::ops::NO_SQUARE;

/// How a device likes its batches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layout {
    /// Each bucket has its own micro-batches, which fit in a core's cache and run side by side.
    ByBucket,
    /// One micro-batch has all buckets, padded to the same size. A GPU takes as long to start a
    /// small kernel as to run a large one.
    Stacked,
}

impl Layout {
    /// The buckets in a layer stack, of a network with this many.
    pub fn stacked(self, buckets: usize) -> usize {
        match self {
            Self::ByBucket => 1,
            Self::Stacked => buckets,
        }
    }

    /// The most samples of one bucket in a micro-batch.
    fn max_samples(self) -> usize {
        match self {
            Self::ByBucket => 512,
            Self::Stacked => usize::MAX,
        }
    }

    /// Samples and legal squares are padded to multiples of these, which suit a GPU's vectors and
    /// let it use its tuned kernels and its buffers again.
    fn padding(self) -> (usize, usize) {
        match self {
            Self::ByBucket => (1, 1),
            Self::Stacked => (64, 8),
        }
    }
}

/// Makes micro-batches on the host.
pub(crate) struct Batcher {
    layout: Layout,
    features: Features,
    policy: PolicyTarget,
}

/// The micro-batches of each layer stack.
pub(crate) struct Batch(pub Vec<Vec<MicroBatch>>);

/// A micro-batch on the host. Its fields become [`Inputs`] and [`Targets`].
pub(crate) struct MicroBatch {
    /// Its samples, without the padding.
    pub samples: u64,
    boards: TensorData,
    mask: TensorData,
    squares: TensorData,
    value: TensorData,
    policy: TensorData,
}

pub(crate) struct Inputs {
    /// `[buckets, samples, words]`, by [`Features::encode`].
    pub boards: Tensor<3, Int>,
    /// `[buckets, samples, 1]`: 1 for a sample, and 0 for padding.
    pub mask: Tensor<3>,
    /// `[buckets, samples, moves]`: the legal squares, and then [`NO_SQUARE`].
    pub squares: Tensor<3, Int>,
}

pub(crate) struct Targets {
    /// The mover's margin in discs, `[buckets, samples, 1]`.
    pub value: Tensor<3>,
    /// A probability for each of [`Inputs::squares`].
    pub policy: Tensor<3>,
}

impl Batcher {
    pub fn new(recipe: &Recipe, layout: Layout) -> Self {
        let features = Features::new(&recipe.network);
        Self { layout, features, policy: PolicyTarget::new(&recipe.targets) }
    }

    /// Cuts a batch, given as the samples of each bucket. Every stack gets a micro-batch, if only
    /// of padding, so that its optimiser takes the same steps in either layout.
    pub fn batch(&self, buckets: &[Vec<Sample>]) -> Batch {
        let stacks = buckets.par_chunks(self.layout.stacked(buckets.len()));
        let of_stack = |buckets: &[Vec<Sample>]| -> Vec<_> {
            let longest = buckets.iter().map(Vec::len).max().unwrap_or(0);
            let parts = longest.div_ceil(self.layout.max_samples()).max(1);
            let part = |index| {
                let cut: Vec<_> = buckets.iter().map(|all| nth_part(all, index, parts)).collect();
                self.micro_batch(&cut)
            };
            (0..parts).map(part).collect()
        };
        Batch(stacks.map(of_stack).collect())
    }

    fn micro_batch(&self, buckets: &[&[Sample]]) -> MicroBatch {
        let (count, (sample_step, move_step)) = (buckets.len(), self.layout.padding());
        let longest = buckets.iter().map(|samples| samples.len()).max().unwrap_or(0);
        let each_moves = buckets.iter().copied().flatten().map(|sample| sample.legal.len());
        let moves = (each_moves.max().unwrap_or(0) as usize).clamp(1, MAX_MOVES);
        let (size, moves) =
            (longest.max(1).next_multiple_of(sample_step), moves.next_multiple_of(move_step));

        let mut boards = vec![[0; ENCODED_WORDS]; count * size];
        let (mut mask, mut value) = (vec![0.0_f32; count * size], vec![0.0_f32; count * size]);
        let mut squares = vec![NO_SQUARE; count * size * moves];
        let mut policy = vec![0.0_f32; count * size * moves];
        let by_bucket = (
            buckets,
            boards.par_chunks_mut(size),
            mask.par_chunks_mut(size),
            value.par_chunks_mut(size),
            squares.par_chunks_mut(size * moves),
            policy.par_chunks_mut(size * moves),
        );
        by_bucket.into_par_iter().for_each(|(samples, boards, mask, value, squares, policy)| {
            with_kernel!(|kernel| {
                for (at, sample) in samples.iter().enumerate() {
                    let board = sample.board.transformed(sample.symmetry);
                    boards[at] = self.features.encode(kernel, board).map(u32::cast_signed);
                    (mask[at], value[at]) = (1.0, sample.value);
                    for (at, (square, share)) in (at * moves..).zip(self.policy.of(sample)) {
                        (squares[at], policy[at]) = (square.index() as i32, share);
                    }
                }
            })
        });
        MicroBatch {
            samples: buckets.iter().map(|samples| samples.len() as u64).sum(),
            boards: TensorData::new(boards.into_flattened(), [count, size, ENCODED_WORDS]),
            mask: TensorData::new(mask, [count, size, 1]),
            squares: TensorData::new(squares, [count, size, moves]),
            value: TensorData::new(value, [count, size, 1]),
            policy: TensorData::new(policy, [count, size, moves]),
        }
    }
}

impl Batch {
    /// Its samples, without the padding.
    pub fn samples(&self) -> u64 {
        self.0.iter().flatten().map(|part| part.samples).sum()
    }
}

impl MicroBatch {
    pub fn upload(self, device: &Device) -> (Inputs, Targets) {
        let inputs = Inputs {
            boards: Tensor::from_data(self.boards, device),
            mask: Tensor::from_data(self.mask, device),
            squares: Tensor::from_data(self.squares, device),
        };
        let [value, policy] = [self.value, self.policy].map(|all| Tensor::from_data(all, device));
        (inputs, Targets { value, policy })
    }
}

/// Part `index` of `items`, when they are cut into `parts` of nearly equal size.
pub(crate) fn nth_part<T>(items: &[T], index: usize, parts: usize) -> &[T] {
    &items[items.len() * index / parts..items.len() * (index + 1) / parts]
}
