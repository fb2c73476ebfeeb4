//! A caller's [`Evaluator`] as the search's [`Network`].

use std::{
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    task::Poll,
};

use montano_core::{Board, SquareSet, kernel::Kernel};

use crate::{
    Evaluator, EvaluatorError, Prediction,
    network::{Logits, Network},
};

/// Where an agent's batches go. Once that has failed, it is not asked again.
pub(crate) struct External {
    state: Mutex<State>,
    has_failed: AtomicBool,
}

#[derive(Default)]
struct State {
    /// Without one, [`Searches`](crate::Searches) takes each board, and brings its answer.
    evaluator: Option<Box<dyn Evaluator + Send>>,
    asked: Option<Board>,
    answer: Option<Prediction>,
    failure: Option<EvaluatorError>,
}

impl External {
    pub fn new(evaluator: Option<Box<dyn Evaluator + Send>>) -> Self {
        Self {
            state: Mutex::new(State { evaluator, ..State::default() }),
            has_failed: false.into(),
        }
    }

    pub fn take_failure(&self) -> Option<EvaluatorError> {
        self.has_failed.store(false, Relaxed);
        self.state().failure.take()
    }

    /// The board that the search waits for.
    pub fn take_question(&self) -> Option<Board> {
        self.state().asked.take()
    }

    pub fn answer(&self, prediction: &Prediction) {
        self.state().answer = Some(*prediction);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Network for &External {
    const IS_BATCHED: bool = true;

    fn value(self, _: impl Kernel, _: Board) -> Option<f32> {
        None
    }

    fn logits(self, _: impl Kernel, _: Board, _: SquareSet, _: &mut Logits) -> Option<()> {
        None
    }

    fn poll_batch(self, boards: &[Board], legal: &[SquareSet], out: &mut [Prediction]) -> Poll<()> {
        let State { evaluator, asked, answer, failure } = &mut *self.state();
        if failure.is_some() {
            return Poll::Ready(());
        }
        let outcome = match (evaluator, answer.take()) {
            (Some(evaluator), _) => evaluator.evaluate(boards, out),
            (None, Some(answer)) => {
                out[0] = answer;
                Ok(())
            }
            (None, None) => {
                *asked = Some(boards[0]);
                return Poll::Pending;
            }
        };
        let check =
            |()| Ok(out.iter().zip(legal).try_for_each(|(each, &legal)| each.check(legal))?);
        if let Err(error) = outcome.and_then(check) {
            *failure = Some(error);
            self.has_failed.store(true, Relaxed);
            out.fill(Prediction::default());
        }
        Poll::Ready(())
    }

    fn has_failed(self) -> bool {
        self.has_failed.load(Relaxed)
    }
}
