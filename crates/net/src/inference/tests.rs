//! Each set of instructions against the portable kernel, and that against plain floats.

use std::collections::HashSet;

use montano_core::{
    Board, Position,
    kernel::{Kernel, Portable, usual},
    with_kernel,
};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{
    Model, Provenance,
    shape::{Preset, Shape, VALUE_UNIT},
    weights::{Layer, Weights},
};

/// The presets, and shapes that leave vectors part full or fill every limit.
fn shapes() -> Vec<Shape> {
    let base = Shape::default();
    let patterns = |count: usize| base.patterns[5..].iter().cycle().take(count).copied().collect();
    let moves = |count: usize| base.move_patterns.iter().cycle().take(count).copied().collect();
    let odd = [(4, 96, vec![32], 1, 3, 0), (8, 32, vec![96, 64, 32], 7, 5, 3)];
    let full = [(8, 128, vec![256; 4], 2, 32, 8), (4, 256, vec![64, 256], 3, 1, 1)];
    let others =
        odd.into_iter().chain(full).map(|(views, width, layers, buckets, discs, of_moves)| {
            let (patterns, move_patterns) = (patterns(discs), moves(of_moves));
            Shape {
                views,
                width,
                layers,
                buckets,
                patterns,
                move_patterns,
                disc_counts: views == 8,
            }
        });
    Preset::ALL.iter().map(|preset| preset.shape()).chain(others).collect()
}

fn noisy(shape: &Shape, size: f32, rng: &mut Xoshiro256PlusPlus) -> Model {
    let mut weights = Weights::random(shape, 1);
    let dense = weights.buckets.iter_mut().flatten().flat_map(|layer| &mut layer.weights);
    for weight in weights.embedding.iter_mut().chain(dense) {
        *weight += rng.random_range(-size..size);
    }
    // A wide last layer would push most values beyond 64 discs.
    for value in weights.buckets.iter_mut().map(|bucket| &mut bucket[shape.layers.len()].weights) {
        let scale = 32.0 / value.len() as f32;
        value.iter_mut().for_each(|weight| *weight *= scale);
    }
    Model::from_weights(&weights, Provenance::default())
}

fn positions(games: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<Position> {
    let mut all = Vec::new();
    for _ in 0..games {
        let mut position = Position::default();
        while let Some(next) = position.legal_moves().choose(rng) {
            position = position.play(next).unwrap();
            all.push(position);
        }
    }
    all
}

fn agrees(kernel: impl Kernel, model: &Model, position: &Position) {
    let twin = model.activate(Portable, position.board());
    let fast = model.activate(kernel, position.board());
    assert_eq!(fast.margin(kernel), twin.margin(Portable), "{:?}", model.shape());
    for square in position.legal_squares() {
        assert_eq!(fast.logit(kernel, square), twin.logit(Portable, square));
    }
}

#[test]
fn kernels_give_the_same_bits() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for shape in shapes() {
        shape.check().unwrap();
        // The larger noise saturates every clip, and would overflow short sums.
        for size in [0.1, 2.0] {
            let (model, mut margins) = (noisy(&shape, size, &mut rng), HashSet::new());
            assert!(
                model.network.buckets.iter().all(|bucket| bucket.has_short_sums == (size < 1.0))
            );
            for position in positions(20, &mut rng) {
                margins
                    .insert(model.activate(Portable, position.board()).margin(Portable).to_bits());
                with_kernel!(|kernel| agrees(kernel, &model, &position));
                usual().into_iter().for_each(|kernel| agrees(kernel, &model, &position));
            }
            assert!(margins.len() > 100, "the outputs should not all be clamped: {shape:?}");
        }
    }
}

#[test]
fn large_weights_in_the_first_layer_lose_nothing() {
    let shape = Shape { layers: vec![32], buckets: 1, ..Shape::default() };
    let mut weights = Weights::random(&shape, 0);
    weights.embedding.fill(0.5);
    // Every input is 1. Sixteen weights add up to far more than 16 bits hold, and cancel.
    let mut first = vec![0.0; shape.inputs() * 32];
    (0..8).for_each(|input| first[input * 32] = 0.75);
    (1..=8).for_each(|group| first[group * 8 * 32] = -0.6875);
    weights.buckets[0][0] = Layer { weights: first, biases: vec![0.0; 32] };
    weights.buckets[0][1] = Layer { weights: vec![0.5; 32], biases: vec![0.0] };
    let model = Model::from_weights(&weights, Provenance::default());
    assert_eq!(model.evaluate(&Position::default()).margin, 0.5 * 0.5 * VALUE_UNIT);
}

#[test]
fn a_grown_network_computes_the_same() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let base = Shape::of_version_1();
    let small =
        Shape { width: 32, buckets: 3, patterns: base.patterns[9..].to_vec(), ..base.clone() };
    let large = Shape { views: 8, layers: vec![64, 96], disc_counts: true, ..base };
    let old = noisy(&small, 0.1, &mut rng);
    let new = Model::from_weights(&old.to_weights().grown(&large, 3).unwrap(), old.provenance());
    assert_eq!(new.shape(), &large);
    let boards: Vec<Board> = positions(3, &mut rng).iter().map(Position::board).collect();
    for board in boards {
        let [old, new] = [&old, &new].map(|model| model.activate(Portable, board));
        assert_eq!(old.margin(Portable), new.margin(Portable));
        for square in board.empty_squares() {
            assert_eq!(old.logit(Portable, square), new.logit(Portable, square));
        }
    }
    assert!(new.to_weights().grown(&small, 3).is_none());
}
