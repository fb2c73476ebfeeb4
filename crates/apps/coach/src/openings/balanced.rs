use std::collections::HashSet;

use montano_core::{Game, Position, Rules};
use montano_mcts::{Agent, Analyst};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

/// The random lines drawn at a time.
const BATCH: usize = 64;
/// The search gives up after this many batches in a row without a find.
const MAX_EMPTY_BATCHES: u32 = 50;

/// What a list of balanced openings for matches should hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Balanced {
    /// The number of openings.
    pub count: usize,
    /// The moves in each.
    pub moves: usize,
    /// The most discs by which the search may favour a side.
    pub within: f32,
    /// The rules.
    pub rules: Rules,
    /// Decides the random moves.
    pub seed: u64,
}

impl Balanced {
    /// Openings of Othello, of eight moves and within two discs.
    pub fn new(count: usize) -> Self {
        Self { count, moves: 8, within: 2.0, rules: Rules::Othello, seed: 0 }
    }

    /// Random openings that the search finds even, with the mover's margin. No two end in the
    /// same position, in any orientation. There are fewer than `count` if no more can be found,
    /// or if `progress`, which gets the number so far, returns false.
    pub fn find(&self, analyst: &Analyst, progress: &dyn Fn(usize) -> bool) -> Vec<(Game, f32)> {
        let mut lines = self.lines();
        let (mut found, mut seen, mut fruitless) = (Vec::new(), HashSet::new(), 0);
        while found.len() < self.count && fruitless < MAX_EMPTY_BATCHES && progress(found.len()) {
            let drawn = lines.by_ref().take(BATCH);
            let fresh = |game: &Game| {
                !game.position().legal_squares().is_empty()
                    && seen.insert(game.position().canonical().0)
            };
            let games: Vec<Game> = drawn.filter(fresh).collect();
            let positions: Vec<Position> = games.iter().map(Game::position).collect();
            let scores = analyst
                .search(&positions, Agent::analyze)
                .into_iter()
                .map(|analysis| analysis.score.discs());
            let before = found.len();
            found.extend(
                games.into_iter().zip(scores).filter(|(_, score)| score.abs() <= self.within),
            );
            fruitless = if found.len() > before { 0 } else { fruitless + 1 };
        }
        found.truncate(self.count);
        found
    }

    /// Random lines without end, balanced or not.
    pub fn lines(&self) -> impl Iterator<Item = Game> + use<> {
        let (rules, moves) = (self.rules, self.moves as u32);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        std::iter::repeat_with(move || {
            Game::chosen(rules, moves, |position| position.legal_moves().choose(&mut rng))
        })
    }
}
