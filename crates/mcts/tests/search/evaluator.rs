//! A network that the caller supplies.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering::Relaxed},
    mpsc::channel,
};

use montano_core::{Board, Color, Position, Rules};
use montano_mcts::{
    Analysis, BatchHandle, Budget, Evaluator, EvaluatorError, NotFinite, Prediction, in_batches,
};
use montano_net::Model;

use crate::support::{agent, random_position};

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
        assert_eq!(external.score_moves(&position), agent(60, |_| {}).score_moves(&position));
        assert!(external.take_failure().is_none());
        assert!(batches.lock().unwrap().len() <= 61 + position.legal_moves().count());
    }
}

#[test]
fn searches_in_batches_give_what_they_give_alone() {
    let positions: Vec<_> = (0..12).map(|seed| random_position(Rules::Othello, 40, seed)).collect();
    let mut results: Vec<Option<Analysis>> = vec![None; positions.len()];
    let tasks = positions.iter().zip(&mut results).map(|(position, result)| {
        move |handle: BatchHandle| {
            let mut agent = agent(50, |_| {});
            agent.set_evaluator(handle);
            *result = Some(agent.score_moves(position));
        }
    });
    let (batches, stop) = (Arc::default(), AtomicBool::new(false));
    in_batches(&mut outside(Arc::clone(&batches)), tasks, &stop, || true).unwrap();
    assert!(!stop.into_inner());
    assert_eq!(batches.lock().unwrap()[..40], [12; 40]);
    for (position, result) in positions.iter().zip(results) {
        assert_eq!(result.unwrap(), agent(50, |_| {}).score_moves(position));
    }
}

#[test]
fn a_failure_or_the_callers_word_ends_every_task() {
    for fails in [true, false] {
        let stop = Arc::new(AtomicBool::new(false));
        let tasks = [None, Some(64)].map(|exact| {
            let stop = stop.clone();
            move |handle: BatchHandle| {
                let endless = agent(0, |settings| {
                    (settings.budget, settings.exact) = (Budget::Unlimited, exact);
                });
                let mut agent = endless.with_interrupter(stop);
                agent.set_evaluator(handle);
                agent.analyze(&Position::default());
            }
        });
        let (mut calls, mut polls) = (0, 0);
        let mut evaluator = With(|_: &[Board], _: &mut [Prediction]| {
            calls += 1;
            if fails && calls == 5 { Err("out of memory".into()) } else { Ok(()) }
        });
        let outcome = in_batches(&mut evaluator, tasks, &stop, || {
            polls += 1;
            fails || polls < 5
        });
        assert_eq!(
            outcome.err().map(|error| error.to_string()),
            fails.then(|| "out of memory".into())
        );
        assert!(stop.load(Relaxed));
    }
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
