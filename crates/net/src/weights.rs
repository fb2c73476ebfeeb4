//! The network in floats, as the trainer holds it. It may change between releases.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::{
    features::{EMPTIES, ROWS, STARTS},
    shape::{FIRST, INPUTS, PHASES, SECOND, SQUARES, WIDTH},
};

/// The largest size of a weight that quantises to a byte. Training keeps all weights within it.
pub const WEIGHT_LIMIT: f32 = 127.0 / 128.0;

/// The inputs and outputs of a head's layers: the three of the value, then the policy.
pub const LAYERS: [(usize, usize); 4] =
    [(INPUTS, FIRST), (FIRST, SECOND), (SECOND, 1), (INPUTS, SQUARES)];

/// A dense layer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    /// For each input, its weight towards each output.
    pub weights: Vec<f32>,
    /// One for each output.
    pub biases: Vec<f32>,
}

/// The whole network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weights {
    /// [`ROWS`] rows of [`WIDTH`].
    pub table: Vec<f32>,
    /// The [`LAYERS`] of each phase.
    pub heads: [[Layer; 4]; PHASES],
}

impl Weights {
    /// Weights to start training from.
    pub fn random(seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        // A row that training never meets should add nothing, so only the bias starts above
        // zero, where the clipped activation passes gradients.
        let mut table = vec![0.0; ROWS * WIDTH];
        table[STARTS[EMPTIES] as usize * WIDTH..].fill(0.15);
        // Equal heads agree from the start on what each column of the table means.
        let head = LAYERS.map(|(inputs, outputs)| {
            let bound = (3.0 / inputs as f32).sqrt();
            Layer {
                weights: (0..inputs * outputs).map(|_| rng.random_range(-bound..bound)).collect(),
                biases: vec![if outputs == 1 { 0.0 } else { 0.25 }; outputs],
            }
        });
        Self { table, heads: std::array::from_fn(|_| head.clone()) }
    }

    /// Whether every list has the length that the network's shape gives it.
    pub fn has_right_shape(&self) -> bool {
        let fits = |(layer, (inputs, outputs)): (&Layer, (usize, usize))| {
            layer.weights.len() == inputs * outputs && layer.biases.len() == outputs
        };
        self.table.len() == ROWS * WIDTH
            && self.heads.iter().all(|head| head.iter().zip(LAYERS).all(fits))
    }

    /// Whether no weight is infinite or NaN.
    pub fn is_finite(&self) -> bool {
        let layers = self.heads.iter().flatten();
        let dense = layers.flat_map(|layer| layer.weights.iter().chain(&layer.biases));
        self.table.iter().chain(dense).all(|weight| weight.is_finite())
    }
}
