//! The model and its file.

use montano_core::Position;
use montano_net::{
    Model, Provenance,
    shape::{Preset, Shape},
    weights::Weights,
};
use montano_store::Existing;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

fn noisy_model(shape: &Shape, size: f32, rng: &mut Xoshiro256PlusPlus) -> Model {
    let mut weights = Weights::random(shape, 1);
    let dense = weights.buckets.iter_mut().flatten().flat_map(|layer| &mut layer.weights);
    for weight in weights.embedding.iter_mut().chain(dense) {
        *weight += rng.random_range(-size..size);
    }
    Model::from_weights(&weights, Provenance::default())
}

#[test]
fn a_model_survives_its_file_and_its_floats() {
    let other = Shape { views: 8, layers: vec![64], buckets: 5, ..Preset::Small.shape() };
    for shape in [Shape::default(), other] {
        let model = noisy_model(&shape, 0.2, &mut Xoshiro256PlusPlus::seed_from_u64(2));
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("a.model");
        model.save(&path, Existing::Keep).unwrap();
        assert_eq!(Model::load(&path).unwrap(), model);
        assert_eq!(Model::from_weights(&model.to_weights(), model.provenance()), model);
    }
}

#[test]
fn an_even_position_is_an_even_chance() {
    let model = Model::untrained();
    assert_eq!(model.win_chance(0.0, 30), 0.5);
    assert!(model.win_chance(10.0, 30) > 0.7 && model.win_chance(-10.0, 30) < 0.3);
    let shares: f32 = model.evaluate(&Position::default()).policy.iter().map(|entry| entry.1).sum();
    assert!((shares - 1.0).abs() < 1e-5);
}
