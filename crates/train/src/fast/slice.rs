//! The forward and backward passes of a few samples that share a head.

use std::cell::RefCell;

use bytemuck::cast_slice_mut;
use montano_net::{
    features::Features,
    shape::{BLOCK, Shape, VALUE_UNIT},
};

use super::{
    Matrix, Table,
    block::{Block, HalfBlock, add_scaled, dot},
    policy,
    product::{Rows, TILE, product},
    unit::Unit,
};
use crate::{Loss, objective::Objective, sample::Sample};

/// The most samples in a slice. Their activations fit in the nearest cache.
pub(super) const SLICE: usize = 32;

thread_local! {
    /// The views' sums, and the policy's gradient by their activations. No later task needs them.
    static SCRATCH: RefCell<[Vec<Block>; 2]> = RefCell::default();
}

/// What a slice reads.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub features: &'a Features,
    pub table: &'a Table,
    /// The layers of its head.
    pub layers: &'a [Matrix],
    /// The weights of its hidden layers, by input.
    pub transposed: &'a [Vec<Block>],
    pub objective: &'a Objective,
}

/// The loss's slope by one output of the value or the policy, in one sample.
struct Slope {
    sample: u8,
    output: u8,
    slope: f32,
}

pub(super) struct Slice {
    pub head: usize,
    pub samples: Vec<Sample>,
    pub loss: Loss,
    views: usize,
    /// For each feature, its row in each sample's views.
    rows: Vec<u32>,
    /// The inputs of each hidden layer, and then those of the value.
    activations: Vec<Vec<Block>>,
    /// The sums of each hidden layer, which the backward pass replaces with their gradient.
    sums: Vec<Vec<Block>>,
    /// Those of the value, and those of the policy.
    slopes: [Vec<Slope>; 2],
}

impl Slice {
    pub fn new(shape: &Shape) -> Self {
        let buffer = |width: &usize| vec![Block::ZERO; SLICE * width / BLOCK];
        Self {
            head: 0,
            samples: Vec::with_capacity(SLICE),
            loss: Loss::default(),
            views: shape.views,
            rows: vec![0; shape.feature_rows().len() * stride(shape.views)],
            activations: [shape.inputs()].iter().chain(&shape.layers).map(buffer).collect(),
            sums: shape.layers.iter().map(buffer).collect(),
            slopes: Default::default(),
        }
    }

    pub fn fill(&mut self, head: usize, samples: &[Sample]) {
        self.head = head;
        samples.clone_into(&mut self.samples);
    }

    /// The row that a feature picks in each view of each sample.
    #[inline(always)]
    pub fn rows(&self, feature: usize) -> &[u32] {
        &self.rows[feature * stride(self.views)..][..self.samples.len() * self.views]
    }

    /// Finds the loss. Given room for it, it also writes the gradient by each view's sums.
    #[inline(always)]
    pub fn run(&mut self, unit: impl Unit, context: Context, gradients: Option<&mut [HalfBlock]>) {
        let mut scratch = SCRATCH.take();
        scratch.iter_mut().for_each(|buffer| buffer.resize(self.activations[0].len(), Block::ZERO));
        let [view_sums, by_policy] = &mut scratch;
        self.sum_views(unit, context, view_sums);
        self.forward(unit, context);
        self.outputs(unit, context, by_policy);
        if let Some(gradients) = gradients {
            self.backward(unit, context);
            let (first, penalty) = (context.layers[0].weights(), context.objective.input_penalty);
            product::<false>(
                unit,
                self.padded(&self.sums[0]),
                first,
                #[inline(always)]
                |at, by_value| {
                    let gradient = view_sums[at].through_clip(
                        unit,
                        &by_value.plus(unit, &by_policy[at]),
                        penalty,
                    );
                    gradients[at] = HalfBlock::new(unit, &gradient);
                },
            );
        }
        SCRATCH.set(scratch);
    }

