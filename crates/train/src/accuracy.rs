//! A quick check of a model without playing a game.

use std::ops::Add;

use montano_core::with_kernel;
use montano_net::Model;
use montano_recipe::Targets;
use montano_selfplay::{Label, Shard};
use montano_store::FileError;
use rayon::prelude::*;

use crate::{
    Dataset,
    sample::{Sample, lone_sample, samples},
};

/// How a model's quantised outputs compare with the labels of some shards, without a search.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Accuracy {
    positions: u64,
    error: f64,
    solved: u64,
    solved_error: f64,
    solved_loss: f64,
}

impl Accuracy {
    /// Measures `model` on every game of `data`, which it should not have trained on.
    ///
    /// # Errors
    /// If a shard cannot be read.
    pub fn measure(model: &Model, data: &Dataset) -> Result<Self, FileError> {
        let each = data.paths.par_iter().map(|path| Ok(Self::of_shard(model, &Shard::load(path)?)));
        Ok(each.collect::<Result<Vec<_>, _>>()?.into_iter().fold(Self::default(), Add::add))
    }

    fn of_shard(model: &Model, shard: &Shard) -> Self {
        let (mut sums, mut plies) = (Self::default(), Vec::new());
        for game in shard.games() {
            samples(game, &Targets::default(), &mut plies, |sample, _| sums.count(model, &sample));
            // The hardest solved position of each game: later ones say less and less.
            if let Some(ply) = plies.iter().find(|ply| ply.label == Label::Solved) {
                let evaluation = model.evaluate(&ply.position);
                let best = ply.scores().fold(f32::MIN, f32::max);
                let favourite = evaluation
                    .policy
                    .iter()
                    .zip(ply.scores())
                    .max_by(|a, b| a.0.1.total_cmp(&b.0.1));
                sums.solved += 1;
                sums.solved_error += f64::from((evaluation.margin - best).abs());
                sums.solved_loss += f64::from(best - favourite.map_or(best, |(_, score)| score));
            }
        }
        shard.labelled().for_each(|labelled| sums.count(model, &lone_sample(&labelled)));
        sums
    }

    fn count(&mut self, model: &Model, sample: &Sample) {
        let margin = with_kernel!(|kernel| model.activate(kernel, sample.board).margin(kernel));
        self.positions += 1;
        self.error += f64::from((margin - sample.value).abs());
    }

    /// The positions measured.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// The value's mean distance from its training target, in discs.
    pub fn value_error(&self) -> f64 {
        self.error / self.positions.max(1) as f64
    }

    /// The games with a solved position. The first of each is measured against its exact scores.
    pub fn solved_positions(&self) -> u64 {
        self.solved
    }

    /// The value's mean distance from the exact margin there, in discs.
    pub fn exact_error(&self) -> Option<f64> {
        (self.solved > 0).then(|| self.solved_error / self.solved as f64)
    }

    /// The mean discs that the policy's favourite move loses there.
    pub fn discs_lost(&self) -> Option<f64> {
        (self.solved > 0).then(|| self.solved_loss / self.solved as f64)
    }
}

impl Add for Accuracy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            positions: self.positions + other.positions,
            error: self.error + other.error,
            solved: self.solved + other.solved,
            solved_error: self.solved_error + other.solved_error,
            solved_loss: self.solved_loss + other.solved_loss,
        }
    }
}
