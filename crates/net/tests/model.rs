//! Inference on every kernel, and the model file.

use montano_core::{Position, kernel::Portable, with_kernel};
use montano_net::{Model, Provenance, weights::Weights};
use montano_store::Existing;
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

fn noisy_model(size: f32, rng: &mut Xoshiro256PlusPlus) -> Model {
    let mut weights = Weights::random(1);
    let dense = weights.heads.iter_mut().flatten().flat_map(|layer| &mut layer.weights);
    for weight in weights.table.iter_mut().chain(dense) {
        *weight += rng.random_range(-size..size);
    }
    Model::from_weights(&weights, Provenance::default())
}

#[test]
fn kernels_give_the_same_bits() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    // The larger noise saturates every clip.
    for size in [0.1, 2.0] {
        let model = noisy_model(size, &mut rng);
        let mut margins = std::collections::HashSet::new();
        for _ in 0..20 {
            let mut position = Position::default();
            while let Some(next) = position.legal_moves().choose(&mut rng) {
                position = position.play(next).unwrap();
                let twin = model.activate(Portable, position.board());
                margins.insert(twin.margin(Portable).to_bits());
                with_kernel!(|kernel| {
                    let fast = model.activate(kernel, position.board());
                    assert_eq!(fast.margin(kernel), twin.margin(Portable));
                    for square in position.legal_squares() {
                        assert_eq!(fast.logit(kernel, square), twin.logit(Portable, square));
                    }
                });
            }
        }
        assert!(margins.len() > 100, "the outputs should not all be clamped");
    }
}

#[test]
fn a_model_survives_its_file_and_its_floats() {
    let model = noisy_model(0.2, &mut Xoshiro256PlusPlus::seed_from_u64(2));
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("a.model");
    model.save(&path, Existing::Keep).unwrap();
    assert_eq!(Model::load(&path).unwrap(), model);
    assert_eq!(Model::from_weights(&model.to_weights(), model.provenance()), model);
}

#[test]
fn an_even_position_is_an_even_chance() {
    let model = Model::untrained();
    assert_eq!(model.win_chance(0.0, 30), 0.5);
    assert!(model.win_chance(10.0, 30) > 0.7 && model.win_chance(-10.0, 30) < 0.3);
    let shares: f32 = model.evaluate(&Position::default()).policy.iter().map(|entry| entry.1).sum();
    assert!((shares - 1.0).abs() < 1e-5);
}
