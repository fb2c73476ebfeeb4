//! All that a later step depends on, as plain data on the host. A checkpoint stores it, and any
//! device can go on from it.

use montano_net::{
    shape::Shape,
    weights::{Layer, Weights, fit},
};
use serde::{Deserialize, Serialize};

use crate::ops::{ROW_STATE_WORDS, fixed_point};

/// A network in training.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// The weights that the optimiser moves.
    pub weights: Parameters,
    /// The EMA of `weights`. It has less of the last batches' noise, and is what plays.
    pub average: Parameters,
    /// The moments of both optimisers.
    pub optimiser: OptimiserState,
}

/// A network's weights, at the precision of training.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Parameters {
    /// Two 16-bit fixed-point weights in each word.
    #[serde(with = "words")]
    pub embedding: Vec<i32>,
    /// For each bucket, the layers of [`Shape::layer_sizes`].
    pub buckets: Vec<Vec<Layer>>,
}

/// What the optimisers remember of earlier steps.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct OptimiserState {
    /// The steps taken.
    pub steps: u64,
    /// For each row of the embedding: the bits of its second moment, and the step of its last update.
    #[serde(with = "words")]
    pub rows: Vec<i32>,
    /// The embedding's momentum, two numbers in each word. It is empty until a batch is large.
    #[serde(with = "words")]
    pub momentum: Vec<i32>,
    /// Adam's first and second moments, laid out as [`Parameters::buckets`].
    pub moments: [Vec<Vec<Layer>>; 2],
}

impl State {
    /// The state before the first step.
    pub fn new(weights: &Weights) -> Self {
        let zeros = |(inputs, outputs)| Layer {
            weights: vec![0.0; inputs * outputs],
            biases: vec![0.0; outputs],
        };
        let shape = &weights.shape;
        let moment = vec![shape.layer_sizes().into_iter().map(zeros).collect(); shape.buckets];
        let optimiser = OptimiserState {
            steps: 0,
            rows: vec![0; shape.rows() * ROW_STATE_WORDS],
            momentum: Vec::new(),
            moments: [moment.clone(), moment],
        };
        let weights = Parameters::new(weights);
        Self { average: weights.clone(), weights, optimiser }
    }

    /// Whether every list has the length that `shape` gives it.
    pub fn fits(&self, shape: &Shape) -> bool {
        let OptimiserState { rows, momentum, moments, .. } = &self.optimiser;
        let words = self.weights.embedding.len();
        let all = [&self.weights.buckets, &self.average.buckets].into_iter().chain(moments);
        all.into_iter().all(|buckets| fit(shape, 2 * words, buckets))
            && self.average.embedding.len() == words
            && rows.len() == shape.rows() * ROW_STATE_WORDS
            && [0, words].contains(&momentum.len())
    }
}

impl Parameters {
    /// Rounds the embedding to fixed point.
    pub fn new(weights: &Weights) -> Self {
        Self { embedding: fixed_point::pack(&weights.embedding), buckets: weights.buckets.clone() }
    }

    /// The weights as floats.
    pub fn to_weights(&self, shape: &Shape) -> Weights {
        let embedding = fixed_point::unpack(&self.embedding);
        Weights { shape: shape.clone(), embedding, buckets: self.buckets.clone() }
    }

    /// Whether no weight is infinite or NaN. Those of the embedding cannot be.
    pub fn is_finite(&self) -> bool {
        let layers = self.buckets.iter().flatten();
        layers.flat_map(|layer| layer.weights.iter().chain(&layer.biases)).all(|x| x.is_finite())
    }
}

/// Words as little-endian bytes, which are much quicker to write than a list of numbers.
mod words {
    use serde::{Deserializer, Serializer};

    pub fn serialize<S: Serializer>(words: &[i32], serializer: S) -> Result<S::Ok, S::Error> {
        let bytes: Vec<_> = words.iter().map(|word| word.to_le_bytes()).collect();
        serializer.serialize_bytes(bytes.as_flattened())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<i32>, D::Error> {
        let bytes: Vec<u8> = serde_bytes::deserialize(deserializer)?;
        Ok(bytes.as_chunks().0.iter().map(|&word| i32::from_le_bytes(word)).collect())
    }
}
