//! A quick check of a model without playing a game.

use std::ops::{Add, RangeInclusive};

use montano_core::with_kernel;
use montano_net::{Model, shape::SQUARES};
use montano_store::FileError;
use rayon::prelude::*;

use super::{Sample, ShardSet, games_of};
use crate::{Label, Shard, recipe::Targets};

/// How a model's quantised outputs compare with the labels of some shards, without a search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accuracy {
    /// For each number of empty squares, the positions and the sum of their errors.
    by_empties: [(u64, f64); SQUARES + 1],
    left_out: u64,
    solved: u64,
    solved_error: f64,
    solved_loss: f64,
}

impl Default for Accuracy {
    fn default() -> Self {
        Self {
            by_empties: [(0, 0.0); _],
            left_out: 0,
            solved: 0,
            solved_error: 0.0,
            solved_loss: 0.0,
        }
    }
}

impl Accuracy {
    /// Measures `model` on the games of `data`, less those that it knows it was trained on.
    ///
    /// # Errors
    /// If a shard cannot be read.
    pub fn measure(model: &Model, data: &ShardSet) -> Result<Self, FileError> {
        let each = data.paths.par_iter().map(|path| Ok(Self::of_shard(model, &Shard::load(path)?)));
        Ok(each.collect::<Result<Vec<_>, _>>()?.into_iter().fold(Self::default(), Add::add))
    }

    fn of_shard(model: &Model, shard: &Shard) -> Self {
        let (mut sums, mut plies) = (Self::default(), Vec::new());
        for game in games_of(shard) {
            if model.origin().data.as_ref().is_some_and(|trained_on| game.is_in(trained_on)) {
                sums.left_out += 1;
                continue;
            }
            game.samples(&Targets::default(), &mut plies, |sample, _| sums.count(model, &sample));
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
        sums
    }

    fn count(&mut self, model: &Model, sample: &Sample) {
        let margin = with_kernel!(|kernel| model.activate(kernel, sample.board).margin(kernel));
        let (positions, error) = &mut self.by_empties[sample.empties() as usize];
        *positions += 1;
        *error += f64::from((margin - sample.value).abs());
    }

    /// The positions measured.
    pub fn positions(&self) -> u64 {
        self.within(0..=SQUARES as u32).0
    }

    /// The value's mean distance from its training target, in discs.
    pub fn value_error(&self) -> f64 {
        self.within(0..=SQUARES as u32).1.unwrap_or(0.0)
    }

    /// The positions with this many empty squares, and the value's mean error in them.
    pub fn within(&self, empties: RangeInclusive<u32>) -> (u64, Option<f64>) {
        let parts = (0..).zip(self.by_empties).filter(|(count, _)| empties.contains(count));
        let (positions, error) =
            parts.fold((0, 0.0), |(n, sum), (_, part)| (n + part.0, sum + part.1));
        (positions, (positions > 0).then(|| error / positions as f64))
    }

    /// The games that were left out because the model was trained on them.
    pub fn games_left_out(&self) -> u64 {
        self.left_out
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
        let both = |empties: usize| {
            let (own, other) = (self.by_empties[empties], other.by_empties[empties]);
            (own.0 + other.0, own.1 + other.1)
        };
        Self {
            by_empties: std::array::from_fn(both),
            left_out: self.left_out + other.left_out,
            solved: self.solved + other.solved,
            solved_error: self.solved_error + other.solved_error,
            solved_loss: self.solved_loss + other.solved_loss,
        }
    }
}
