//! Measures the errors that selective searches and their stated confidence rest on, and prints the
//! constants for `crates/solve/src/fitted.rs` and `crates/mcts/src/root_moves.rs`.
//!
//! `calibrate FILE...` reads solved positions as OBF. `calibrate --make EMPTIES COUNT` prints such a file.

use std::{env, error::Error, fs};

use montano_core::{Game, Position, Rules, derive_seed};
use montano_mcts::{Agent, Budget, Settings};
use montano_solve::{Limit, Selectivity, Solver, reference_error};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

type Solved = (Position, f32);

fn main() -> Result<(), Box<dyn Error>> {
    let mut solver = Solver::new(128 << 20).with_model(montano_model::builtin());
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [flag, empties, count] = &arguments[..]
        && flag == "--make"
    {
        for position in hard_positions(empties.parse()?).take(count.parse()?) {
            let solution = solver.solve(&position);
            println!("{position}; {}:{};", solution.line[0], solution.margin);
        }
        return Ok(());
    }
    let mut solved = Vec::new();
    for path in arguments {
        for line in fs::read_to_string(path)?.lines() {
            let [position, _, score, ..] = line.split([';', ':']).collect::<Vec<_>>()[..] else {
                return Err(format!("no score in {line}").into());
            };
            solved.push((position.parse()?, score.parse()?));
        }
    }
    println!("DEVIATION = {:.3?}", deviation(&mut solver, &solved));
    levels(&mut solver, &solved);
    println!("REFERENCE_ERROR = {:.2}", reference_error(&montano_model::builtin()));
    println!("TREE_ERROR = {:.2?}", tree_error(&solved));
    Ok(())
}

fn tree(sims: u64) -> Agent {
    let mut settings = Settings::new(Budget::Sims(sims));
    settings.exact = Some(0);
    Agent::new(montano_model::builtin(), settings)
}

/// Positions of imperfect games in which a short search and a long one disagree.
fn hard_positions(empties: u32) -> impl Iterator<Item = Position> {
    let [mut player, mut short, mut long] = [20, 300, 30_000].map(tree);
    (0..).filter_map(move |number| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(derive_seed(empties.into(), number));
        let game = Game::chosen(Rules::Othello, 60 - empties, |at| {
            match at.empties() > 54 || rng.random_bool(0.08) {
                true => at.legal_moves().choose(&mut rng),
                false => player.choose(at),
            }
        });
        let (position, quick) = (game.position(), short.assess(&game.position()));
        if position.legal_squares().len() < 5 || quick.score.discs().abs() > 24.0 {
            return None;
        }
        let slow = long.assess(&position);
        let gap = (quick.score.discs() - slow.score.discs()).abs();
        (quick.best() != slow.best() || gap > 3.0).then_some(position)
    })
}

/// Fits the shallow search's error on positions like those that a solve visits: one side plays
/// well, and the other tries anything.
fn deviation(solver: &mut Solver, solved: &[Solved]) -> [f32; 3] {
    let (mut rng, mut player, mut rows) =
        (Xoshiro256PlusPlus::seed_from_u64(0), tree(100), Vec::new());
    for &(root, _) in solved {
        let mut at = root;
        while at.empties() > 11 && !at.is_over() {
            let is_wild = at.to_move() == root.to_move() && rng.random_bool(0.5);
            let play = if is_wild { at.legal_moves().choose(&mut rng) } else { player.choose(&at) };
            at = at.play(play.expect("the game goes on")).expect("the move is legal");
            if at.empties() > 20 {
                continue;
            }
            let exact = f32::from(solver.solve(&at).margin);
            solver.clear();
            for plies in 0..=(at.empties() - 9) as u8 / 2 {
                let error =
                    solver.shallow_value(at.board(), plies).expect("it has a model") - exact;
                // A normal error's mean size is 0.8 of its deviation.
                rows.push(([1.0, at.empties() as f32, f32::from(plies).sqrt()], error.abs() / 0.8));
            }
        }
    }
    least_squares(&rows)
}

fn levels(solver: &mut Solver, solved: &[Solved]) {
    let (mut right, mut errors) = ([0.0; Selectivity::ALL.len()], [0.0; Selectivity::ALL.len()]);
    for (position, exact) in solved {
        solver.clear();
        let mut guess = (montano_model::builtin().evaluate(position).margin, None);
        for (index, level) in Selectivity::ALL.into_iter().enumerate() {
            let found = solver.estimate(position, guess, level, &Limit::NONE);
            guess = (found.lower.into(), found.best);
            right[index] += 100.0 * f32::from(guess.0 == *exact) / solved.len() as f32;
            errors[index] += (guess.0 - exact).abs() / solved.len() as f32;
        }
    }
    // The lower end of the 95% interval, so that chance does not make the promise too high.
    let right =
        right.map(|share| share - 1.96 * (share * (100.0 - share) / solved.len() as f32).sqrt());
    println!("RIGHT = {right:.0?}\nMEAN_ERROR = {errors:.2?}");
}

fn tree_error(solved: &[Solved]) -> [f32; 2] {
    let mut rows = Vec::new();
    for mut agent in [1, 100, 3000, 100_000].map(tree) {
        for (position, exact) in solved {
            agent.reset(0);
            let found = agent.assess(position);
            let visits = found.moves[0].visits.max(1) as f32;
            rows.push(([1.0, visits.log10()], (found.score.discs() - exact).abs()));
        }
    }
    least_squares(&rows)
}

/// The coefficients of a linear fit, by Gauss-Jordan elimination of the normal equations.
fn least_squares<const N: usize>(rows: &[([f32; N], f32)]) -> [f32; N] {
    let sum = |term: &dyn Fn([f32; N], f32) -> f32| {
        rows.iter().map(|&(x, y)| f64::from(term(x, y))).sum::<f64>()
    };
    let mut equations: [([f64; N], f64); N] = std::array::from_fn(|i| {
        (std::array::from_fn(|j| sum(&|x, _| x[i] * x[j])), sum(&|x, y| x[i] * y))
    });
    for pivot in 0..N {
        let (left, right) = equations[pivot];
        for (_, other) in equations.iter_mut().enumerate().filter(|(index, _)| *index != pivot) {
            let factor = other.0[pivot] / left[pivot];
            *other =
                (std::array::from_fn(|j| other.0[j] - factor * left[j]), other.1 - factor * right);
        }
    }
    std::array::from_fn(|i| (equations[i].1 / equations[i].0[i]) as f32)
}
