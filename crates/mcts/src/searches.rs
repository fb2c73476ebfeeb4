//! Many searches at once, whose leaves an evaluator gets as one batch.

use std::{
    pin::Pin,
    sync::{Arc, atomic::AtomicBool},
    task::{Context, Poll, Waker},
};

use montano_core::{Board, Position};
use montano_net::Model;
use rayon::prelude::*;

use crate::{
    Agent, Analysis, Evaluator, EvaluatorError, OutOfMemory, Prediction, Settings,
    external::External, think::Detail,
};

/// The searches that a thread takes at a time.
const CHUNK: usize = 8;

/// Some positions that one agent searches in turn, such as those of a game.
pub trait Task: Send {
    /// Whether every move is solved in an endgame, as by [`Agent::score_moves`]. Otherwise the search is
    /// that of [`Agent::assess`].
    const SCORES_EVERY_MOVE: bool;

    /// The seed that the agent is [reset](Agent::reset) with first.
    fn seed(&self) -> u64;

    /// The next position to search, or none at the end.
    fn next_position(&mut self) -> Option<Position>;

    /// Takes the result for that position.
    fn take(&mut self, analysis: Analysis);
}

/// Tasks that run together on the current rayon pool. Each [step](Self::step) has one leaf of every
/// task evaluated. A task's results do not depend on the others, nor on the threads.
///
/// ```
/// use montano_core::Position;
/// use montano_mcts::{Analysis, Budget, Searches, Settings, Task};
///
/// struct One(Position, Option<Analysis>);
///
/// impl Task for One {
///     const SCORES_EVERY_MOVE: bool = false;
///
///     fn seed(&self) -> u64 {
///         0
///     }
///     fn next_position(&mut self) -> Option<Position> {
///         self.1.is_none().then_some(self.0)
///     }
///     fn take(&mut self, analysis: Analysis) {
///         self.1 = Some(analysis);
///     }
/// }
///
/// let (mut network, mut finished) = (montano_model::builtin(), Vec::new());
/// let mut searches = Searches::new(network.clone(), Settings::new(Budget::Sims(50)), Default::default());
/// for play in Position::default().legal_moves() {
///     searches.push(One(Position::default().play(play)?, None))?;
/// }
/// while !searches.is_empty() {
///     finished.extend(searches.step(&mut network)?);
/// }
/// assert_eq!(finished.len(), 4);
/// # Ok::<(), montano_mcts::EvaluatorError>(())
/// ```
pub struct Searches<'a, T> {
    model: Arc<Model>,
    settings: Settings,
    stop: Arc<AtomicBool>,
    /// Those that wait for an answer come first.
    running: Vec<Running<'a, T>>,
    idle: Vec<(Agent, Arc<External>)>,
    predictions: Vec<Prediction>,
}

type Finished<T> = Box<(Agent, Result<T, EvaluatorError>)>;

struct Running<'a, T> {
    search: Pin<Box<dyn Future<Output = Finished<T>> + Send + 'a>>,
    external: Arc<External>,
    asked: Option<Board>,
    finished: Option<Finished<T>>,
}

impl<'a, T: Task + 'a> Searches<'a, T> {
    /// `model` only orders the solver's moves. Once `stop` is set, even a long solve ends at once, and
    /// the tasks that finish from then on mean nothing.
    pub fn new(model: Arc<Model>, settings: Settings, stop: Arc<AtomicBool>) -> Self {
        let settings = Settings { threads: 1, batch: 1, ..settings };
        Self {
            model,
            settings,
            stop,
            running: Vec::new(),
            idle: Vec::new(),
            predictions: Vec::new(),
        }
    }

    /// The number of tasks that have not finished.
    pub fn len(&self) -> usize {
        self.running.len()
    }

    /// Whether all have finished.
    pub fn is_empty(&self) -> bool {
        self.running.is_empty()
    }

    /// Adds a task, which starts in the next step.
    ///
    /// # Errors
    /// If the system cannot supply the memory for one more agent.
    pub fn push(&mut self, mut task: T) -> Result<(), OutOfMemory> {
        let (mut agent, external) = match self.idle.pop() {
            Some(idle) => idle,
            None => {
                let external = Arc::new(External::new(None));
                let agent = Agent::among_many(self.model.clone(), self.settings, external.clone())?;
                (agent.with_interrupter(self.stop.clone()), external)
            }
        };
        let detail = if T::SCORES_EVERY_MOVE { Detail::Scores } else { Detail::Choice };
        let search = Box::pin(async move {
            agent.reset(task.seed());
            while let Some(position) = task.next_position() {
                let analysis = agent.search_among_many(position, detail).await;
                if let Some(failure) = agent.take_failure() {
                    return Box::new((agent, Err(failure)));
                }
                task.take(analysis);
            }
            Box::new((agent, Ok(task)))
        });
        self.running.push(Running { search, external, asked: None, finished: None });
        Ok(())
    }

    /// Has the waiting leaves evaluated on this thread, and runs each search on to its next leaf.
    /// Returns the tasks that have finished.
    ///
    /// # Errors
    /// The evaluator's, or that it gave a number that is not finite.
    pub fn step(&mut self, evaluator: &mut dyn Evaluator) -> Result<Vec<T>, EvaluatorError> {
        let boards: Vec<Board> = self.running.iter().map_while(|each| each.asked).collect();
        self.predictions.clear();
        self.predictions.resize(boards.len(), Prediction::default());
        if !boards.is_empty() {
            evaluator.evaluate(&boards, &mut self.predictions)?;
        }
        self.running.par_chunks_mut(CHUNK).enumerate().for_each(|(index, chunk)| {
            // In a loop of its own, the cache misses of all these searches overlap.
            let answers = self.predictions.iter().skip(index * CHUNK);
            chunk.iter().zip(answers).for_each(|(each, answer)| each.external.answer(answer));
            for each in chunk {
                match each.search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                    Poll::Ready(finished) => each.finished = Some(finished),
                    Poll::Pending => each.asked = each.external.take_question(),
                }
            }
        });
        let mut tasks = Vec::new();
        for each in self.running.extract_if(.., |each| each.finished.is_some()) {
            let (agent, task) = *each.finished.expect("it has finished");
            self.idle.push((agent, each.external));
            tasks.push(task);
        }
        tasks.into_iter().collect()
    }
}
