//! A network that the caller supplies.

use std::{
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

use montano_core::{Board, Square, SquareSet, with_kernel};
use montano_net::Model;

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
    /// Checks the value, and the logits of the `legal` squares.
    ///
    /// # Errors
    /// The first of them that is not finite.
    pub fn check(&self, legal: SquareSet) -> Result<(), NotFinite> {
        if !self.value.is_finite() {
            return Err(NotFinite::Value(self.value));
        }
        let mut logits = legal.into_iter().map(|square| (self.logits[square.index()], square));
        let wrong = logits.find(|(logit, _)| !logit.is_finite());
        wrong.map_or(Ok(()), |(logit, square)| Err(NotFinite::Logit(logit, square)))
    }
}

/// The pattern network, for code that takes any evaluator. It gives a logit for each square that flips a disc.
impl Evaluator for Arc<Model> {
    fn evaluate(
        &mut self,
        boards: &[Board],
        predictions: &mut [Prediction],
    ) -> Result<(), EvaluatorError> {
        with_kernel!(|kernel| for (&board, prediction) in boards.iter().zip(predictions) {
            let activations = self.activate(kernel, board);
            prediction.value = activations.margin(kernel);
            for square in board.flipping_squares(kernel) {
                prediction.logits[square.index()] = activations.logit(kernel, square);
            }
        });
        Ok(())
    }
}

/// One evaluator for several agents, which take turns with it.
#[derive(Clone)]
pub struct SharedEvaluator(Arc<Mutex<dyn Evaluator + Send>>);

impl SharedEvaluator {
    /// The first handle to `evaluator`. Clone it for more.
    pub fn new(evaluator: impl Evaluator + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(evaluator)))
    }
}

impl Evaluator for SharedEvaluator {
    fn evaluate(
        &mut self,
        boards: &[Board],
        predictions: &mut [Prediction],
    ) -> Result<(), EvaluatorError> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).evaluate(boards, predictions)
    }
}

impl fmt::Debug for SharedEvaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SharedEvaluator")
    }
}
