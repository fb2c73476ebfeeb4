//! One training step and one validation pass, for every device.

use std::iter::repeat;

use burn::{
    module::Module,
    tensor::{Device, Int, Tensor},
};
use montano_core::derive_seed;
use montano_net::weights::WEIGHT_LIMIT;
use montano_selfplay::{recipe::Recipe, targets::Sample};
use rayon::prelude::*;

use crate::{
    Loss,
    batch::{Batch, Batcher, Inputs, Layout, MicroBatch, Targets},
    loss::{PendingLoss, loss},
    network::{LayerStack, Network, Outputs},
    ops::{Embedding, SparseGradient, into_vec, lerp_embedding},
    optimiser::{DenseOptimiser, SparseOptimiser, Step},
    state::{OptimiserState, State},
};

/// The samples of a validation pass that are on the device at a time.
const VALIDATION_BATCH: usize = 4096;

/// A network in training, on a device.
pub(crate) struct Trainer<'a> {
    pub passes: Passes<'a>,
    network: Network,
    /// The EMA of `network`.
    average: Network,
    /// One for each layer stack.
    dense: Vec<DenseOptimiser>,
    sparse: SparseOptimiser,
    steps: u64,
}

/// The forward and backward passes of one recipe's networks on one device.
pub(crate) struct Passes<'a> {
    pub recipe: &'a Recipe,
    pub layout: Layout,
    device: Device,
    embedding: Embedding,
}

/// The loss of some micro-batches of one stack, and its gradients.
pub(crate) struct Gradients {
    pub loss: PendingLoss,
    /// With respect to each of [`LayerStack::parameters`].
    pub dense: Vec<Tensor<3>>,
    /// With respect to the embedding: one for each micro-batch.
    pub sparse: Vec<SparseGradient>,
}

impl<'a> Trainer<'a> {
    pub fn new(state: &State, recipe: &'a Recipe, device: &Device, layout: Layout) -> Self {
        let (shape, stacked) = (&recipe.network, layout.stacked(recipe.network.buckets));
        let embedding = Embedding::new(shape);
        Self {
            passes: Passes { recipe, layout, device: device.clone(), embedding },
            network: Network::new(&state.weights, shape, stacked, device),
            average: Network::new(&state.average, shape, stacked, device),
            dense: DenseOptimiser::all(&state.optimiser, recipe, stacked, device),
            sparse: SparseOptimiser::new(&state.optimiser, recipe, device),
            steps: state.optimiser.steps,
        }
    }

    pub fn into_state(self) -> State {
        let mut moments = [Vec::new(), Vec::new()];
        for (optimiser, stack) in self.dense.iter().zip(&self.network.stacks) {
            moments.iter_mut().zip(optimiser.moments(stack)).for_each(|(all, own)| all.extend(own));
        }
        let (rows, momentum) = self.sparse.into_words();
        State {
            weights: self.network.into_parameters(),
            average: self.average.into_parameters(),
            optimiser: OptimiserState { steps: self.steps, rows, momentum, moments },
        }
    }

    /// The network that plays.
    pub fn average(&self) -> &Network {
        &self.average
    }

    /// The steps so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Learns from one batch, at a multiple `rate` of the usual learning rate for batches of `size`.
    pub fn step(mut self, batch: Batch, rate: f32, size: usize) -> (Self, PendingLoss) {
        self.steps += 1;
        let step = Step::new(self.steps, rate, size);
        let Network { embedding, stacks } = self.network;
        let each = (stacks, &mut self.dense, batch.0).into_par_iter().with_max_len(1);
        let (stacks, (losses, gradients)): (_, (Vec<_>, Vec<_>)) = each
            .map(|(stack, optimiser, parts)| {
                let Gradients { loss, dense, sparse } =
                    self.passes.gradients(embedding.val(), &stack, parts);
                (optimiser.step(stack, dense, step), (loss, sparse))
            })
            .unzip();
        let gradients = gradients.into_iter().flatten().collect();
        let (sparse, embedding) =
            self.sparse.step(&self.passes.embedding, embedding, gradients, step);
        (
            Self { network: Network { embedding, stacks }, sparse, ..self },
            losses.into_iter().collect(),
        )
    }

    /// Brings the dense weights back to where quantisation can hold them, and then moves the average
    /// a `share` of the way to the weights.
    pub fn update_average(self, share: f32) -> Self {
        let each = (self.network.stacks, self.average.stacks).into_par_iter();
        let (stacks, averages) = each
            .map(|(stack, average)| {
                let stack =
                    stack.zip_map(repeat(WEIGHT_LIMIT), |all, limit| all.clamp(-limit, limit));
                let average = average.zip_map(stack.parameters(), |average, target| {
                    (target.val() - average.clone()) * share + average
                });
                (stack, average)
            })
            .unzip();
        let (embedding, seed) = (self.network.embedding, derive_seed(self.steps, 1) as u32);
        let lerp = |average| lerp_embedding(average, embedding.val(), share, seed);
        let average = Network { embedding: self.average.embedding.map(lerp), stacks: averages };
        Self { network: Network { embedding, stacks }, average, ..self }
    }
}

