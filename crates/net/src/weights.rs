//! The network in floats, as the trainer takes and gives it.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::shape::{SQUARES, Shape};

/// The largest size of a weight that quantises to a byte. Training keeps all weights within it.
pub const WEIGHT_LIMIT: f32 = 127.0 / 128.0;
/// What every input of an untrained bucket is: above zero, where the clip passes gradients.
pub(crate) const FIRST_INPUT: f32 = 0.15;

/// A dense layer, in floats or in integers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer<Weight = f32, Bias = f32> {
    /// For each input, its weight towards each output.
    pub weights: Vec<Weight>,
    /// One for each output.
    pub biases: Vec<Bias>,
}

/// The whole network.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// What gives the lists their lengths.
    pub shape: Shape,
    /// The rows, one after another.
    pub embedding: Vec<f32>,
    /// For each bucket, the layers of [`Shape::layer_sizes`].
    pub buckets: Vec<Vec<Layer>>,
}

impl Weights {
    /// Weights to start training from.
    pub fn random(shape: &Shape, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        // A row that training never meets should add nothing. The last feature, the number of
        // empty squares, serves as the bias.
        let mut embedding = vec![0.0; shape.rows() * shape.width];
        embedding[(shape.rows() - (SQUARES + 1)) * shape.width..].fill(FIRST_INPUT);
        // Equal buckets agree from the start on what each column of the embedding means.
        let bucket = shape.layer_sizes().into_iter().map(|(inputs, outputs)| {
            let bound = (3.0 / inputs as f32).sqrt();
            Layer {
                weights: (0..inputs * outputs).map(|_| rng.random_range(-bound..bound)).collect(),
                biases: vec![if outputs == 1 { 0.0 } else { 0.25 }; outputs],
            }
        });
        Self { shape: shape.clone(), embedding, buckets: vec![bucket.collect(); shape.buckets] }
    }
}

/// Whether an embedding of this length and these buckets are those of a network of `shape`.
pub fn fit<W, B>(shape: &Shape, embedding: usize, buckets: &[Vec<Layer<W, B>>]) -> bool {
    let wanted = shape.layer_sizes().into_iter().map(|(from, to)| (from * to, to));
    let lengths = |layer: &Layer<W, B>| (layer.weights.len(), layer.biases.len());
    embedding == shape.rows() * shape.width
        && buckets.len() == shape.buckets
        && buckets.iter().all(|bucket| bucket.iter().map(lengths).eq(wanted.clone()))
}
