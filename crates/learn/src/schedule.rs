//! The work of each generation.
//!
//! It depends on the games played so far and never on the clock, so a run that is stopped and
//! resumed makes the same models as one that is not.

use montano_selfplay::{GAMES_PER_SHARD, recipe::Recipe};
use montano_train::Start;

use super::Generation;

/// A trained model would forget much if it learned at its full rate from its first few games.
const EASE_IN_GAMES: f64 = 50_000.0;
/// A grown network has much still to learn, so its rate counts at most this many earlier games.
const MAX_BEFORE_GROWING: u64 = 1_000_000;

/// All that the work of a run's later generations follows from.
#[derive(Clone, Copy)]
pub(super) struct Schedule<'a> {
    pub recipe: &'a Recipe,
    pub start: Start,
    /// The games that the run's first model had learned from.
    pub inherited: u64,
    pub history: &'a [Generation],
    /// The largest batch that is chosen unasked.
    pub max_batch: usize,
}

pub(super) struct Work {
    pub number: u64,
    /// The games of the generations before it.
    played: u64,
    /// The generation whose model plays its games.
    pub player: u64,
    pub games: u64,
    pub sims: u64,
    pub batch: usize,
    /// The learning rate, as a multiple of the highest.
    pub rate: f32,
    /// The games of each match that measures the new model.
    pub match_games: u64,
    /// The games that put it on the fixed scale.
    pub rating_games: u64,
}

impl Schedule<'_> {
    /// The work of the first generation that is not finished.
    pub fn next(&self) -> Work {
        self.work(self.history.len() as u64 + 1, self.played())
    }

    /// The work of the generation after that, if its games can be played meanwhile.
    pub fn overlapping(&self) -> Option<Work> {
        let next = self.next();
        self.recipe.schedule.overlap.then(|| self.work(next.number + 1, next.played + next.games))
    }

    /// The oldest generation whose games the next one trains on.
    pub fn oldest(&self) -> u64 {
        let (played, replay) = (self.played(), &self.recipe.replay);
        let window = ((played as f64 * replay.window) as u64).min(replay.most_games);
        1 + self.history.iter().take_while(|line| line.total_games + window <= played).count()
            as u64
    }

    fn played(&self) -> u64 {
        self.history.last().map_or(0, |last| last.total_games)
    }

    fn work(&self, number: u64, played: u64) -> Work {
        let Recipe { schedule, selfplay, optimiser, gating, .. } = self.recipe;
        // A generation stays a small part of the run, because a time budget cuts off the last one.
        let full = played / GAMES_PER_SHARD;
        let shards = (2 + full / 4).min(5).max(full / 16).min(64);
        let games = schedule.games.unwrap_or(shards * GAMES_PER_SHARD);
        let ease_in = ((played + games) as f64 / EASE_IN_GAMES).min(1.0);
        let (for_sims, for_rate, ease_in) = match self.start {
            Start::Random | Start::Distilled => (0, 0, 1.0),
            Start::Copied => (self.inherited, self.inherited, ease_in),
            Start::Grown => (self.inherited, self.inherited.min(MAX_BEFORE_GROWING), ease_in),
        };
        let growth =
            maturity(self.recipe, played.saturating_add(for_sims)).powf(schedule.sims_growth);
        let sims = ((schedule.first_sims as f64 * growth) as u64).min(schedule.most_sims);
        let batch = (games / 4).clamp(256, self.max_batch as u64);
        Work {
            number,
            played,
            player: self.player(number),
            games,
            sims: selfplay.sims.unwrap_or(sims),
            batch: optimiser.batch.unwrap_or(batch) as usize,
            rate: (rate(self.recipe, played.saturating_add(for_rate)) * ease_in) as f32,
            match_games: gating.games.unwrap_or((games / 32).clamp(40, 1000)) / 2 * 2,
            rating_games: gating.games.unwrap_or((games / 64).clamp(40, 400)) / 2 * 2,
        }
    }

    fn player(&self, number: u64) -> u64 {
        let newest = number.saturating_sub(1 + u64::from(self.recipe.schedule.overlap));
        let known = &self.history[..newest as usize];
        if self.start == Start::Distilled && known.iter().all(|line| line.elo_low <= 0.0) {
            0
        } else if self.recipe.gating.best_plays {
            known.last().map_or(0, |last| last.best)
        } else {
            newest
        }
    }
}

fn maturity(recipe: &Recipe, learned: u64) -> f64 {
    1.0 + learned as f64 / recipe.schedule.maturity_games as f64
}

/// The learning rate of a model that has learned from this many games.
fn rate(recipe: &Recipe, learned: u64) -> f64 {
    let settle = (recipe.schedule.settle_games as f64 / learned as f64).powi(4).clamp(0.25, 1.0);
    maturity(recipe, learned).powf(-recipe.schedule.rate_decay) * settle
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rate_falls_with_the_root_of_the_games_and_then_to_a_quarter_of_that() {
        let expected = [
            (0, 1.0),
            (300_000, 0.5),
            (3_500_000, 0.1667),
            (4_800_000, 0.0837),
            (6_300_000, 0.03125),
            (9_900_000, 0.025),
        ];
        for (learned, expected) in expected {
            let found = rate(&Recipe::of_version_1(), learned);
            assert!((found - expected).abs() < 1e-4, "{learned}: {found}");
        }
    }

    #[test]
    fn the_recipe_and_the_start_decide_who_plays() {
        let line = |(best, elo_low)| {
            let mut line = Generation::default();
            (line.best, line.elo_low) = (best, elo_low);
            line
        };
        let history = [(1, -90.0), (2, -5.0), (2, 10.0)].map(line);
        let players = |start, change: fn(&mut Recipe)| {
            let mut recipe = Recipe::default();
            change(&mut recipe);
            let schedule = Schedule {
                recipe: &recipe,
                start,
                inherited: 0,
                history: &history,
                max_batch: 2048,
            };
            [1, 2, 3, 4].map(|number| schedule.player(number))
        };
        assert_eq!(players(Start::Random, |_| ()), [0, 1, 2, 3]);
        assert_eq!(players(Start::Random, |recipe| recipe.schedule.overlap = true), [0, 0, 1, 2]);
        assert_eq!(players(Start::Random, |recipe| recipe.gating.best_plays = true), [0, 1, 2, 2]);
        assert_eq!(players(Start::Distilled, |_| ()), [0, 0, 0, 3]);
    }
}
