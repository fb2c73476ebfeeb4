//! A network that the caller supplies.

use std::sync::{Arc, Mutex, mpsc::channel};

use montano_core::{Board, Color, Position, Rules};
use montano_mcts::{
    Analysis, Budget, Evaluator, EvaluatorError, NotFinite, Prediction, Score, Searches, Settings,
    Task,
};
use montano_net::Model;

use crate::support::{agent, exact_after, random_position};

struct With<F>(F);

impl<F: FnMut(&[Board], &mut [Prediction]) -> Result<(), EvaluatorError>> Evaluator for With<F> {
    fn evaluate(&mut self, boards: &[Board], out: &mut [Prediction]) -> Result<(), EvaluatorError> {
        self.0(boards, out)
    }
}

/// The network that [`agent`] has, from the outside. It keeps the size of each batch.
fn outside(batches: Arc<Mutex<Vec<usize>>>) -> impl Evaluator + Send {
    let model = Model::untrained();
    With(move |boards: &[Board], predictions: &mut [Prediction]| {
        batches.lock().unwrap().push(boards.len());
        for (&board, prediction) in boards.iter().zip(predictions) {
            let squares =
                Position::from_discs(board.mover, board.opponent, Color::Black)?.legal_squares();
            assert!(!squares.is_empty());
            montano_core::with_kernel!(|kernel| {
                let activations = model.activate(kernel, board);
                *prediction =
                    Prediction { value: activations.margin(kernel), logits: [f32::NAN; 65] };
                for square in squares {
                    prediction.logits[square.index()] = activations.logit(kernel, square);
                }
            });
        }
        Ok(())
    })
}

#[test]
fn the_model_from_outside_gives_the_same_search_and_is_asked_once_a_leaf() {
    for (empties, seed) in [(50, 1), (35, 2), (24, 3), (9, 4)] {
        let (position, batches) = (random_position(Rules::Othello, empties, seed), Arc::default());
        let mut external = agent(60, |_| {});
        external.set_evaluator(outside(Arc::clone(&batches)));
        let mut without_bursts = agent(60, |settings| settings.tuning.set("burst", 0.0).unwrap());
        assert_eq!(external.score_moves(&position), without_bursts.score_moves(&position));
        assert!(external.take_failure().is_none());
        assert!(batches.lock().unwrap().len() <= 61 + position.legal_moves().count());
    }
}

struct One(Position, Option<Analysis>);

impl Task for One {
    const SCORES_EVERY_MOVE: bool = true;

    fn seed(&self) -> u64 {
        0
    }

    fn next_position(&mut self) -> Option<Position> {
        self.1.is_none().then_some(self.0)
    }

    fn take(&mut self, analysis: Analysis) {
        self.1 = Some(analysis);
    }
}

fn twelve_searches() -> Searches<'static, One> {
    let mut searches =
        Searches::new(Model::untrained().into(), Settings::new(Budget::Sims(50)), Arc::default());
    (0..12).for_each(|seed| {
        searches.push(One(random_position(Rules::Othello, 40, seed), None)).unwrap()
    });
    searches
}

#[test]
fn searches_in_batches_give_what_they_give_alone() {
    let (batches, mut searches, mut finished) = (Arc::default(), twelve_searches(), Vec::new());
    let mut evaluator = outside(Arc::clone(&batches));
    while !searches.is_empty() {
        finished.extend(searches.step(&mut evaluator).unwrap());
    }
    assert_eq!((&batches.lock().unwrap()[..40], finished.len()), (&[12; 40][..], 12));
    for One(position, result) in finished {
        let mut alone = agent(50, |_| {});
        alone.set_evaluator(outside(Arc::default()));
        assert_eq!(result.unwrap(), alone.score_moves(&position));
    }
}

