//! The fast step against the whole network in burn.

use burn::{
    optim::{AdamConfig, Optimizer},
    tensor::{Device, activation::log_softmax},
};
use bytemuck::{cast, cast_slice};
use montano_core::kernel::Portable;
use montano_net::{
    shape::{BLOCK, Shape},
    weights::{Layer, Weights},
};
use montano_recipe::Recipe;

use super::{
    Matrix, Moments, Stepper, Table,
    block::Block,
    table::{ONE, dither, nudge},
};
use crate::{
    definition::{
        batch::{self, matrix, numbers},
        network::{Network, clip},
    },
    objective::Objective,
    optimiser::SECOND_MEMORY,
    sample::Sample,
    tests::{first_batch, largest, other_recipe, trained},
    trainer::Learner,
};

/// A layer's weights and then its biases.
fn flat(layer: Layer) -> Vec<f32> {
    [layer.weights, layer.biases].concat()
}

/// The mean loss of one head's samples, and its gradients by the table and by the head's layers,
/// straight from the formulas.
pub(crate) fn in_burn(
    weights: &Weights,
    recipe: &Recipe,
    head: usize,
    samples: &[Sample],
) -> (f64, [Vec<f32>; 2]) {
    let (objective, device) = (Objective::new(recipe), Device::flex().autodiff());
    let network = Network::with_heads(weights, &weights.heads[head..=head], &device);
    let sums = network.sums(&batch::rows(&weights.shape, samples));
    // Sums of 16-bit weights do land on 0 and 1, where the slope is a matter of definition.
    let inputs = clip(sums.clone());
    let penalty = (sums - inputs.clone()).square().sum() * (objective.input_penalty / 2.0);
    let outputs = network.forward(inputs);
    let targets = batch::targets(&objective, samples, &device);
    let value = (((outputs.margin - targets.value) / objective.huber).square() + 1.0).sqrt() - 1.0;
    let policy = -(log_softmax(outputs.logits + targets.legality, 1) * targets.policy);
    let loss = value.sum() + policy.sum() * objective.policy_weight;
    let hidden_penalty = outputs.out_of_range.sum() * objective.hidden_penalty;
    let all = (loss.clone() + penalty + hidden_penalty).backward();

    let lists = network.layers.iter().flat_map(|layer| [&layer.weights, &layer.biases]);
    let by_layers = lists.flat_map(|list| numbers(list.val().grad(&all).unwrap()));
    let by_table = numbers(network.table.weight.val().grad(&all).unwrap());
    (loss.into_scalar::<f64>() / samples.len() as f64, [by_table, by_layers.collect()])
}

fn holds_to_burn<const WIDTH: usize>(recipe: &Recipe) {
    let (mut trainer, data, _directory) = trained(recipe);
    let (head, weights) = (1, trainer.weights.to_weights(&recipe.network));
    let mut heads = first_batch(&data, recipe, 10);
    heads.iter_mut().enumerate().filter(|(at, _)| *at != head).for_each(|(_, other)| other.clear());
    // An odd number leaves the last tile half full.
    let odd = (heads[head].len() - 1) | 1;
    heads[head].truncate(odd);
    let (loss, dense) = in_burn(&weights, recipe, head, &heads[head]);

    let mut stepper = Stepper::new(&mut trainer, recipe);
    assert!((stepper.step(&heads, 0.0).total() - loss).abs() < 1e-4);
    let mut by_table = vec![[Block::ZERO; WIDTH]; recipe.network.rows()];
    for descent in std::mem::take(&mut stepper.descents) {
        descent.gradients(stepper.batch()).into_iter().for_each(|(row, sum)| by_table[row] = sum);
    }
    let by_layers = stepper.by_layers[head].iter().flat_map(|layer| flat(layer.to_layer()));
    let fast = [cast_slice(by_table.as_flattened()).to_vec(), by_layers.collect::<Vec<f32>>()];
    for (fast, dense) in fast.into_iter().zip(dense) {
        assert_eq!(fast.len(), dense.len());
        let error = largest(fast.iter().zip(&dense).map(|(a, b)| a - b));
        assert!(error < 1e-3 * largest(dense.into_iter()), "{error}");
    }
}

