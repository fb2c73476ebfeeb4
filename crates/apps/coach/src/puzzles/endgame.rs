//! Making up endgames in which the result hangs on the next move.

use montano_core::{Game, Position, Rules};
use montano_mcts::{Agent, Budget, Settings};
use montano_solve::Solver;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Puzzle;

/// Enough for games that look played, and few enough to play one in milliseconds.
const SIMS: u64 = 32;
/// The most discs by which chance counts against a move, so that games differ.
const NOISE: f32 = 4.0;
const SOLVER_MEMORY: usize = 1 << 20;

/// The settings of an agent for [`endgame`].
pub fn endgame_settings() -> Settings {
    Settings::new(Budget::Sims(SIMS))
}

/// Plays a close game of Othello until `empties` squares are left. It is returned if the mover
/// can then win or draw, at most a third of the moves are right, and every other spoils the result.
pub fn endgame(agent: &mut Agent, empties: u32, seed: u64) -> Option<Game> {
    agent.reset(seed);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let closest = |position: &Position| {
        let moves = agent.analyze(position).moves.into_iter();
        let moves =
            moves.map(|each| (each.play, each.score.discs().abs() + rng.random_range(0.0..NOISE)));
        moves.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(play, _)| play)
    };
    let game = Game::chosen(Rules::Othello, Position::default().empties() - empties, closest);
    let solver = Solver::new(SOLVER_MEMORY).with_model(agent.shared_model());
    Puzzle::solved(&game.position(), &solver)
        .is_some_and(|puzzle| is_sharp(&puzzle))
        .then_some(game)
}

fn is_sharp(puzzle: &Puzzle) -> bool {
    let (right, moves) = (puzzle.answers().count(), puzzle.moves());
    let outcome = |index: usize| (moves[index].score.discs() as i32).signum();
    3 * right <= moves.len() && outcome(0) >= 0 && outcome(right) < outcome(0)
}
