//! The work of each generation.
//!
//! It depends on the games played so far and never on the clock, so a run that is stopped and
//! resumed makes the same models as one that is not.

use montano_net::Model;
use montano_selfplay::GAMES_PER_SHARD;

use super::checkpoint::Checkpoint;
use crate::trainer::USUAL_BATCH;

pub(super) struct Work {
    pub games: u64,
    pub sims: u64,
    /// The oldest generation whose games are trained on.
    pub oldest: u64,
    /// The samples to train on for each new position.
    pub reuse: f64,
    pub batch: usize,
    /// The learning rate, as a multiple of the usual one.
    pub rate: f32,
    /// The games of each match that measures the new model.
    pub match_games: u64,
}

impl Work {
    /// The work of the generation that follows `model`.
    pub fn next(Checkpoint { terms, history, .. }: &Checkpoint, model: &Model) -> Self {
        let played = history.last().map_or(0, |last| last.total_games);
        let window = (played * 2 / 5).min(2_000_000);
        let too_old = history.iter().take_while(|line| line.total_games + window <= played).count();
        // Early models improve with every few games, and are cheap to improve on. A generation
        // stays a small part of the run, because a time budget cuts off the last one.
        let full = played / GAMES_PER_SHARD;
        let shards = (2 + full / 4).min(5).max(full / 16).min(64);
        let games = terms.games.unwrap_or(shards * GAMES_PER_SHARD);
        let learned = model.provenance().games as f64;
        // A trained model would forget much if it learned at full rate from its first few games.
        let ease_in = if terms.start.is_some() { (played + games) as f64 / 50_000.0 } else { 1.0 };
        Self {
            games,
            sims: terms.sims.unwrap_or((16.0 * maturity(learned).powf(0.4)).min(400.0) as u64),
            oldest: too_old as u64 + 1,
            reuse: 3.0,
            batch: (games as usize / 4).clamp(256, USUAL_BATCH),
            rate: (rate(learned) * ease_in.min(1.0)) as f32,
            match_games: (games / 64 * 2).clamp(40, 1000),
        }
    }
}

fn maturity(learned: f64) -> f64 {
    1.0 + learned / 100_000.0
}

/// The learning rate of a model that has learned from this many games.
fn rate(learned: f64) -> f64 {
    // After millions of games, the noise of large steps costs more than new games teach.
    let settle = (4_200_000.0 / learned).powi(4).clamp(0.25, 1.0);
    maturity(learned).powf(-0.5) * settle
}

#[cfg(test)]
mod tests {
    use super::rate;

    #[test]
    fn the_rate_falls_with_the_root_of_the_games_and_then_to_a_quarter_of_that() {
        let expected = [
            (0.0, 1.0),
            (300_000.0, 0.5),
            (3_500_000.0, 0.1667),
            (4_800_000.0, 0.0837),
            (6_300_000.0, 0.03125),
            (9_900_000.0, 0.025),
        ];
        for (learned, expected) in expected {
            assert!((rate(learned) - expected).abs() < 1e-4, "{learned}: {}", rate(learned));
        }
    }
}
