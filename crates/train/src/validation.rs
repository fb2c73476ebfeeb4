//! Games that training never sees: their loss, and the export that is calibrated on them.

use std::path::PathBuf;

use montano_core::with_kernel;
use montano_net::{
    Model, Provenance, TrainingData,
    shape::{STAGES, stage},
    weights::Weights,
};
use montano_selfplay::{
    Shard,
    recipe::Recipe,
    targets::{Sample, Selection, ShardGame, ShardSet, games_of},
};
use montano_store::FileError;
use rayon::prelude::*;

use crate::{Loss, trainer::Trainer};

/// The most shards whose games are used.
const MAX_SHARDS: usize = 64;
/// About the most positions that are taken from a validation set of the user's.
const MAX_POSITIONS: u64 = 250_000;
/// A stage of the game with fewer samples keeps the default scale of winning chances.
const MIN_TO_CALIBRATE: usize = 300;

#[derive(Default)]
pub(crate) struct Validation {
    pub samples: Vec<Sample>,
    /// The mover's final margin in each sample.
    results: Vec<f32>,
}

impl Validation {
    /// The games that `data` holds out.
    pub fn held_out(data: Selection, recipe: &Recipe) -> Result<Self, FileError> {
        Self::load(data.paths, recipe, 1, |game| data.is_held_out(game))
    }

    /// The games of a separate set, less any that are among the `training` data.
    pub fn separate(
        set: &ShardSet,
        training: &TrainingData,
        recipe: &Recipe,
    ) -> Result<Self, FileError> {
        let positions = set.counts.positions + set.counts.held_out_positions;
        let in_shards_read = positions / set.paths.len().div_ceil(MAX_SHARDS) as u64;
        let every = in_shards_read.div_ceil(MAX_POSITIONS).max(1) as usize;
        Self::load(&set.paths, recipe, every, |game| !game.is_in(training))
    }

    /// One in `every` of the wanted games, from shards spread evenly over `paths`.
    fn load(
        paths: &[PathBuf],
        recipe: &Recipe,
        every: usize,
        is_wanted: impl Fn(&ShardGame) -> bool + Sync,
    ) -> Result<Self, FileError> {
        let of_shard = |path: &PathBuf| {
            let (shard, mut found) = (Shard::load(path)?, Vec::new());
            let mut plies = Vec::new();
            for game in games_of(&shard).into_iter().filter(&is_wanted).step_by(every) {
                game.samples(&recipe.targets, &mut plies, |sample, end| found.push((sample, end)));
            }
            Ok(found)
        };
        let spread = paths.par_iter().step_by(paths.len().div_ceil(MAX_SHARDS).max(1));
        let found = spread.map(of_shard).collect::<Result<Vec<_>, _>>()?;
        let (samples, results) = found.into_iter().flatten().unzip();
        Ok(Self { samples, results })
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// The loss of the network that plays, if there is any game.
    pub fn loss(&self, trainer: &Trainer) -> Option<Loss> {
        (!self.samples.is_empty())
            .then(|| trainer.passes.validate(trainer.average(), &self.samples))
    }

    /// Quantises `weights`, and fits how margins become chances to the games' results.
    pub fn export(&self, weights: &Weights, provenance: Provenance) -> Model {
        let mut model = Model::from_weights(weights, provenance);
        let scale = |wanted: usize| {
            let all = self.samples.iter().zip(&self.results);
            let own = all.filter(|(sample, _)| stage(sample.empties()) == wanted);
            let predicted = own.map(|(sample, result)| {
                (
                    with_kernel!(|kernel| model.activate(kernel, sample.board).margin(kernel)),
                    *result,
                )
            });
            let predicted: Vec<_> = predicted.collect();
            (predicted.len() >= MIN_TO_CALIBRATE).then(|| (wanted, fit_scale(&predicted)))
        };
        let scales: Vec<_> = (0..STAGES).into_par_iter().filter_map(scale).collect();
        scales.into_iter().for_each(|(stage, scale)| model.set_win_scale(stage, scale));
        model
    }
}

/// The scale, from 0.5 to 64 discs, of the logistic curve that best predicts who won. It is given
/// pairs of a margin and the game's result.
fn fit_scale(predicted: &[(f32, f32)]) -> f32 {
    // The likelihood's gradient with respect to 1 / scale falls steadily, so bisection finds its zero.
    let gradient = |scale: f32| -> f32 {
        let terms = predicted.iter().map(|(margin, result)| {
            let points = 0.5 + 0.5 * result.clamp(-1.0, 1.0);
            margin * (points - 1.0 / (1.0 + (-margin / scale).exp()))
        });
        terms.sum()
    };
    let (mut low, mut high) = (0.5_f32, 64.0);
    for _ in 0..10 {
        let middle = (low * high).sqrt();
        *(if gradient(middle) > 0.0 { &mut high } else { &mut low }) = middle;
    }
    (low * high).sqrt()
}
