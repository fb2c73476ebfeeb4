//! Games that training never sees: their loss, and the export that is calibrated on them.

use std::path::PathBuf;

use burn::tensor::Device;
use montano_core::with_kernel;
use montano_net::{
    Model, Provenance,
    shape::{INPUTS, PHASES, phase},
    weights::Weights,
};
use montano_selfplay::Shard;
use montano_store::FileError;
use rayon::prelude::*;

use crate::{
    Loss,
    batch::{self, matrix},
    loss,
    network::Head,
    sample::{Sample, is_held_out, samples},
    table,
};

/// The most shards whose held-out games are used.
const MOST_SHARDS: usize = 64;
/// A phase with fewer samples keeps the default scale of winning chances.
const FEWEST_TO_CALIBRATE: usize = 300;

#[derive(Default)]
pub(crate) struct Validation {
    /// For each phase, the samples and their movers' final margins.
    phases: [(Vec<Sample>, Vec<f32>); PHASES],
}

impl Validation {
    /// The held-out games of shards spread evenly over `paths`.
    pub fn load(paths: &[PathBuf]) -> Result<Self, FileError> {
        let held_out = |path: &PathBuf| {
            Ok(Shard::load(path)?
                .games()
                .iter()
                .filter(|game| is_held_out(game))
                .cloned()
                .collect())
        };
        let spread = paths.par_iter().step_by(paths.len().div_ceil(MOST_SHARDS).max(1));
        let shards: Vec<Vec<_>> = spread.map(held_out).collect::<Result<_, _>>()?;
        let (mut validation, mut plies) = (Self::default(), Vec::new());
        for game in shards.iter().flatten() {
            samples(game, &mut plies, |sample, result| {
                let (samples, results) =
                    &mut validation.phases[phase(sample.board.empty_squares().len())];
                samples.push(sample);
                results.push(result);
            });
        }
        Ok(validation)
    }

    /// The loss of `weights`, if any game is held out.
    pub fn loss(&self, weights: &Weights) -> Option<Loss> {
        let of_phase = |((samples, _), layers): (&(Vec<Sample>, _), _)| -> Loss {
            let device = Device::flex();
            let head = Head::new(layers, &device);
            let of_batch = |samples| {
                let sums = table::sums(&weights.table, &batch::rows(samples));
                let inputs = matrix(table::clipped(&sums), INPUTS, &device);
                loss::measure(head.forward(inputs), batch::targets(samples, &device)).1
            };
            samples.chunks(1024).map(of_batch).sum()
        };
        let losses: Vec<Loss> = self.phases.par_iter().zip(&weights.heads).map(of_phase).collect();
        Some(losses.into_iter().sum::<Loss>()).filter(|loss| loss.samples() > 0)
    }

    /// Quantises `weights`, and fits how margins become chances to the games' results.
    pub fn export(&self, weights: &Weights, provenance: Provenance) -> Model {
        let mut model = Model::from_weights(weights, provenance);
        for (phase, (samples, results)) in self.phases.iter().enumerate() {
            if samples.len() >= FEWEST_TO_CALIBRATE {
                let margin = |sample: &Sample| {
                    with_kernel!(|kernel| model.activate(kernel, sample.board).margin(kernel))
                };
                let margins: Vec<f32> = samples.iter().map(margin).collect();
                model.set_win_scale(phase, fit_scale(&margins, results));
            }
        }
        model
    }
}

/// The scale, from 0.5 to 64 discs, of the logistic curve that best predicts who won.
fn fit_scale(margins: &[f32], results: &[f32]) -> f32 {
    // The likelihood's slope by the inverse scale falls steadily, so bisection finds its zero.
    let slope = |scale: f32| -> f32 {
        let terms = margins.iter().zip(results).map(|(margin, result)| {
            let points = 0.5 + 0.5 * result.clamp(-1.0, 1.0);
            margin * (points - 1.0 / (1.0 + (-margin / scale).exp()))
        });
        terms.sum()
    };
    let (mut low, mut high) = (0.5_f32, 64.0);
    for _ in 0..10 {
        let middle = (low * high).sqrt();
        *(if slope(middle) > 0.0 { &mut high } else { &mut low }) = middle;
    }
    (low * high).sqrt()
}
