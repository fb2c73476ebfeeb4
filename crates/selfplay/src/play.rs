//! One self-play game.

use std::sync::Arc;

use montano_core::{Move, Position, Rules, derive_seed, kernel::Portable};
use montano_mcts::{Agent, Analysis, Budget, Settings};
use montano_net::Model;
use rand::{Rng, RngExt, SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::{Label, TrainingGame};

/// Most games open with up to this many random moves.
const SHORT_OPENING: u32 = 10;
/// The rest open with up to this many, to cover the lopsided positions that a search meets.
const LONG_OPENING: u32 = 40;
const LONG_OPENING_SHARE: f64 = 0.1;
/// A move that is this many discs worse than another is played e times less often.
const TEMPERATURE: f32 = 1.0;
/// The share of searched positions in which any legal move is played.
const RANDOM_MOVE_SHARE: f64 = 0.02;

/// All that decides a game, apart from the model and the game's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Recipe {
    /// The seed of all the games.
    pub seed: u64,
    /// Simulations for each move.
    pub sims: u64,
    /// The empty squares from which the solver labels positions. Without it, it follows `sims`.
    pub exact: Option<u32>,
    /// The rules of the games.
    pub rules: Rules,
}

impl Recipe {
    /// Games of Othello.
    pub fn new(seed: u64, sims: u64) -> Self {
        Self { seed, sims, exact: None, rules: Rules::Othello }
    }

    pub(crate) fn agent(&self, model: &Arc<Model>) -> Agent {
        let mut settings = Settings::new(Budget::Sims(self.sims));
        settings.exact = self.exact;
        Agent::new(model.clone(), settings)
    }
}

pub(crate) fn game(agent: &mut Agent, recipe: Recipe, number: u64) -> TrainingGame {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(derive_seed(recipe.seed, number));
    agent.reset(rng.random());
    let longest = if rng.random_bool(LONG_OPENING_SHARE) { LONG_OPENING } else { SHORT_OPENING };
    let mut position = Position::start(recipe.rules);
    let search_from = position.empties() - rng.random_range(0..=longest);

    let mut record = TrainingGame::new(number, &position);
    while let Some(any) = position.legal_moves().choose(&mut rng) {
        let searched = any != Move::Pass && position.empties() <= search_from;
        let analysis = searched.then(|| agent.score_moves(&position));
        let played = match &analysis {
            Some(analysis) if analysis.score.is_exact() => sample(analysis, 0.1, &mut rng),
            Some(analysis) if !rng.random_bool(RANDOM_MOVE_SHARE) => {
                sample(analysis, TEMPERATURE, &mut rng)
            }
            _ => any,
        };
        match &analysis {
            Some(analysis) => record.push_analysed(played, analysis),
            None => record.push(played, Label::Unlabelled),
        }
        position = position.play_unchecked(Portable, played);
    }
    record
}

/// A move drawn from the softmax of the scores. The draw goes by square, so that it does not
/// depend on which of several equal moves the solver met first.
fn sample(analysis: &Analysis, temperature: f32, rng: &mut impl Rng) -> Move {
    let lot: u64 = rng.random();
    let noisy = analysis.moves.iter().map(|scored| {
        let bits = derive_seed(lot, scored.play.to_byte().into()) >> 41;
        let gumbel = -(-((bits as f32 + 0.5) / (1 << 23) as f32).ln()).ln();
        (scored.score.discs() + temperature * gumbel, scored.play)
    });
    noisy.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Move::Pass, |(_, play)| play)
}
