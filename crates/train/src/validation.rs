//! Games that training never sees: their loss, and the export that is calibrated on them.

use std::path::PathBuf;

use montano_core::with_kernel;
use montano_net::{
    Model, Provenance,
    shape::{STAGES, stage},
};
use montano_recipe::Recipe;
use montano_selfplay::Shard;
use montano_store::FileError;
use rayon::prelude::*;

use crate::{
    Loss, fast,
    fast::Trainer,
    sample::{Sample, is_held_out, lone_samples, samples},
};

/// The most shards whose held-out games are used.
const MOST_SHARDS: usize = 64;
/// A stage of the game with fewer samples keeps the default scale of winning chances.
const FEWEST_TO_CALIBRATE: usize = 300;

pub(crate) struct Validation<'a> {
    recipe: &'a Recipe,
    /// The samples, with their movers' final margins.
    samples: Vec<(Sample, f32)>,
}

impl<'a> Validation<'a> {
    /// The held-out games of shards spread evenly over `paths`.
    pub fn load(paths: &[PathBuf], recipe: &'a Recipe) -> Result<Self, FileError> {
        let held_out = |path: &PathBuf| {
            let (shard, mut plies, mut found) = (Shard::load(path)?, Vec::new(), Vec::new());
            for game in shard.games().iter().filter(|game| is_held_out(game)) {
                samples(game, &recipe.targets, &mut plies, |sample, result| {
                    found.push((sample, result))
                });
            }
            found.extend(lone_samples(&shard, true));
            Ok(found)
        };
        let spread = paths.par_iter().step_by(paths.len().div_ceil(MOST_SHARDS).max(1));
        Ok(Self { recipe, samples: spread.map(held_out).collect::<Result<Vec<_>, _>>()?.concat() })
    }

    /// The loss of the weights that play, if any game is held out.
    pub fn loss(&self, trainer: &Trainer) -> Option<Loss> {
        let mut heads = vec![Vec::new(); trainer.shape.heads];
        for (sample, _) in &self.samples {
            heads[trainer.shape.head(sample.empties())].push(*sample);
        }
        Some(fast::loss(&trainer.average, self.recipe, &heads)).filter(|loss| loss.samples() > 0)
    }

    /// Quantises the weights that play, and fits how margins become chances to the games' results.
    pub fn export(&self, trainer: &Trainer, provenance: Provenance) -> Model {
        let mut model = Model::from_weights(&trainer.averaged(), provenance);
        let scale = |wanted: usize| {
            let own = self.samples.iter().filter(|(sample, _)| stage(sample.empties()) == wanted);
            let predicted = own.map(|(sample, result)| {
                (
                    with_kernel!(|kernel| model.activate(kernel, sample.board).margin(kernel)),
                    *result,
                )
            });
            let predicted: Vec<_> = predicted.collect();
            (predicted.len() >= FEWEST_TO_CALIBRATE).then(|| (wanted, fit_scale(&predicted)))
        };
        let scales: Vec<_> = (0..STAGES).into_par_iter().filter_map(scale).collect();
        scales.into_iter().for_each(|(stage, scale)| model.set_win_scale(stage, scale));
        model
    }
}

/// The scale, from 0.5 to 64 discs, of the logistic curve that best predicts who won. It is given
/// pairs of a margin and the game's result.
fn fit_scale(predicted: &[(f32, f32)]) -> f32 {
    // The likelihood's slope by the inverse scale falls steadily, so bisection finds its zero.
    let slope = |scale: f32| -> f32 {
        let terms = predicted.iter().map(|(margin, result)| {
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
