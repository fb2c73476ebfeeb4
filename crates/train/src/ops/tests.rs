//! Each op against burn's stock ops, on every device of this build.

use burn::{
    optim::{AdamConfig, AdamState, AdaptiveMomentumState, Optimizer},
    tensor::{
        Device, Int, Tensor, TensorData,
        activation::{log_softmax, relu},
        module::embedding as stock_embedding,
    },
};
use montano_core::{Board, Game, Rules, kernel::Portable};
use montano_net::{
    features::{ENCODED_WORDS, Features},
    shape::{Preset, Shape},
};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{
    fixed_point::{ONE, pack, unpack},
    *,
};
use crate::tests::{devices, largest, other_recipe};

fn backends() -> impl Iterator<Item = Device> {
    devices().into_iter().filter(|device| device.name() != "cpu-dense").map(|device| device.backend)
}

fn numbers(count: usize, size: f32, seed: u64) -> Vec<f32> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..count).map(|_| rng.random_range(-size..size)).collect()
}

fn random<const D: usize>(dims: [usize; D], size: f32, seed: u64, device: &Device) -> Tensor<D> {
    Tensor::from_data(TensorData::new(numbers(dims.iter().product(), size, seed), dims), device)
}

/// Checks that two lists agree to `tolerance`, and that the expected one dwarfs that.
#[track_caller]
fn assert_close(found: &[f32], expected: &[f32], tolerance: f32) {
    assert_eq!(found.len(), expected.len());
    assert!(found.iter().all(|number| number.is_finite()));
    let error = largest(found.iter().zip(expected).map(|(a, b)| a - b));
    assert!(error < tolerance, "{error}");
    assert!(largest(expected.iter().copied()) > 20.0 * tolerance);
}

/// Every position of a random game.
fn boards(seed: u64) -> Vec<Board> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let game = Game::chosen(Rules::Othello, 64, |position| {
        let moves: Vec<_> = position.legal_moves().collect();
        moves.get(rng.random_range(0..moves.len().max(1))).copied()
    });
    game.positions().map(|position| position.board()).collect()
}

fn encoded(shape: &Shape, boards: &[Board], device: &Device) -> Tensor<3, Int> {
    let features = Features::new(shape);
    let words = boards.iter().flat_map(|&board| features.encode(Portable, board));
    let words: Vec<_> = words.map(u32::cast_signed).collect();
    Tensor::from_data(TensorData::new(words, [1, boards.len(), ENCODED_WORDS]), device)
}

/// The bag by burn's embedding, with the rows that inference picks.
fn stock_bag(shape: &Shape, weights: Tensor<2>, boards: &[Board]) -> Tensor<3> {
    let features = Features::new(shape);
    let (count, size) = (boards.len(), features.count() * shape.views);
    let mut rows = vec![0; count * size];
    for (&board, rows) in boards.iter().zip(rows.chunks_mut(size)) {
        features.write_rows(Portable, board, rows, shape.views);
    }
    let rows: Vec<_> = rows.into_iter().map(u32::cast_signed).collect();
    let rows = Tensor::from_data(TensorData::new(rows, [count, size]), &weights.device());
    let picked = stock_embedding(weights, rows).reshape([count, features.count(), shape.inputs()]);
    picked.sum_dim(1).reshape([1, count, shape.inputs()])
}

/// Random weights that fixed point holds exactly, as words and as a tensor on the CPU.
fn embedding(shape: &Shape, seed: u64) -> (Vec<i32>, Tensor<2>) {
    let words = pack(&numbers(shape.rows() * shape.width, 0.5, seed));
    let floats = TensorData::new(unpack(&words), [shape.rows(), shape.width]);
    (words, Tensor::from_data(floats, &Device::flex()))
}

#[test]
fn the_bag_is_burns_embedding_and_a_sum() {
    for shape in [Shape::of_version_1(), other_recipe().network] {
        let ((words, floats), boards) = (embedding(&shape, 1), boards(2));
        let expected = into_vec(stock_bag(&shape, floats, &boards));
        for device in backends() {
            let weights = embedding_tensor(&words, shape.width / 2, &device);
            let (sums, _) = Embedding::new(&shape).bag(weights, encoded(&shape, &boards, &device));
            assert_close(&into_vec(sums), &expected, 1e-5);
        }
    }
}

