//! A network that the caller supplies.

use std::sync::{
    Mutex,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use montano_core::{Board, Square, SquareSet};

/// Why an [`Evaluator`] has no answer. It is the evaluator's own error, or a [`NotFinite`].
pub type EvaluatorError = Box<dyn std::error::Error + Send + Sync>;

/// Guides the search in place of Montano's network.
///
/// ```
/// use std::sync::Arc;
///
/// use montano_core::{Board, Position};
/// use montano_mcts::{Agent, Budget, Evaluator, EvaluatorError, Prediction, Settings};
/// use montano_net::Model;
///
/// struct DiscCount;
///
/// impl Evaluator for DiscCount {
///     fn evaluate(&mut self, boards: &[Board], out: &mut [Prediction]) -> Result<(), EvaluatorError> {
///         for (board, prediction) in boards.iter().zip(out) {
///             prediction.value = board.mover.len() as f32 - board.opponent.len() as f32;
///         }
///         Ok(())
///     }
/// }
///
/// let mut agent = Agent::new(Arc::new(Model::untrained()), Settings::new(Budget::Sims(100)));
/// agent.set_evaluator(DiscCount);
/// assert!(agent.choose(&Position::default()).is_some());
/// assert!(agent.take_failure().is_none());
/// ```
pub trait Evaluator {
    /// Fills in the prediction for each board. The mover has a square on every one.
    ///
    /// # Errors
    /// An error ends the search that asked.
    fn evaluate(
        &mut self,
        boards: &[Board],
        predictions: &mut [Prediction],
    ) -> Result<(), EvaluatorError>;
}

/// What an [`Evaluator`] thinks of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prediction {
    /// The mover's expected final margin in discs. Beyond 64 it counts as 64.
    pub value: f32,
    /// The policy's score for each square from a1 to h8, and then for passing. Only those of the
    /// legal squares count.
    pub logits: [f32; 65],
}

impl Default for Prediction {
    /// An even game, and no preference.
    fn default() -> Self {
        Self { value: 0.0, logits: [0.0; _] }
    }
}

/// An [`Evaluator`] gave an infinity or a NaN.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum NotFinite {
    /// As a value.
    #[error("the evaluator gave {0} as a value, which is not finite")]
    Value(f32),
    /// As the logit of a legal square.
    #[error("the evaluator gave {0} as the logit of the legal move {1}, which is not finite")]
    Logit(f32, Square),
}

impl Prediction {
    fn check(&self, legal: SquareSet) -> Result<(), NotFinite> {
        if !self.value.is_finite() {
            return Err(NotFinite::Value(self.value));
        }
        let mut logits = legal.into_iter().map(|square| (self.logits[square.index()], square));
        let wrong = logits.find(|(logit, _)| !logit.is_finite());
        wrong.map_or(Ok(()), |(logit, square)| Err(NotFinite::Logit(logit, square)))
    }
}

/// An evaluator as the search uses it. Once it has failed, it is not asked again.
pub(crate) struct ExternalEvaluator {
    state: Mutex<State>,
    has_failed: AtomicBool,
}

struct State {
    evaluator: Box<dyn Evaluator + Send>,
    last: Option<(Board, Prediction)>,
    failure: Option<EvaluatorError>,
}

impl ExternalEvaluator {
    pub fn new(evaluator: Box<dyn Evaluator + Send>) -> Self {
        let state = Mutex::new(State { evaluator, last: None, failure: None });
        Self { state, has_failed: AtomicBool::new(false) }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed.load(Relaxed)
    }

    /// Forgets the last prediction, since the evaluator may have learned since.
    pub fn forget(&mut self) {
        self.state().last = None;
    }

    pub fn take_failure(&mut self) -> Option<EvaluatorError> {
        *self.has_failed.get_mut() = false;
        self.state().failure.take()
    }

    fn state(&self) -> std::sync::MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    #[inline(never)]
    pub fn predict(&self, board: Board, legal: SquareSet) -> Prediction {
        let mut state = self.state();
        if let Some((_, known)) = state.last.filter(|&(last, _)| last == board) {
            return known;
        }
        let mut one = [Prediction::default()];
        if state.failure.is_none() {
            let outcome = state.evaluator.evaluate(&[board], &mut one);
            state.failure = outcome.and_then(|()| Ok(one[0].check(legal)?)).err();
        }
        if state.failure.is_some() {
            self.has_failed.store(true, Relaxed);
            return Prediction::default();
        }
        let prediction = Prediction { value: one[0].value.clamp(-64.0, 64.0), ..one[0] };
        state.last = Some((board, prediction));
        prediction
    }
}
