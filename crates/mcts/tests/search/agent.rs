//! The agent's promises, none of which depends on a trained model.

use std::time::Duration;

use montano_core::{Game, Margin, Rules};
use montano_mcts::{Budget, Score};
use montano_solve::Solver;

use crate::support::{agent, exact_after, random_position, whole_game};

#[test]
fn a_seed_and_a_budget_decide_the_game() {
    for rules in [Rules::Othello, Rules::Classic, Rules::ClassicFreePlacement] {
        let first = whole_game(&mut agent(300, |settings| settings.seed = 7), rules);
        let mut used = agent(300, |settings| settings.seed = 8);
        assert!((0..8).any(|_| whole_game(&mut used, rules) != first));
        used.reset(7);
        assert_eq!(whole_game(&mut used, rules), first);
    }
}

#[test]
fn the_tree_alone_proves_small_endgames() {
    // The smallest memory makes the tree compact on the way, and threads race on it.
    for (threads, memory) in [(1, 64 << 20), (1, 0), (3, 0)] {
        let mut agent = agent(50_000_000, |settings| {
            (settings.exact, settings.threads, settings.memory) = (Some(0), threads, memory);
        });
        for (rules, seed) in [Rules::Othello, Rules::Classic].into_iter().cycle().zip(0..24) {
            let position = random_position(rules, 8, seed);
            let analysis = agent.analyze(&position);
            let exact = Solver::new(1 << 16).solve(&position).margin;
            assert_eq!(analysis.score, Score::Exact(exact), "{position}");
            assert_eq!(exact_after(&position, analysis.best().unwrap()), exact);
            for scored in analysis.moves.iter().filter(|scored| scored.score.is_exact()) {
                assert_eq!(scored.score, Score::Exact(exact_after(&position, scored.play)));
            }
        }
    }
}

#[test]
fn the_solver_scores_every_move_and_gives_the_whole_line() {
    let mut agent = agent(10, |settings| settings.exact = Some(12));
    for seed in 0..20 {
        let position = random_position(Rules::Othello, 12, seed);
        let analysis = agent.analyze(&position);
        assert_eq!(analysis.moves.len(), position.legal_moves().count());
        for scored in &analysis.moves {
            assert_eq!(scored.score, Score::Exact(exact_after(&position, scored.play)));
            assert!(scored.score.discs() <= analysis.score.discs());
        }
        let end = analysis.line.iter().fold(position, |at, &next| at.play(next).unwrap());
        assert_eq!(end.result_for(position.to_move()).map(Score::Exact), Some(analysis.score));
    }
}

#[test]
fn the_tree_is_kept_between_moves_and_only_new_simulations_count() {
    let mut agent = agent(5000, |_| {});
    let position = random_position(Rules::Othello, 40, 1);
    let first = agent.analyze(&position);
    let second = agent.analyze(&position.play(first.best().unwrap()).unwrap());
    let visits: u32 = second.moves.iter().map(|scored| scored.visits).sum();
    assert_eq!((first.sims, second.sims), (5000, 5000));
    assert!(visits >= 5000 + first.moves[0].visits - 1, "{visits} after {first:?}");
}

#[test]
fn a_tree_that_has_filled_its_index_is_kept_too() {
    for seed in 0..10 {
        let mut agent = agent(4000, |settings| settings.memory = 0);
        let position = random_position(Rules::Othello, 40, seed);
        let first = agent.score_moves(&position);
        agent.set_budget(Budget::Sims(0));
        let second = agent.score_moves(&position.play(first.best().unwrap()).unwrap());
        let visits: u32 = second.moves.iter().map(|scored| scored.visits).sum();
        assert!(visits >= first.moves[0].visits - 1, "{visits} after {first:?}");
    }
}

#[test]
fn no_estimate_is_above_that_of_the_chosen_move() {
    for seed in 0..50 {
        let analysis = agent(30, |_| {}).analyze(&random_position(Rules::Othello, 40, seed));
        assert!(analysis.moves.is_sorted_by(|a, b| a.score.discs() >= b.score.discs()));
    }
}

#[test]
fn a_search_past_its_memory_goes_on() {
    let position = random_position(Rules::Othello, 40, 2);
    for threads in [1, 2] {
        let mut agent =
            agent(200_000, |settings| (settings.memory, settings.threads) = (0, threads));
        let analysis = agent.analyze(&position);
        assert_eq!(analysis.sims, 200_000);
        assert!(analysis.line.iter().try_fold(position, |at, &next| at.play(next)).is_ok());
    }
}

#[test]
fn no_time_gives_a_legal_move_and_no_proof() {
    let position = random_position(Rules::Othello, 22, 3);
    for budget in [Budget::MoveTime(Duration::ZERO), Budget::Clock(Duration::ZERO)] {
        let mut agent = agent(0, |settings| (settings.budget, settings.exact) = (budget, Some(30)));
        let analysis = agent.analyze(&position);
        assert!(!analysis.score.is_exact());
        assert!(position.play(analysis.best().unwrap()).is_ok());
    }
}

#[test]
fn a_finished_game_has_a_score_and_no_move() {
    let position = Game::from_transcript(Rules::Othello, "d3c3b3d2e1d6d7e3f4").unwrap().position();
    let mut agent = agent(10, |_| {});
    assert_eq!(agent.choose(&position), None);
    assert_eq!(agent.analyze(&position).score, Score::Exact(-Margin::MAX));
}

#[test]
fn a_move_that_allows_a_wipe_out_is_seen_without_a_search() {
    let position = Game::from_transcript(Rules::Othello, "d3c3b3d2e1d6d7").unwrap().position();
    let analysis = agent(1, |_| {}).analyze(&position);
    let fatal = analysis.moves.last().unwrap();
    assert_eq!((fatal.play.to_string().as_str(), fatal.score), ("e3", Score::Exact(-Margin::MAX)));
}

#[test]
fn a_wipe_out_of_several_moves_is_avoided_and_shown_to_its_end() {
    let after = |moves| Game::from_transcript(Rules::Othello, moves).unwrap().position();
    let position = after("d3c3f5f6e6d6c4e3c5c6");
    let analysis = agent(1, |_| {}).analyze(&position);
    let (fatal, line) = (analysis.moves.last().unwrap(), analysis.lines.last().unwrap());
    assert_eq!((fatal.play.to_string().as_str(), fatal.score), ("f4", Score::Exact(-Margin::MAX)));
    let end = line.iter().fold(position, |at, &play| at.play(play).unwrap());
    assert_eq!((line.len(), end.result_for(position.to_move())), (4, Some(-Margin::MAX)));

    let attack = agent(1, |_| {}).choose(&after("d3c3f5f6e6d6c4e3c5c6f4"));
    assert_eq!(attack, Some(line[1]));
}

#[test]
fn an_agent_searches_inside_catch_unwind() {
    let mut agent = agent(50, |settings| settings.threads = 2);
    let game = std::panic::catch_unwind(move || whole_game(&mut agent, Rules::Othello));
    assert!(game.is_ok());
}
