//! A training step, in two rounds of tasks.
//!
//! First each slice of the batch goes forward and back. Then each layer of each head, and each
//! feature of the table, gathers its gradient from the slices and moves. No two tasks add to one
//! number, so threads do not change the result.

use bytemuck::{Zeroable, cast_slice_mut};
use montano_core::with_kernel;
use montano_net::{
    features::Features,
    shape::{BLOCK, Shape},
};
use montano_recipe::Recipe;
use rayon::prelude::*;

use super::{
    Matrix, Moments, Parameters, Trainer,
    block::{Block, HalfBlock, Packed},
    descent::{Batch, Descent},
    slice::{Context, SLICE, Slice},
};
use crate::{Loss, objective::Objective, optimiser::Rates, sample::Sample, trainer::Learner};

/// A [`Trainer`] at work, with the buffers that its steps share.
pub(crate) struct Stepper<'a> {
    trainer: &'a mut Trainer,
    features: Features,
    objective: Objective,
    rates: Rates,
    /// The first `used` hold the batch, in order of their heads.
    slices: Vec<Slice>,
    used: usize,
    /// The gradient by the sums of each view of each place in a slice.
    by_sums: Vec<HalfBlock>,
    /// For each head and layer.
    pub(super) by_layers: Vec<Vec<Matrix>>,
    transposed: Vec<Vec<Vec<Block>>>,
    pub(super) descents: Vec<Descent>,
}

/// A task of the second round.
enum Update<'a> {
    Rows(&'a mut Descent, &'a mut [Packed]),
    Layer {
        slices: &'a [Slice],
        depth: usize,
        layer: &'a mut Matrix,
        gradient: &'a mut Matrix,
        moments: &'a mut Moments,
        transposed: Option<&'a mut Vec<Block>>,
    },
}

impl<'a> Stepper<'a> {
    pub fn new(trainer: &'a mut Trainer, recipe: &Recipe) -> Self {
        let (shape, features) = (&trainer.shape, Features::new(&trainer.shape));
        // One task for each feature keeps some 16 threads busy. More get parts of features.
        let (mut descents, parts) = (Vec::new(), rayon::current_num_threads().div_ceil(16));
        for feature in 0..features.count() {
            let rows = features.rows_of(feature);
            let size = rows.len().div_ceil(parts);
            descents.extend(rows.clone().step_by(size).map(|first| {
                let own = first..rows.end.min(first + size);
                Descent::new(feature, own, &trainer.row_moments, trainer.steps)
            }));
        }
        Self {
            objective: Objective::new(recipe),
            rates: Rates::new(recipe, shape),
            slices: Vec::new(),
            used: 0,
            by_sums: Vec::new(),
            by_layers: trainer.weights.heads.clone(),
            transposed: transposed(&trainer.weights, shape),
            descents,
            features,
            trainer,
        }
    }

    /// Leaves the trainer with all that a later step depends on.
    pub fn finish(self) {
        for descent in &self.descents {
            descent.write_moments(&mut self.trainer.row_moments, self.trainer.steps);
        }
    }

    /// The first round.
    fn backward(&mut self, heads: &[Vec<Sample>]) -> Loss {
        let Trainer { shape, weights, .. } = &*self.trainer;
        self.used = 0;
        for (head, samples) in in_slices(heads) {
            if self.used == self.slices.len() {
                self.slices.push(Slice::new(shape));
            }
            self.slices[self.used].fill(head, samples);
            self.used += 1;
        }
        let per_slice = SLICE * shape.inputs() / BLOCK;
        self.by_sums.resize(self.slices.len() * per_slice, HalfBlock::zeroed());
        let tasks =
            self.slices[..self.used].par_iter_mut().zip(self.by_sums.par_chunks_mut(per_slice));
        tasks.with_max_len(1).for_each(|(slice, by_sums)| {
            let context = Context {
                features: &self.features,
                table: &weights.table,
                layers: &weights.heads[slice.head],
                transposed: &self.transposed[slice.head],
                objective: &self.objective,
            };
            run(slice, context, Some(by_sums));
        });
        self.slices[..self.used].iter().map(|slice| slice.loss).sum()
    }

