//! What an analysis shows.

use std::ops::ControlFlow;

use montano_core::{Position, Rules, Symmetry};
use montano_mcts::{Agent, Analysis, Budget, Score, Settings};

use crate::support::{agent, exact_after, random_position};

fn check_lines(position: &Position, analysis: &Analysis) {
    assert_eq!(analysis.lines.len(), position.legal_moves().count());
    assert_eq!(analysis.line, analysis.lines[0]);
    for (scored, line) in analysis.moves.iter().zip(&analysis.lines) {
        assert_eq!(line[0], scored.play);
        line.iter().try_fold(*position, |at, &next| at.play(next)).unwrap();
    }
}

#[test]
fn mirror_images_have_one_analysis() {
    for (empties, seed) in [(44, 1), (30, 2), (13, 3)] {
        let position = random_position(Rules::Othello, empties, seed);
        let first = agent(2000, |_| {}).analyze(&position);
        for turn in Symmetry::ALL {
            let turned = agent(2000, |_| {}).analyze(&position.transformed(turn));
            check_lines(&position.transformed(turn), &turned);
            for (one, other) in first.moves.iter().zip(&turned.moves) {
                assert_eq!((one.play.transformed(turn), one.score), (other.play, other.score));
            }
        }
    }
}

#[test]
fn the_four_first_moves_have_one_score() {
    let (position, agent) = (Position::default(), &mut agent(3000, |_| {}));
    let analysis = agent.analyze(&position);
    check_lines(&position, &analysis);
    for analysis in [analysis, agent.assess(&position), agent.score_moves(&position)] {
        assert!(analysis.moves.iter().all(|scored| scored.score == analysis.score));
    }
}

#[test]
fn every_move_gets_a_share_of_the_search() {
    for seed in 0..10 {
        let analysis = agent(20_000, |_| {}).analyze(&random_position(Rules::Othello, 40, seed));
        assert!(analysis.moves.iter().all(|scored| scored.visits >= 70), "{analysis:?}");
    }
}

#[test]
fn updates_deepen_and_do_not_change_the_result() {
    for (empties, sims) in [(40, 20_000), (15, 3000)] {
        let (position, mut updates) = (random_position(Rules::Othello, empties, 4), Vec::new());
        let last = agent(sims, |_| {}).analyze_with(&position, |update| {
            check_lines(&position, update);
            updates.push((update.sims, update.moves.iter().filter(|m| m.score.is_exact()).count()));
            ControlFlow::Continue(())
        });
        assert!(
            updates.len() >= 4 && updates.is_sorted() && updates[0] < updates[3],
            "{updates:?}"
        );
        assert_eq!(last, agent(sims, |_| {}).analyze(&position));
    }
}

#[test]
fn a_search_without_a_budget_ends_when_it_is_told_to_or_has_solved_every_move() {
    let mut agent = agent(0, |settings| settings.budget = Budget::Unlimited);
    let enough = |update: &Analysis| match update.sims {
        ..30_000 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    let sims = agent.analyze_with(&random_position(Rules::Othello, 40, 5), enough).sims;
    assert!((30_000..100_000).contains(&sims));

    let position = random_position(Rules::Othello, 16, 6);
    let analysis = agent.analyze(&position);
    check_lines(&position, &analysis);
    for (scored, line) in analysis.moves.iter().zip(&analysis.lines) {
        assert_eq!(scored.score, Score::Exact(exact_after(&position, scored.play)));
        let end = line.iter().fold(position, |at, &next| at.play(next).unwrap());
        assert_eq!(end.result_for(position.to_move()).map(Score::Exact), Some(scored.score));
    }
}

#[test]
fn steps_in_a_position_go_on_after_steps_in_another() {
    let [first, other] = [7, 8].map(|seed| random_position(Rules::Othello, 45, seed));
    let mut agent = agent(5000, |_| {});
    let mut visits = |position| {
        agent.deepen(position).analysis.moves.iter().map(|each| each.visits).sum::<u32>()
    };
    let before = (0..4).map(|_| visits(&first)).last().unwrap();
    for _ in 0..40 {
        visits(&other);
    }
    assert!(visits(&first) > before);
}

#[test]
fn selective_solves_stand_only_for_a_model_that_is_good_enough() {
    let position = random_position(Rules::Othello, 24, 9);
    let settings = Settings::new(Budget::Sims(200_000));
    let trained = Agent::new(montano_model::builtin(), settings).analyze(&position);
    assert!(trained.confidence().is_some() && !trained.score.is_exact(), "{trained:?}");
    let untrained = agent(200_000, |_| {}).analyze(&position);
    assert!(untrained.confidence().is_none() && untrained.error() > 2.0 * trained.error());
}
