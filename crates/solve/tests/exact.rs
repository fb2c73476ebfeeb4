//! The solver against plain minimax, and against itself on several threads.

use std::{cell::RefCell, collections::HashSet, sync::Arc, time::Instant};

use montano_core::{Game, Margin, Position, Rules, kernel::Portable};
use montano_net::Model;
use montano_solve::{Limit, Solution, Solver};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

/// The same cases in every run.
fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Positions of games with so many empty squares, unless the game ends sooner.
fn any_position(
    rules: Rules,
    empties: impl Strategy<Value = u32>,
) -> impl Strategy<Value = Position> {
    (empties, vec(any::<Index>(), 65)).prop_map(move |(empties, picks)| {
        let pick = |position: &Position| {
            let moves: Vec<_> = position.legal_moves().collect();
            (!moves.is_empty()).then(|| *picks[position.empties() as usize].get(&moves))
        };
        Game::chosen(rules, Position::start(rules).empties() - empties, pick).position()
    })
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
        [(Rules::Othello, 11_u32), (Rules::Classic, 11), (Rules::ClassicFreePlacement, 9)]
    {
        proptest!(cases(120), |(position in any_position(rules, 0..=deepest))| {
            let solution = solver.solve(&position);
            assert_eq!(solution.margin, minimax(&position), "{rules} {position}");
            assert_eq!(solver.leaf_margin(Portable, &position, 5.0), solution.margin);
            assert_line_ends_at_margin(&position, &solution);
        });
    }
}

#[test]
fn an_outcome_comes_with_a_move_that_keeps_it_and_takes_less_work() {
    let seen = RefCell::new((HashSet::new(), [0, 0]));
    let [othello, classic] =
        [Rules::Othello, Rules::Classic].map(|rules| any_position(rules, 0..13_u32));
    proptest!(cases(200), |(position in othello.prop_union(classic))| {
        let proof = Solver::new(1 << 14).prove_outcome(&position, &Limit::NONE);
        let exact = Solver::new(1 << 14).prove(&position, 0.0, &Limit::NONE);
        assert_eq!(proof.outcome(), Some(exact.lower.cmp(&Margin::DRAW)), "{position}");
        assert!((proof.lower..=proof.upper).contains(&exact.lower));
        assert_eq!(proof.best.is_none(), position.is_over());
        if let Some(best) = proof.best {
            let after = -Solver::new(1 << 14).solve(&position.play(best).unwrap()).margin;
            assert!(after >= proof.lower, "{position}");
        }
        let (outcomes, nodes) = &mut *seen.borrow_mut();
        outcomes.insert(proof.outcome());
        *nodes = [nodes[0] + proof.nodes, nodes[1] + exact.nodes];
    });
    let (outcomes, nodes) = seen.into_inner();
    assert_eq!(outcomes.len(), 3);
    assert!(2 * nodes[0] < nodes[1], "{nodes:?}");
}

#[test]
fn threads_selective_searches_and_move_order_change_no_score() {
    let plain = Solver::new(1 << 22);
    let shared = Solver::new(1 << 18).with_model(Arc::new(Model::untrained())).with_threads(3);
    // From 18 empty squares, selective searches fill the table with what this model wrongly believes.
    for empties in [16, 18] {
        proptest!(cases(5), |(position in any_position(Rules::Othello, Just(empties)))| {
            let solution = shared.solve(&position);
            assert_eq!(solution.margin, plain.solve(&position).margin, "{position}");
            assert_line_ends_at_margin(&position, &solution);
        });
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
    proptest!(cases(1), |(position in any_position(Rules::Othello, Just(17)))| {
        let solver = Solver::new(1 << 22);
        let hurried = solver.prove(&position, 0.0, &Limit::until(Instant::now()));
        assert_eq!(hurried.exact(), None);
        assert!((hurried.lower..=hurried.upper).contains(&solver.solve(&position).margin));
    });
}
