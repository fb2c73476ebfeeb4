//! What decides a series of games.

use std::{ops::Range, sync::Arc};

use montano_core::{Rules, derive_seed};
use montano_mcts::{Agent, Budget, Settings};
use montano_net::Model;
use serde::{Deserialize, Serialize};

use crate::recipe::{Opening, Recipe, SelfPlay};

/// The seed, the search and the rules of some games. With a model and a recipe's `[selfplay]`,
/// they decide the game of each number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Series {
    /// The seed of all the games.
    pub seed: u64,
    /// Simulations for each move.
    pub sims: u64,
    /// The empty squares from which the solver labels positions. Without it, it follows `sims`.
    pub exact: Option<u32>,
    /// The rules of the games.
    pub rules: Rules,
}

impl Series {
    /// Games of Othello.
    pub fn new(seed: u64, sims: u64) -> Self {
        Self { seed, sims, exact: None, rules: Rules::Othello }
    }

    /// Games with the search that `recipe` gives, which has 32 simulations unless it says.
    pub fn by(recipe: &Recipe, seed: u64, rules: Rules) -> Self {
        let exact = recipe.selfplay.exact.map(|empties| empties as u32);
        Self { seed, sims: recipe.selfplay.sims.unwrap_or(32), exact, rules }
    }

    pub(crate) fn agent(&self, model: &Arc<Model>) -> Agent {
        Agent::new(model.clone(), self.settings())
    }

    pub(crate) fn settings(&self) -> Settings {
        let mut settings = Settings::new(Budget::Sims(self.sims));
        settings.exact = self.exact;
        settings
    }

    /// The opening of a game, if any are given. They take turns, from one that the seed picks.
    pub(crate) fn opening<'a>(&self, style: &'a SelfPlay, number: u64) -> Option<&'a Opening> {
        let turn = self.turn(number).checked_rem(style.openings.len() as u64)?;
        Some(&style.openings[turn as usize])
    }

    fn turn(&self, number: u64) -> u64 {
        (derive_seed(self.seed, u64::MAX) >> 1) + number
    }

    /// A style that gives the same games with these numbers, without the openings of others.
    pub fn narrowed(&self, style: &SelfPlay, numbers: Range<u64>) -> SelfPlay {
        let count = numbers.end - numbers.start;
        if style.openings.len() as u64 <= count {
            return style.clone();
        }
        let mut openings: Vec<_> =
            numbers.clone().filter_map(|number| self.opening(style, number).cloned()).collect();
        openings.rotate_right((self.turn(numbers.start) % count) as usize);
        SelfPlay { openings, ..*style }
    }

    /// A hash of the series and a network's fingerprint.
    pub(crate) fn id(&self, network: u32) -> u64 {
        let exact = self.exact.map_or(u64::MAX, u64::from);
        [self.sims, exact, self.rules as u64, network.into()]
            .into_iter()
            .fold(self.seed, derive_seed)
    }

    /// What the shards of these games are named after.
    pub(crate) fn name(&self, style: &SelfPlay, network: u32) -> u64 {
        let mut parts = Vec::new();
        // Shards from before there were styles keep their names, and so are not played again.
        if parts_of(style) != parts_of(&Recipe::of_version_1().selfplay) {
            parts.extend(parts_of(style));
        }
        parts.into_iter().fold(self.id(network), derive_seed) >> 16
    }
}

fn parts_of(style: &SelfPlay) -> Vec<u64> {
    let &SelfPlay {
        sims: _,
        exact: _,
        ref openings,
        opening_moves,
        long_openings,
        temperature,
        random_moves,
        greedy_games,
    } = style;
    let numbers = [long_openings, temperature, random_moves, greedy_games];
    let text = |opening: &Opening| opening.as_str().bytes().map(u64::from).fold(0, derive_seed);
    numbers
        .map(f64::to_bits)
        .into_iter()
        .chain([opening_moves])
        .chain(openings.iter().map(text))
        .collect()
}