/// Three steps of two micro-batches each, so that some rows are idle between two of their steps.
fn holds_rmsprop_to_stock_ops(shape: &Shape, momentum: f32) {
    let (cpu, (words, start)) = (Device::flex(), embedding(shape, 1));
    let step =
        |number| RmsPropStep { rate: 0.01, beta2: 0.9, epsilon: 0.05, momentum, number, seed: 7 };
    let part = |step: u64, index: u64, device: &Device| {
        let boards = boards(step % 2 * 2 + index);
        (random([1, boards.len(), shape.inputs()], 0.2, 10 * step + index, device), boards)
    };

    let zeros = |columns| Tensor::<2>::zeros([shape.rows(), columns], &cpu);
    let (mut moved, mut deferred) = (zeros(shape.width), zeros(shape.width));
    let (mut moment, mut share) = (zeros(1), zeros(1));
    for number in 1..=3 {
        let weights = start.clone().autodiff().require_grad();
        let [one, other] = [0, 1].map(|index| {
            let (gradient, boards) = part(number, index, &cpu);
            (stock_bag(shape, weights.clone(), &boards) * gradient).sum()
        });
        let gradient = weights.grad(&(one + other).backward()).unwrap();
        let square = gradient.clone().square().mean_dim(1);
        let touched = square.clone().greater_elem(0.0).float();
        moment = moment * 0.9 + square * 0.1;
        share = if number == 1 { share + momentum } else { share * momentum };
        let size = (moment.clone() / (1.0 - 0.9_f32.powi(number as i32))).sqrt() + 0.05;
        let whole = deferred.clone() - gradient * 0.01 / size;
        let due: Tensor<2> = whole.clone() * (1.0 - share.clone()) * touched.clone();
        (moved, deferred) = (moved + due.clone(), whole - due);
        share = share * (1.0 - touched.clone()) + touched;
    }
    let (start, expected): (Vec<f32>, _) = (into_vec(start), into_vec(moved));

    for device in backends() {
        let (embedding, weights) =
            (Embedding::new(shape), embedding_tensor(&words, shape.width / 2, &device));
        let mut state = SparseState {
            momentum: (momentum > 0.0).then(|| weights.zeros_like()),
            rows: Tensor::zeros([shape.rows(), ROW_STATE_WORDS], &device),
            weights,
        };
        for number in 1..=3 {
            let gradients = [0, 1].map(|index| {
                let (gradient, boards) = part(number, index, &device);
                let boards = encoded(shape, &boards, &device);
                embedding.bag_backward(embedding.bag(state.weights.clone(), boards).1, gradient)
            });
            state = embedding.rmsprop(state, gradients.into(), step(number));
        }
        let after = unpack(&into_vec(state.weights));
        let found: Vec<_> = after.iter().zip(&start).map(|(after, start)| after - start).collect();
        // Each step rounds to the last bit, and bfloat16 defers up to a 128th less.
        assert_close(&found, &expected, 3.0 / ONE + 5e-5 + 4e-4 * momentum);
    }
}

#[test]
fn the_sparse_update_is_rmsprop_on_burns_gradient() {
    holds_rmsprop_to_stock_ops(&other_recipe().network, 0.0);
    holds_rmsprop_to_stock_ops(&Preset::Small.shape(), 0.75);
}

#[test]
#[cfg(feature = "gpu")]
fn an_embedding_too_large_for_one_buffer_is_updated_in_parts() {
    holds_rmsprop_to_stock_ops(&Preset::Large.shape(), 0.0);
}

#[test]
fn steps_smaller_than_the_last_bit_add_up() {
    let (start, target) = (vec![0.25; 64 * 32], numbers(64 * 32, 0.5, 1));
    let (share, steps) = (1.0 / 65536.0, 512);
    let way = 1.0 - (1.0_f32 - share).powi(steps);
    let expected: Vec<_> = target.iter().map(|target| (target - 0.25) * way).collect();
    for device in backends() {
        let [mut weights, target] =
            [&start, &target].map(|all| embedding_tensor(&pack(all), 16, &device));
        for seed in 0..steps {
            weights = lerp_embedding(weights, target.clone(), share, seed as u32);
        }
        let found: Vec<_> = unpack(&into_vec(weights)).iter().map(|weight| weight - 0.25).collect();
        assert_close(&found, &expected, 8.0 / ONE);
    }
}

