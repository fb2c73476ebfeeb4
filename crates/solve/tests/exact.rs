//! The solver against plain minimax, and against itself on several threads.

use std::{collections::HashSet, sync::Arc, time::Instant};

use montano_core::{Game, Margin, Position, Rules, kernel::Portable};
use montano_net::Model;
use montano_solve::{Limit, Solution, Solver};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

fn random_position(rules: Rules, empties: u32, seed: u64) -> Position {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let discs = Position::start(rules).empties() - empties;
    Game::chosen(rules, discs, |position| position.legal_moves().choose(&mut rng)).position()
}

fn minimax(position: &Position) -> Margin {
    let replies = position.legal_moves().map(|next| -minimax(&position.play(next).unwrap()));
    replies.max().unwrap_or_else(|| position.board().final_margin())
}

fn assert_line_ends_at_margin(position: &Position, solution: &Solution) {
    let end = solution.line.iter().fold(*position, |at, &next| at.play(next).unwrap());
    assert_eq!(end.result_for(position.to_move()), Some(solution.margin), "{position}");
}

#[test]
fn scores_are_those_of_minimax_under_every_rule_set() {
    // One small table for all, so that entries collide and outlive their positions.
    let solver = Solver::new(1 << 14).with_model(Arc::new(Model::untrained()));
    for (rules, deepest) in
        [(Rules::Othello, 11), (Rules::Classic, 11), (Rules::ClassicFreePlacement, 9)]
    {
        for (empties, seed) in (0..=deepest).cycle().zip(0..120) {
            let position = random_position(rules, empties, seed);
            let solution = solver.solve(&position);
            assert_eq!(solution.margin, minimax(&position), "{rules} {position}");
            assert_eq!(solver.leaf_margin(Portable, &position, 5.0), solution.margin);
            assert_line_ends_at_margin(&position, &solution);
        }
    }
}

#[test]
fn an_outcome_comes_with_a_move_that_keeps_it_and_takes_less_work() {
    let (mut outcomes, mut nodes) = (HashSet::new(), [0, 0]);
    for (rules, seed) in [Rules::Othello, Rules::Classic].into_iter().cycle().zip(0..200) {
        let position = random_position(rules, seed as u32 % 13, seed);
        let proof = Solver::new(1 << 14).prove_outcome(&position, Limit::NONE);
        let exact = Solver::new(1 << 14).prove(&position, 0.0, Limit::NONE);
        assert_eq!(proof.outcome(), Some(exact.lower.cmp(&Margin::DRAW)), "{position}");
        assert!((proof.lower..=proof.upper).contains(&exact.lower));
        assert_eq!(proof.best.is_none(), position.is_over());
        if let Some(best) = proof.best {
            let after = -Solver::new(1 << 14).solve(&position.play(best).unwrap()).margin;
            assert!(after >= proof.lower, "{position}");
        }
        outcomes.insert(proof.outcome());
        nodes = [nodes[0] + proof.nodes, nodes[1] + exact.nodes];
    }
    assert_eq!(outcomes.len(), 3);
    assert!(2 * nodes[0] < nodes[1], "{nodes:?}");
}

#[test]
fn threads_trials_and_move_order_change_no_score() {
    let plain = Solver::new(1 << 22);
    let team = Solver::new(1 << 18).with_model(Arc::new(Model::untrained())).with_threads(3);
    // From 18 empty squares, trials fill the table with what this model wrongly believes.
    for (empties, seed) in [16, 18].into_iter().cycle().zip(0..10) {
        let position = random_position(Rules::Othello, empties, seed);
        let solution = team.solve(&position);
        assert_eq!(solution.margin, plain.solve(&position).margin, "{position}");
        assert_line_ends_at_margin(&position, &solution);
    }
}

#[test]
fn a_lost_cause_still_has_a_line() {
    let position: Position = format!("OX-X{} X", "-".repeat(60)).parse().unwrap();
    let solution = Solver::new(1 << 16).solve(&position);
    assert_eq!(solution.margin, minimax(&position));
    assert_line_ends_at_margin(&position, &solution);
}

#[test]
fn a_deadline_gives_bounds_and_no_false_proof() {
    let position = random_position(Rules::Othello, 17, 3);
    let solver = Solver::new(1 << 22);
    let hurried = solver.prove(&position, 0.0, Limit::until(Instant::now()));
    assert_eq!(hurried.exact(), None);
    assert!((hurried.lower..=hurried.upper).contains(&solver.solve(&position).margin));
}
