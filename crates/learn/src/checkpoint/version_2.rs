//! Version 2 of the checkpoint: no momentum, and second moments as of its last step.

use montano_net::weights::Layer;
use montano_train::{self, OptimiserState, Parameters};
use serde::Deserialize;

use super::Stored;

#[derive(Deserialize)]
pub(super) struct State {
    pub weights: Parameters,
    pub average: Parameters,
    pub row_moments: Vec<f32>,
    /// For each bucket: its steps, its first moments and its second ones.
    pub moments: Vec<(u64, Vec<Layer>, Vec<Layer>)>,
    pub steps: u64,
}

impl Stored<State> {
    pub(super) fn upgraded(self) -> Stored {
        let Self { config, recipe, lines, state } = self;
        let State { weights, average, row_moments, moments, steps } = state;
        let row = |moment: f32| [moment.to_bits().cast_signed(), steps as i32];
        let (first, second) = moments.into_iter().map(|(_, first, second)| (first, second)).unzip();
        let optimiser = OptimiserState {
            steps,
            rows: row_moments.into_iter().flat_map(row).collect(),
            momentum: Vec::new(),
            moments: [first, second],
        };
        Stored {
            config,
            recipe,
            lines,
            state: montano_train::State { weights, average, optimiser },
        }
    }
}
