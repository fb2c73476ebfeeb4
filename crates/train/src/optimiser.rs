//! The optimisers: burn's Adam for the dense layers, and sparse RMSProp for the embedding.

use burn::{
    module::Param,
    optim::{AdamState, AdaptiveMomentumState, Optimizer},
    tensor::{Device, Int, Tensor},
};
use montano_core::derive_seed;
use montano_net::weights::Layer;
use montano_selfplay::recipe::Recipe;

use crate::{
    network::LayerStack,
    ops::{
        Embedding, FusedAdam, ROW_STATE_WORDS, RmsPropStep, SparseGradient, SparseState,
        embedding_tensor, into_vec,
    },
    state::OptimiserState,
};

/// The batch that a recipe's learning rates are for.
pub(crate) const USUAL_BATCH: usize = 2048;
const BETA1: f32 = 0.9;
const BETA2: f32 = 0.99;
const ADAM_EPSILON: f32 = 1e-5;
/// The first steps rise to the full rate, while the moments' estimates are poor.
const WARM_UP_STEPS: f32 = 20.0;
/// Less momentum than this is not worth its memory.
const MIN_MOMENTUM: f32 = 0.25;

/// What both optimisers need to know of a step.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    /// From 1.
    number: u64,
    /// A multiple of the recipe's learning rates.
    rate: f32,
    batch: usize,
}

impl Step {
    /// The step with this number, at a multiple `rate` of the usual learning rate for `batch`.
    pub fn new(number: u64, rate: f32, batch: usize) -> Self {
        // Fewer steps must be longer ones.
        let for_batch = (batch as f32 / USUAL_BATCH as f32).clamp(1.0, 4.0);
        let warm_up = (number as f32 / WARM_UP_STEPS).min(1.0);
        Self { number, rate: rate * for_batch * warm_up, batch }
    }
}

/// The optimiser of one layer stack.
pub(crate) struct DenseOptimiser {
    adam: FusedAdam,
    /// The highest learning rate and the state of each of [`LayerStack::parameters`].
    parameters: Vec<(f64, AdamState<3>)>,
}

impl DenseOptimiser {
    /// One for each stack of this many buckets.
    pub fn all(
        state: &OptimiserState,
        recipe: &Recipe,
        stacked: usize,
        device: &Device,
    ) -> Vec<Self> {
        // No input is negative, so a step moves all the weights of a hidden unit the same way. The
        // layer with the most inputs must take the smallest steps.
        let later = recipe.network.layers[1..].iter().map(|_| 4.0 / 3.0);
        let multiples = [1.0].into_iter().chain(later).chain([4.0, 4.0]);
        let rates = multiples.flat_map(|multiple| [multiple * recipe.optimiser.head_rate; 2]);
        let adam = FusedAdam::new([BETA1, BETA2], ADAM_EPSILON);
        // Adam counts in 32 bits, and only its first steps differ.
        let time = state.steps.min(1 << 20) as usize;

        let [firsts, seconds] = state.moments.each_ref().map(|moment| moment.chunks(stacked));
        let of_stack = |(first, second)| {
            let [first, second] = [first, second].map(|buckets| LayerStack::new(buckets, device));
            let states = first.parameters().zip(second.parameters()).map(|(first, second)| {
                AdamState::new(AdaptiveMomentumState::new(time, first.val(), second.val()))
            });
            Self { adam: adam.clone(), parameters: rates.clone().zip(states).collect() }
        };
        firsts.zip(seconds).map(of_stack).collect()
    }

    /// Its first and its second moments, laid out as the buckets of `stack`.
    pub fn moments(&self, stack: &LayerStack) -> [Vec<Vec<Layer>>; 2] {
        let states = || self.parameters.iter().map(|(_, state)| &state.momentum);
        let firsts: Vec<_> = states().map(|state| state.moment_1.clone()).collect();
        let seconds = states().map(|state| state.moment_2.clone()).collect();
        [firsts, seconds].map(|all| stack.clone().zip_map(all, |_, moment| moment).into_buckets())
    }

    /// Moves `stack` against its `gradients`, of which there is one for each parameter.
    pub fn step(&mut self, stack: LayerStack, gradients: Vec<Tensor<3>>, step: Step) -> LayerStack {
        let each = gradients.into_iter().zip(std::mem::take(&mut self.parameters));
        stack.zip_map(each, |weights, (gradient, (highest, state))| {
            let rate = highest * f64::from(step.rate);
            let (weights, state) = self.adam.step(rate, weights, gradient, Some(state));
            self.parameters.extend(state.map(|state| (highest, state)));
            weights
        })
    }
}

/// The optimiser of the embedding.
pub(crate) struct SparseOptimiser {
    rate: f32,
    epsilon: f32,
    rows: Tensor<2, Int>,
    momentum: Option<Tensor<2, Int>>,
}

impl SparseOptimiser {
    pub fn new(state: &OptimiserState, recipe: &Recipe, device: &Device) -> Self {
        let momentum = Some(&state.momentum).filter(|words| !words.is_empty());
        Self {
            rate: recipe.optimiser.table_rate as f32,
            epsilon: recipe.optimiser.table_epsilon as f32,
            rows: embedding_tensor(&state.rows, ROW_STATE_WORDS, device),
            momentum: momentum.map(|all| embedding_tensor(all, recipe.network.width / 2, device)),
        }
    }

    /// Its [`rows`](OptimiserState::rows) and its [`momentum`](OptimiserState::momentum).
    pub fn into_words(self) -> (Vec<i32>, Vec<i32>) {
        (into_vec(self.rows), self.momentum.map(into_vec).unwrap_or_default())
    }

    /// Moves the rows that have a gradient against the sum of `gradients`.
    pub fn step(
        self,
        embedding: &Embedding,
        weights: Param<Tensor<2, Int>>,
        gradients: Vec<SparseGradient>,
        step: Step,
    ) -> (Self, Param<Tensor<2, Int>>) {
        let step = RmsPropStep {
            rate: step.rate * self.rate,
            beta2: BETA2,
            epsilon: self.epsilon,
            // A large batch has too little noise to hide the overshoot of a row that moves at every
            // step, so such a row spreads each move over several.
            momentum: (1.0 - USUAL_BATCH as f32 / step.batch as f32).clamp(0.0, BETA1),
            number: step.number,
            seed: derive_seed(step.number, 0) as u32,
        };
        let (id, weights, mapper) = weights.consume();
        let zeros = || (step.momentum > MIN_MOMENTUM).then(|| weights.zeros_like());
        let momentum = self.momentum.or_else(zeros);
        let SparseState { weights, rows, momentum } =
            embedding.rmsprop(SparseState { weights, rows: self.rows, momentum }, gradients, step);
        (Self { rows, momentum, ..self }, Param::from_mapped_value(id, weights, mapper))
    }
}
