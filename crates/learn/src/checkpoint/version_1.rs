//! Version 1 of the checkpoint: one shape, one recipe, and an embedding of floats.

use montano_core::Rules;
use montano_net::{
    shape::Shape,
    weights::{self, Layer},
};
use montano_selfplay::recipe::Recipe;
use montano_train::{Parameters, Start};
use serde::Deserialize;

use super::version_2::State;
use crate::options::RunConfig;

#[derive(Deserialize)]
pub(super) struct Stored {
    seed: u64,
    rules: Rules,
    games: Option<u64>,
    sims: Option<u64>,
    model: Option<u32>,
    lines: Vec<String>,
    weights: Weights,
    average: Weights,
    row_moments: Vec<f32>,
    /// For each bucket: its steps, and each moment of all its layers, which is empty before a step.
    moments: [(u64, Vec<f32>, Vec<f32>); 6],
    steps: u64,
}

#[derive(Deserialize)]
struct Weights(Vec<f32>, [[Layer; 4]; 6]);

impl Stored {
    /// The same as this release holds it, unless a list has the wrong length.
    pub fn upgraded(self) -> Option<super::Stored> {
        let Self { seed, rules, model, lines, row_moments, steps, .. } = self;
        let mut recipe = Recipe::of_version_1();
        (recipe.schedule.games, recipe.selfplay.sims) = (self.games, self.sims);
        let start = if model.is_some() { Start::Copied } else { Start::Random };
        let [weights, average] = [self.weights, self.average].map(|Weights(embedding, buckets)| {
            let (shape, buckets) = (recipe.network.clone(), buckets.map(Vec::from).into());
            Parameters::new(&weights::Weights { shape, embedding, buckets })
        });
        let moments = self.moments.into_iter().map(|(steps, first, second)| {
            Some((steps, in_layers(&recipe.network, &first)?, in_layers(&recipe.network, &second)?))
        });
        let moments = moments.collect::<Option<_>>()?;
        let state = State { weights, average, row_moments, moments, steps };
        let config = RunConfig { seed, rules, model, start };
        Some(super::Stored { config, recipe: recipe.to_toml(), lines, state }.upgraded())
    }
}

fn in_layers(shape: &Shape, mut numbers: &[f32]) -> Option<Vec<Layer>> {
    let is_unset = numbers.is_empty();
    let mut take = |count: usize| match is_unset {
        true => Some(vec![0.0; count]),
        false => numbers.split_off(..count).map(<[f32]>::to_vec),
    };
    let sizes = shape.layer_sizes().into_iter();
    let layers =
        sizes.map(|(from, to)| Some(Layer { weights: take(from * to)?, biases: take(to)? }));
    layers.collect::<Option<_>>().filter(|_| numbers.is_empty())
}
