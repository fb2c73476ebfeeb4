//! The weights in training.

use montano_net::{shape::Shape, weights::Weights};

use super::{Moments, Parameters};

/// All that a later step depends on.
#[derive(Clone, PartialEq)]
pub(crate) struct Trainer {
    pub shape: Shape,
    pub weights: Parameters,
    /// A moving average of `weights`. It has less of the last batches' noise, and is what plays.
    pub average: Parameters,
    /// The second moment of each row of the table.
    pub row_moments: Vec<f32>,
    /// For each head and layer.
    pub moments: Vec<Vec<Moments>>,
    pub steps: u64,
}

impl Trainer {
    pub fn new(weights: &Weights) -> Self {
        let (shape, weights) = (weights.shape.clone(), Parameters::of(weights));
        let head = shape.layer_sizes().into_iter().map(Moments::new).collect();
        let (row_moments, moments) = (vec![0.0; shape.rows()], vec![head; shape.heads]);
        Self { shape, average: weights.clone(), weights, row_moments, moments, steps: 0 }
    }

    /// The weights that play.
    pub fn averaged(&self) -> Weights {
        self.average.to_weights(&self.shape)
    }
}
