//! Many searches at once, whose leaves an evaluator gets as one batch.
//!
//! Each search is the ordinary one, on a thread of its own, which sleeps at a leaf until the batch
//! is answered.

use std::{
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{SyncSender, sync_channel},
    },
    thread,
    time::Duration,
};

use montano_core::Board;
use scopeguard::defer;

use crate::{Evaluator, EvaluatorError, Prediction};

/// How often the caller is asked whether to go on while the tasks work.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Default)]
struct Queue {
    state: Mutex<State>,
    all_wait: Condvar,
}

#[derive(Default)]
struct State {
    leaves: Vec<(Board, SyncSender<Prediction>)>,
    /// The tasks that have not ended.
    tasks: usize,
    is_closed: bool,
}

impl Queue {
    fn change<R>(&self, change: impl FnOnce(&mut State) -> R) -> R {
        let mut state = self.lock();
        let result = change(&mut state);
        if state.leaves.len() >= state.tasks {
            self.all_wait.notify_one();
        }
        result
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Answers batches until the tasks have ended, or `should_continue` returns false.
    fn serve(
        &self,
        evaluator: &mut dyn Evaluator,
        mut should_continue: impl FnMut() -> bool,
    ) -> Result<(), EvaluatorError> {
        while should_continue() {
            let is_early = |state: &mut State| state.leaves.len() < state.tasks;
            let waited = self.all_wait.wait_timeout_while(self.lock(), POLL_INTERVAL, is_early);
            let (mut state, waited) = waited.unwrap_or_else(PoisonError::into_inner);
            if state.tasks == 0 {
                break;
            }
            if waited.timed_out() {
                continue;
            }
            // A network's last bits can depend on a board's place, which threads must not decide.
            state.leaves.sort_unstable_by_key(|&(board, _)| board);
            let boards: Vec<Board> = state.leaves.iter().map(|&(board, _)| board).collect();
            drop(state);
            let mut predictions = vec![Prediction::default(); boards.len()];
            evaluator.evaluate(&boards, &mut predictions)?;
            let leaves = std::mem::take(&mut self.lock().leaves);
            for ((_, task), prediction) in leaves.into_iter().zip(predictions) {
                task.send(prediction).expect("a task waits for its answer");
            }
        }
        Ok(())
    }
}

/// A task's way to the evaluator of [`in_batches`]. It fails once that call is ending.
pub struct BatchHandle(Arc<Queue>);

impl Evaluator for BatchHandle {
    fn evaluate(
        &mut self,
        boards: &[Board],
        predictions: &mut [Prediction],
    ) -> Result<(), EvaluatorError> {
        for (&board, prediction) in boards.iter().zip(predictions) {
            let (sender, answer) = sync_channel(1);
            self.0
                .change(|state| state.leaves.extend((!state.is_closed).then_some((board, sender))));
            *prediction = answer.recv().map_err(|_| "the batches have ended")?;
        }
        Ok(())
    }
}

/// Runs each task on a thread of its own. Whenever all that have not ended wait for their
/// [`BatchHandle`], `evaluator` gets their boards as one batch, on the calling thread.
///
/// `should_continue` is asked after each batch, and every 50 ms between them. If it returns false or the evaluator
/// fails, `stop` is set and every handle fails. Give the tasks' agents that flag as their
/// [interrupter](crate::Agent::with_interrupter), so that a long solve ends too.
///
/// # Errors
/// The evaluator's, or the system's if it cannot start so many threads.
pub fn in_batches<T: FnOnce(BatchHandle) + Send>(
    evaluator: &mut dyn Evaluator,
    tasks: impl IntoIterator<Item = T>,
    stop: &AtomicBool,
    should_continue: impl FnMut() -> bool,
) -> Result<(), EvaluatorError> {
    let queue = &Arc::new(Queue::default());
    thread::scope(|scope| {
        defer! {
            let mut state = queue.lock();
            stop.fetch_or(state.tasks > 0, Relaxed);
            state.is_closed = true;
            state.leaves.clear();
        }
        for task in tasks {
            queue.lock().tasks += 1;
            thread::Builder::new().spawn_scoped(scope, move || {
                defer!(queue.change(|state| state.tasks -= 1));
                task(BatchHandle(queue.clone()));
            })?;
        }
        queue.serve(evaluator, should_continue)
    })
}