#[test]
fn a_failure_ends_the_searches_with_its_cause() {
    for (fails, cause) in [(true, "out of memory"), (false, "NaN as a value")] {
        let (mut searches, mut calls) = (twelve_searches(), 0);
        let mut evaluator = With(|_: &[Board], out: &mut [Prediction]| {
            calls += 1;
            out[7].value = if calls == 5 { f32::NAN } else { 0.0 };
            if fails && calls == 5 { Err("out of memory".into()) } else { Ok(()) }
        });
        let error = (0..10).find_map(|_| searches.step(&mut evaluator).err()).unwrap();
        assert!(error.to_string().contains(cause) && calls == 5, "{error}");
    }
}

#[test]
fn one_tree_fills_batches_and_counts_each_simulation_once() {
    for is_analysis in [false, true] {
        let (position, batches) = (random_position(Rules::Othello, 40, 6), Arc::default());
        let mut agent = agent(3000, |settings| settings.batch = 64);
        agent.set_evaluator(outside(Arc::clone(&batches)));
        let found = if is_analysis { agent.analyze(&position) } else { agent.assess(&position) };
        let visits: u32 = found.moves.iter().map(|each| each.visits).sum();
        assert_eq!((found.sims, visits as usize), (3000, 3000 + found.moves.len()));
        let batches = batches.lock().unwrap();
        assert!(batches.iter().max() == Some(&64) && batches.len() < 80, "{batches:?}");
    }
}

#[test]
fn batches_prove_the_true_score_also_past_the_memory() {
    for (rules, seed) in [Rules::Othello, Rules::Classic].into_iter().cycle().zip(0..6) {
        let position = random_position(rules, 9, seed);
        let mut agent = agent(400_000, |settings| {
            (settings.batch, settings.exact, settings.memory) = (32, Some(0), 0)
        });
        agent.set_evaluator(With(|_: &[Board], _: &mut [Prediction]| Ok(())));
        for each in agent.analyze(&position).moves {
            assert_eq!(each.score, Score::Exact(exact_after(&position, each.play)));
        }
    }
}

#[test]
fn a_search_for_the_move_alone_evaluates_only_what_it_tries() {
    let (position, batches) = (random_position(Rules::Othello, 40, 7), Arc::default());
    let mut agent = agent(4, |settings| settings.move_only = true);
    agent.set_evaluator(outside(Arc::clone(&batches)));
    assert!(agent.choose(&position).is_some() && position.legal_moves().count() > 5);
    assert_eq!(batches.lock().unwrap().len(), 5);
    assert!(agent.analyze(&position).moves.iter().all(|each| each.visits > 0));
}

#[test]
fn a_number_that_is_not_finite_ends_the_search_and_is_named() {
    let wrong = [(f32::INFINITY, 0.0), (0.0, f32::NEG_INFINITY)];
    for (value, logit) in wrong {
        let mut agent = agent(0, |settings| settings.budget = Budget::Unlimited);
        agent.set_evaluator(With(move |_: &[Board], predictions: &mut [Prediction]| {
            predictions.fill(Prediction { value, logits: [logit; 65] });
            Ok(())
        }));
        agent.analyze(&Position::default());
        let failure = agent.take_failure().unwrap();
        assert_eq!(matches!(failure.downcast_ref().unwrap(), NotFinite::Value(_)), value != 0.0);
        assert!(agent.take_failure().is_none());
    }
}

#[test]
fn what_was_pondered_serves_the_next_search() {
    let position = random_position(Rules::Othello, 40, 3);
    let (mut agent, (sender, leaves)) = (agent(1000, |settings| settings.ponder = true), channel());
    agent.set_evaluator(With(move |_: &[Board], _: &mut [Prediction]| Ok(sender.send(())?)));
    assert_eq!(agent.ponder_while(&position, || leaves.iter().take(2000).count()), 2000);
    let next = agent.assess(&position);
    assert_eq!(next.sims, 1000);
    assert!(next.moves.iter().map(|scored| scored.visits).sum::<u32>() > 2900);
}