/// The output of `op`, and then the gradients of a random loss with respect to each input.
fn outputs_and_gradients<const N: usize>(
    inputs: [Tensor<3>; N],
    op: impl Fn([Tensor<3>; N]) -> (Tensor<3>, Option<Tensor<1>>),
) -> Vec<Vec<f32>> {
    let (device, inputs) =
        (inputs[0].device(), inputs.map(|input| input.autodiff().require_grad()));
    let (output, penalty) = op(inputs.clone());
    let loss = (output.clone() * random(output.dims(), 1.0, 99, &device)).sum();
    let all = penalty.into_iter().fold(loss, Tensor::add).backward();
    let gradients = inputs.iter().map(|input| input.grad(&all).unwrap());
    [output].into_iter().chain(gradients).map(into_vec).collect()
}

#[test]
fn the_activation_is_a_clip_with_a_penalty_in_the_loss() {
    for device in backends() {
        let sums = random([2, 5, 64], 2.0, 1, &device);
        let mask = random([2, 5, 1], 1.0, 2, &device).greater_elem(0.0).float();
        let found = outputs_and_gradients([sums.clone()], |[sums]| {
            (clipped_relu(sums, mask.clone(), 0.3), None)
        });
        let expected = outputs_and_gradients([sums], |[sums]| {
            let clipped = relu(sums.clone()) - relu(sums.clone() - 1.0);
            let distances = (sums - clipped.clone()).square() * mask.clone();
            (clipped, Some(distances.sum() * 0.15))
        });
        found
            .iter()
            .zip(&expected)
            .for_each(|(found, expected)| assert_close(found, expected, 1e-5));
    }
}

#[test]
fn the_policy_is_a_dense_layer_and_a_softmax_over_the_legal_squares() {
    let lists =
        [[3, 9, 63, 0], [5, -1, -1, -1], [9, 20, -1, -1], [-1; 4], [1, 2, 3, -1], [7, 0, -1, -1]];
    // For each sample, a matrix that picks its squares' logits.
    let picks = lists
        .as_flattened()
        .iter()
        .flat_map(|&square| (0..64).map(move |at| f32::from(at == square)));
    let picks = TensorData::new(picks.collect(), [2, 3, 4, 64]);
    for device in backends() {
        let squares = TensorData::new(lists.as_flattened().to_vec(), [2, 3, 4]);
        let squares = Tensor::<3, Int>::from_data(squares, &device);
        let is_legal = squares.clone().greater_elem(NO_SQUARE).float();
        let dims = [([2, 3, 128], 1), ([2, 64, 128], 2), ([2, 1, 64], 3)];
        let inputs = dims.map(|(dims, seed)| random(dims, 0.5, seed, &device));
        let found = outputs_and_gradients(inputs.clone(), |[inputs, weights, biases]| {
            (legal_log_softmax(inputs, weights, biases, squares.clone()) * is_legal.clone(), None)
        });
        let expected = outputs_and_gradients(inputs, |[inputs, weights, biases]| {
            let logits = (inputs.matmul(weights.transpose()) + biases).reshape([2, 3, 1, 64]);
            let picked = (logits * Tensor::<4>::from_data(picks.clone(), &device)).sum_dim(3);
            let logits = picked.reshape([2, 3, 4]) + (is_legal.clone() - 1.0) * 100.0;
            (log_softmax(logits, 2) * is_legal.clone(), None)
        });
        found
            .iter()
            .zip(&expected)
            .for_each(|(found, expected)| assert_close(found, expected, 1e-3));
    }
}

#[test]
fn the_fused_adam_is_burns() {
    fn moves(adam: &impl Optimizer<State<3> = AdamState<3>>, device: &Device) -> Vec<f32> {
        let mut weights = Tensor::zeros([2, 33, 7], device);
        let zeros = AdaptiveMomentumState::new(0, weights.clone(), weights.clone());
        let mut state = Some(AdamState::new(zeros));
        for step in 0..5 {
            let gradient = random([2, 33, 7], 0.01, step, device);
            (weights, state) = adam.step(0.01, weights, gradient, state);
        }
        into_vec(weights)
    }
    let stock = AdamConfig::new().with_beta_1(0.8).with_beta_2(0.95).with_epsilon(1e-3).build();
    let expected = moves(&stock, &Device::flex());
    for device in backends() {
        assert_close(&moves(&FusedAdam::new([0.8, 0.95], 1e-3), &device), &expected, 1e-6);
    }
}