#[test]
fn the_step_has_the_gradients_of_the_whole_network() {
    holds_to_burn::<2>(&Recipe::of_version_1());
    holds_to_burn::<3>(&other_recipe());
}

#[test]
fn the_layers_move_as_by_burns_adam() {
    let random = |seed| Weights::random(&Shape::default(), seed).heads[0][1].clone();
    let (mut layer, device) = (Matrix::new(&random(0)), Device::flex());
    let mut moments = Moments::new((layer.width * BLOCK, layer.outputs));
    let adam = AdamConfig::new().with_beta_2(SECOND_MEMORY).build();
    let (mut tensor, mut state) = (matrix(flat(random(0)), 1, &device), None);
    for step in 1..=5 {
        moments.update(&mut layer, &Matrix::new(&random(step)), 0.01);
        (tensor, state) = adam.step(0.01, tensor, matrix(flat(random(step)), 1, &device), state);
    }
    let (fast, before) = (flat(layer.to_layer()), flat(random(0)));
    assert!(largest(fast.iter().zip(numbers(tensor)).map(|(a, b)| a - b)) < 1e-5);
    assert!(largest(fast.iter().zip(before).map(|(a, b)| a - b)) > 0.04);
}

#[test]
fn a_row_moves_as_by_rmsprop_with_one_moment() {
    let recipe = Recipe::of_version_1();
    let (mut trainer, data, _directory) = trained(&recipe);
    let (before, mut heads) = (trainer.clone(), first_batch(&data, &recipe, 10));
    heads[1..].iter_mut().for_each(Vec::clear);
    let weights = before.weights.to_weights(&recipe.network);
    let (_, [gradient, _]) = in_burn(&weights, &recipe, 0, &heads[0]);
    let mut stepper = Stepper::new(&mut trainer, &recipe);
    stepper.step(&heads, 1.0);
    stepper.finish();

    let (after, width) = (trainer.weights.table.to_floats(), recipe.network.width);
    let unbias = 1.0 - SECOND_MEMORY.powi(trainer.steps as i32);
    let mut longest = 0.0_f32;
    for (row, gradient) in gradient.chunks(width).enumerate() {
        let square = gradient.iter().map(|slope| slope * slope).sum::<f32>() / width as f32;
        let moment = SECOND_MEMORY * before.row_moments[row] + (1.0 - SECOND_MEMORY) * square;
        assert!((trainer.row_moments[row] - moment).abs() <= 0.01 * moment + 1e-12);
        for (at, slope) in (row * width..).zip(gradient) {
            let step = -0.0025 * slope / ((moment / unbias).sqrt() + 0.05);
            assert!((after[at] - weights.table[at] - step).abs() < 3.0 / ONE + 0.01 * step.abs());
            longest = longest.max(step.abs());
        }
    }
    assert!(longest > 100.0 / ONE, "the steps should dwarf the tolerance");
}

#[test]
fn steps_smaller_than_the_last_bit_add_up() {
    let mut table = Table::new(&[0.25; BLOCK]);
    let direction: Block = cast::<[f32; BLOCK], _>(std::array::from_fn(|at| at as f32 - 16.0));
    for step in 0..4096_u32 {
        nudge(
            Portable,
            &mut table.0[0],
            1.0 / 64.0,
            &direction,
            dither(step.wrapping_mul(0x9e37_79b9)),
        );
    }
    for (at, weight) in table.to_floats().into_iter().enumerate() {
        assert!(((weight - 0.25) * ONE - 64.0 * (at as f32 - 16.0)).abs() < 8.0, "{at}: {weight}");
    }
}