impl Passes<'_> {
    /// The sum of the gradients of one stack's micro-batches, taken in their order.
    pub fn gradients(
        &self,
        embedding: Tensor<2, Int>,
        stack: &LayerStack,
        parts: Vec<MicroBatch>,
    ) -> Gradients {
        let passes = parts.into_par_iter().with_max_len(1);
        let each: Vec<_> =
            passes.map(|part| self.backward(embedding.clone(), stack, part)).collect();
        let add = |mut sum: Gradients, more: Gradients| {
            sum.loss = [sum.loss, more.loss].into_iter().collect();
            sum.dense = sum.dense.into_iter().zip(more.dense).map(|(a, b)| a + b).collect();
            sum.sparse.extend(more.sparse);
            sum
        };
        each.into_iter().reduce(add).expect("every stack has a micro-batch")
    }

    /// The forward and backward passes of one micro-batch.
    ///
    /// The graph starts at the embedding's sums. Had it started at the embedding, burn would make
    /// a gradient for every row, though a batch touches few.
    fn backward(
        &self,
        embedding: Tensor<2, Int>,
        stack: &LayerStack,
        part: MicroBatch,
    ) -> Gradients {
        let samples = part.samples;
        let (inputs, targets) = part.upload(&self.device);
        let (sums, rows) = self.embedding.bag(embedding, inputs.boards.clone());
        let (stack, sums) = (stack.clone().train(), sums.autodiff().require_grad());
        let outputs = stack.forward(sums.clone(), &inputs, self.recipe);
        let loss = loss(outputs, targets, inputs.mask, self.recipe);

        let mut all = loss.total.backward();
        let mut gradient = |of: Tensor<3>| {
            of.grad_remove(&mut all).unwrap_or_else(|| of.without_autodiff().zeros_like())
        };
        Gradients {
            loss: PendingLoss::new(samples, loss),
            dense: stack.parameters().map(|parameter| gradient(parameter.val())).collect(),
            sparse: vec![self.embedding.bag_backward(rows, gradient(sums))],
        }
    }

    /// Forward passes that keep no graph, over the samples of each bucket. `each` is given the
    /// results of a micro-batch, and its number of samples.
    pub fn forward<T: Send>(
        &self,
        network: &Network,
        buckets: &[Vec<Sample>],
        each: impl Fn(Outputs, Inputs, Targets, u64) -> T + Sync,
    ) -> Vec<Vec<T>> {
        let pass = |stack: &LayerStack, part: MicroBatch| {
            let samples = part.samples;
            let (inputs, targets) = part.upload(&self.device);
            let (sums, _) = self.embedding.bag(network.embedding.val(), inputs.boards.clone());
            each(stack.forward(sums, &inputs, self.recipe), inputs, targets, samples)
        };
        let Batch(stacks) = Batcher::new(self.recipe, self.layout).batch(buckets);
        let stacks = (&network.stacks, stacks).into_par_iter();
        stacks
            .map(|(stack, parts)| parts.into_iter().map(|part| pass(stack, part)).collect())
            .collect()
    }

    /// The loss of `network` on `samples`.
    pub fn validate(&self, network: &Network, samples: &[Sample]) -> Loss {
        let shape = &self.recipe.network;
        let of_batch = |samples: &[Sample]| {
            let mut buckets = vec![Vec::new(); shape.buckets];
            samples.iter().for_each(|sample| buckets[shape.bucket(sample.empties())].push(*sample));
            self.forward(network, &buckets, |outputs, inputs, targets, samples| {
                PendingLoss::new(samples, loss(outputs, targets, inputs.mask, self.recipe))
            })
        };
        let losses = samples.chunks(VALIDATION_BATCH).flat_map(of_batch).flatten();
        losses.collect::<PendingLoss>().read()
    }

    /// The value that `network` gives each sample of each bucket.
    pub fn values(&self, network: &Network, buckets: &[Vec<Sample>]) -> Vec<Vec<f32>> {
        let stacks = self.forward(network, buckets, |outputs, inputs, _, _| {
            (outputs.value.dims()[1], [outputs.value, inputs.mask].map(into_vec::<f32, _, _>))
        });
        let mut all = vec![Vec::new(); buckets.len()];
        for (own, parts) in all.chunks_mut(self.layout.stacked(buckets.len())).zip(stacks) {
            for (size, [values, mask]) in parts {
                let real = values.into_iter().enumerate().filter(|&(at, _)| mask[at] > 0.0);
                real.for_each(|(at, value)| own[at / size].push(value));
            }
        }
        all
    }
}