    /// The second round, at this multiple of the highest rates.
    fn update(&mut self, rate: f32) {
        let Trainer { shape, weights, moments, steps, .. } = &mut *self.trainer;
        *steps += 1;
        let batch = Batch {
            slices: &self.slices[..self.used],
            views: shape.views,
            gradients: &self.by_sums,
            rate: rate * self.rates.table,
            epsilon: self.rates.table_epsilon,
            step: *steps,
        };
        let (mut tasks, mut table) = (Vec::new(), &mut weights.table.0[..]);
        for descent in &mut self.descents {
            let own = table.split_off_mut(..descent.rows.len() * shape.width / BLOCK);
            tasks.push(Update::Rows(descent, own.expect("the parts make up the table")));
        }
        let mut heads = (weights.heads.iter_mut().zip(moments))
            .zip(self.by_layers.iter_mut().zip(&mut self.transposed))
            .enumerate();
        for slices in batch.slices.chunk_by(|one, next| one.head == next.head) {
            let own = heads.find(|(head, _)| *head == slices[0].head).expect("slices are in order");
            let ((layers, moments), (gradients, transposed)) = own.1;
            let mut transposed = transposed.iter_mut();
            let layers = layers.iter_mut().zip(gradients).zip(moments).enumerate();
            tasks.extend(layers.map(|(depth, ((layer, gradient), moments))| {
                let transposed = transposed.next();
                Update::Layer { slices, depth, layer, gradient, moments, transposed }
            }));
        }
        tasks.into_par_iter().with_max_len(1).for_each(|task| match task {
            Update::Rows(descent, rows) => with_kernel!(|unit| descent.update(unit, rows, batch)),
            Update::Layer { slices, depth, layer, gradient, moments, transposed } => {
                with_kernel!(|unit| {
                    gradient.blocks.fill(Block::ZERO);
                    for slice in slices {
                        slice.add_gradient(unit, depth, gradient);
                    }
                    moments.update(layer, gradient, rate * self.rates.layers[depth]);
                });
                transposed
                    .into_iter()
                    .for_each(|blocks| layer.write_by_input(cast_slice_mut(blocks)));
            }
        });
    }

    /// The batch of the last first round, with no step to take.
    #[cfg(test)]
    pub(super) fn batch(&self) -> Batch<'_> {
        let (slices, views) = (&self.slices[..self.used], self.trainer.shape.views);
        Batch { slices, views, gradients: &self.by_sums, rate: 0.0, epsilon: 1.0, step: 1 }
    }
}

impl Learner for Stepper<'_> {
    fn step(&mut self, heads: &[Vec<Sample>], rate: f32) -> Loss {
        let loss = self.backward(heads);
        self.update(rate);
        loss
    }

    fn blend(&mut self, share: f32) {
        let Trainer { weights, average, steps, .. } = &mut *self.trainer;
        average.blend(weights, share, *steps);
    }

    fn steps(&self) -> u64 {
        self.trainer.steps
    }

    fn is_finite(&self) -> bool {
        self.trainer.average.is_finite()
    }
}

/// The loss of a network on the samples of each head.
pub(crate) fn loss(weights: &Parameters, recipe: &Recipe, heads: &[Vec<Sample>]) -> Loss {
    let (shape, objective) = (&recipe.network, &Objective::new(recipe));
    let (features, transposed) = (&Features::new(shape), transposed(weights, shape));
    let of_slice = |slice: &mut Slice, (head, samples): (usize, &[Sample])| {
        let (table, layers) = (&weights.table, &weights.heads[head]);
        slice.fill(head, samples);
        run(
            slice,
            Context { features, table, layers, transposed: &transposed[head], objective },
            None,
        );
        slice.loss
    };
    let slices = in_slices(heads).collect::<Vec<_>>().into_par_iter();
    slices.map_init(|| Slice::new(shape), of_slice).collect::<Vec<_>>().into_iter().sum()
}

fn run(slice: &mut Slice, context: Context, by_sums: Option<&mut [HalfBlock]>) {
    with_kernel!(|unit| slice.run(unit, context, by_sums));
}

fn in_slices(heads: &[Vec<Sample>]) -> impl Iterator<Item = (usize, &[Sample])> {
    let heads = heads.iter().enumerate();
    heads.flat_map(|(head, samples)| samples.chunks(SLICE).map(move |samples| (head, samples)))
}

/// For each head, the weights of each hidden layer by input, as the forward pass reads them.
fn transposed(weights: &Parameters, shape: &Shape) -> Vec<Vec<Vec<Block>>> {
    let by_input = |layer: &Matrix| {
        let mut blocks = layer.weights().blocks.to_vec();
        layer.write_by_input(cast_slice_mut(&mut blocks));
        blocks
    };
    let hidden = |head: &Vec<Matrix>| head[..shape.layers.len()].iter().map(by_input).collect();
    weights.heads.iter().map(hidden).collect()
}
