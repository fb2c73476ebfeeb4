//! A shard's positions with the targets that training gives them, for other frameworks.

use montano_core::{Board, SquareSet};
use montano_net::shape::SQUARES;
use montano_recipe::Recipe;
use montano_selfplay::Shard;

use crate::{
    objective::Objective,
    sample::{is_held_out, samples},
};

/// Each list has an entry for each position to learn from, in the order of play.
#[derive(Default)]
pub struct Examples {
    /// The discs, as the mover sees them.
    pub boards: Vec<Board>,
    /// The legal squares.
    pub legal: Vec<SquareSet>,
    /// The policy's target, with 64 shares for each position.
    pub policies: Vec<f32>,
    /// The value's target, in discs.
    pub values: Vec<f32>,
    /// The mover's margin at the end of the game.
    pub results: Vec<f32>,
    /// The number of the game.
    pub games: Vec<u64>,
    /// Whether training keeps the game to measure the loss on.
    pub held_out: Vec<bool>,
}

impl Examples {
    /// The examples of every game of a shard.
    pub fn of(shard: &Shard) -> Self {
        let (mut examples, mut all, mut plies) = (Self::default(), Vec::new(), Vec::new());
        let recipe = Recipe::default();
        for game in shard.games() {
            let first = all.len();
            samples(game, &recipe.targets, &mut plies, |sample, result| {
                all.push(sample);
                examples.results.push(result);
            });
            all[first..].reverse();
            examples.results[first..].reverse();
            examples.games.resize(all.len(), game.number());
            examples.held_out.resize(all.len(), is_held_out(game));
        }
        let objective = Objective::new(&recipe);
        examples.policies = vec![0.0; all.len() * SQUARES];
        for (sample, policy) in all.iter().zip(examples.policies.chunks_exact_mut(SQUARES)) {
            objective.policy_target(sample).into_iter().for_each(|(at, share)| policy[at] = share);
            examples.values.push(sample.value);
        }
        (examples.boards, examples.legal) = all.iter().map(|one| (one.board, one.legal)).unzip();
        examples
    }
}
