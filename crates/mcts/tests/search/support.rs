use std::sync::{Arc, LazyLock};

use montano_core::{Game, Margin, Move, Position, Rules};
use montano_mcts::{Agent, Budget, Settings};
use montano_net::Model;
use montano_solve::Solver;
use rand::{SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

pub fn agent(sims: u64, change: impl FnOnce(&mut Settings)) -> Agent {
    static MODEL: LazyLock<Arc<Model>> = LazyLock::new(|| Arc::new(Model::untrained()));
    let mut settings = Settings::new(Budget::Sims(sims));
    change(&mut settings);
    Agent::new(MODEL.clone(), settings)
}

pub fn random_position(rules: Rules, empties: u32, seed: u64) -> Position {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let discs = Position::start(rules).empties() - empties;
    Game::chosen(rules, discs, |position| position.legal_moves().choose(&mut rng)).position()
}

pub fn exact_after(position: &Position, play: Move) -> Margin {
    -Solver::new(1 << 16).solve(&position.play(play).unwrap()).margin
}

pub fn whole_game(agent: &mut Agent, rules: Rules) -> Game {
    let mut game = Game::new(rules);
    while let Some(next) = agent.choose(&game.position()) {
        game.play(next).unwrap();
    }
    game
}