    /// A buffer's rows for the samples, and stale ones up to a whole tile, whose results go unread.
    #[inline(always)]
    fn padded<'a>(&self, buffer: &'a [Block]) -> Rows<'a> {
        leading(buffer, self.samples.len().next_multiple_of(TILE))
    }

    #[inline(always)]
    fn sum_views(&mut self, unit: impl Unit, context: Context, sums: &mut [Block]) {
        let (views, stride) = (self.views, stride(self.views));
        for (index, sample) in self.samples.iter().enumerate() {
            let board = sample.board.transformed(sample.symmetry);
            let rows = &mut self.rows[index * views..];
            context.features.write_rows(unit, board, rows, stride);
            for feature in 0..context.features.count() {
                let rows = &rows[feature * stride..][..views];
                context.table.prefetch(unit, rows, sums.len() / (SLICE * views));
            }
        }
        let (pairs, size) = (self.rows.as_chunks::<2>().0, 2 * sums.len() / (SLICE * views));
        let buffers = sums.chunks_exact_mut(size).zip(self.activations[0].chunks_exact_mut(size));
        for (pair, (sums, inputs)) in buffers.take(self.samples.len() * views / 2).enumerate() {
            context.table.sum(
                unit,
                pairs.chunks_exact(stride / 2).map(|feature| &feature[pair]),
                sums,
            );
            for (input, sum) in inputs.iter_mut().zip(sums) {
                *input = sum.clipped(unit);
            }
        }
    }

    #[inline(always)]
    fn forward(&mut self, unit: impl Unit, context: Context) {
        let rows = self.samples.len().next_multiple_of(TILE);
        for (depth, (sums, blocks)) in self.sums.iter_mut().zip(context.transposed).enumerate() {
            let [inputs, outputs, ..] = &mut self.activations[depth..] else { unreachable!() };
            let biases = context.layers[depth].biases();
            product::<false>(
                unit,
                leading(inputs, rows),
                Rows { blocks, width: biases.len() },
                #[inline(always)]
                |at, sum| {
                    sums[at] = sum.plus(unit, &biases[at % biases.len()]);
                    outputs[at] = sums[at].clipped(unit);
                },
            );
        }
    }

    /// The value, the policy, their loss and its slopes.
    #[inline(always)]
    fn outputs(&mut self, unit: impl Unit, context: Context, by_policy: &mut [Block]) {
        let ([.., value, policy], objective) = (context.layers, context.objective) else {
            unreachable!("a head has both")
        };
        let [of_value, of_policy] = &mut self.slopes;
        of_value.clear();
        of_policy.clear();
        self.loss = Loss::default();
        for (index, sample) in self.samples.iter().enumerate() {
            let last = &self.activations[self.sums.len()][index * value.width..][..value.width];
            let error = VALUE_UNIT * (dot(unit, last, value.row(0)) + value.bias(0)) - sample.value;
            let (value_loss, slope) = objective.value_loss(error);
            of_value.push(Slope { sample: index as u8, output: 0, slope: VALUE_UNIT * slope });

            let inputs = &self.activations[0][index * policy.width..][..policy.width];
            let by_inputs = &mut by_policy[index * policy.width..][..policy.width];
            by_inputs.fill(Block::ZERO);
            let entropy = policy::slopes(
                unit,
                policy,
                objective,
                sample,
                inputs,
                #[inline(always)]
                |square, slope| {
                    of_policy.push(Slope { sample: index as u8, output: square as u8, slope });
                    add_scaled(unit, by_inputs, slope, policy.row(square));
                },
            );
            self.loss = self.loss + objective.loss(1, value_loss, entropy, error.abs());
        }
    }

    /// Takes the value's slopes back to the sums of the first hidden layer.
    #[inline(always)]
    fn backward(&mut self, unit: impl Unit, context: Context) {
        let (hidden, penalty) = (self.sums.len(), context.objective.hidden_penalty);
        let (value, rows) = (&context.layers[hidden], self.samples.len().next_multiple_of(TILE));
        for (sums, of_sample) in
            self.sums[hidden - 1].chunks_exact_mut(value.width).zip(&self.slopes[0])
        {
            for (sum, weights) in sums.iter_mut().zip(value.row(0)) {
                *sum = sum.through_clip(unit, &weights.times(unit, of_sample.slope), penalty);
            }
        }
        for depth in (1..hidden).rev() {
            let [sums, later, ..] = &mut self.sums[depth - 1..] else { unreachable!() };
            product::<false>(
                unit,
                leading(later, rows),
                context.layers[depth].weights(),
                #[inline(always)]
                |at, gradient| sums[at] = sums[at].through_clip(unit, gradient, penalty),
            );
        }
    }

    /// Adds these samples' gradient by the layer at `depth` of their head.
    #[inline(always)]
    pub fn add_gradient(&self, unit: impl Unit, depth: usize, gradient: &mut Matrix) {
        let (count, width) = (self.samples.len(), gradient.width);
        let (weights, biases) = gradient.parts_mut();
        if let Some(sums) = self.sums.get(depth) {
            let by_sums = leading(sums, count);
            product::<true>(
                unit,
                by_sums,
                leading(&self.activations[depth], count),
                #[inline(always)]
                |at, sum| weights[at] = weights[at].plus(unit, sum),
            );
            for by_sums in by_sums.blocks.chunks_exact(by_sums.width) {
                add_scaled(unit, biases, 1.0, by_sums);
            }
            return;
        }
        let inputs = self.activations.get(depth).unwrap_or(&self.activations[0]);
        for &Slope { sample, output, slope } in &self.slopes[depth - self.sums.len()] {
            let (sample, output) = (usize::from(sample), usize::from(output));
            add_scaled(
                unit,
                &mut weights[output * width..][..width],
                slope,
                &inputs[sample * width..],
            );
            cast_slice_mut::<_, f32>(biases)[output] += slope;
        }
    }
}

/// The distance between two features' rows. A power of two would put them all in one set of the
/// cache.
const fn stride(views: usize) -> usize {
    SLICE * views + 16
}

/// The first rows of a buffer that has one for each sample of a full slice.
#[inline(always)]
fn leading(buffer: &[Block], rows: usize) -> Rows<'_> {
    let width = buffer.len() / SLICE;
    Rows { blocks: &buffer[..rows * width], width }
}
