//! The agent and the solver.

use std::{ops::ControlFlow, sync::atomic::AtomicBool, time::Instant};

use montano_frontend::results::{Analysis, Solution, SolvedOutcome};
use montano_mcts::{self as mcts, BATCH_SIMS, Budget, Settings};
use montano_solve::{Limit, Solver};
use pyo3::{PyTraverseError, PyVisit, prelude::*};

use crate::{
    arguments,
    callbacks::Callbacks,
    errors::{self, invalid},
    evaluator,
    long_call::stoppable,
    model::Model,
    position::Position,
    results::shared,
    updates::Listener,
};

/// A player: a tree search on a model or on your `evaluator`, with the solver for the endgame.
///
/// Its budget for each move is `sims` simulations (20,000 unless given) or `move_time` seconds.
/// `exact` is the number of empty squares from which it solves, and `memory` is in MiB (256 unless
/// given). It keeps what it has found from one position to the next.
///
/// An evaluator gets up to `batch` leaves of the tree in each call. With `move_only`, `choose` does
/// not evaluate the moves that its search never tries.
#[pyclass(module = "montano")]
pub struct Agent {
    pub agent: mcts::Agent,
    pub evaluator: Option<Py<PyAny>>,
    pub settings: Settings,
}

impl Agent {
    fn think<T: Send>(
        &mut self,
        py: Python<'_>,
        should_continue: impl FnMut() -> bool + Send,
        work: impl FnOnce(&mut mcts::Agent) -> T + Send,
    ) -> PyResult<T> {
        let (stop, callbacks) = (self.agent.interrupter(), self.callbacks(py));
        let found = callbacks.serve(py, &stop, should_continue, || work(&mut self.agent));
        let failure = self.agent.take_failure();
        found.and_then(|found| failure.map_or(Ok(found), |failure| Err(invalid(failure))))
    }

    /// What must be served while it searches.
    pub fn callbacks(&mut self, py: Python<'_>) -> Callbacks {
        let mut callbacks = Callbacks::new();
        if let Some(evaluator) = &self.evaluator {
            self.agent.set_evaluator(callbacks.add(evaluator.clone_ref(py)));
        }
        callbacks
    }
}

/// The budget that the arguments `sims` and `move_time` give, if any.
pub fn budget(sims: Option<i64>, move_time: Option<f64>) -> PyResult<Option<Budget>> {
    Ok(match (sims, move_time) {
        (None, None) => None,
        (Some(sims), None) => Some(Budget::Sims(arguments::sims(sims)?)),
        (None, Some(time)) => Some(Budget::MoveTime(arguments::seconds("move_time", time)?)),
        (Some(_), Some(_)) => return Err(invalid("give sims or move_time, not both")),
    })
}

#[pymethods]
impl Agent {
    #[new]
    #[pyo3(signature = (
        model = None, *, evaluator = None, sims = None, move_time = None, exact = None, threads = 1,
        memory = None, seed = 0, batch = 1, move_only = false,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    pub fn new(
        model: Option<&Model>,
        evaluator: Option<Bound<'_, PyAny>>,
        sims: Option<i64>,
        move_time: Option<f64>,
        exact: Option<i64>,
        threads: i64,
        memory: Option<i64>,
        seed: u64,
        batch: i64,
        move_only: bool,
    ) -> PyResult<Self> {
        let mut settings =
            Settings::new(budget(sims, move_time)?.unwrap_or(Budget::Sims(BATCH_SIMS)));
        settings.exact = arguments::exact(exact)?;
        settings.threads = arguments::threads(Some(threads))?;
        settings.memory = arguments::memory(memory)?;
        (settings.seed, settings.batch, settings.move_only) =
            (seed, evaluator::batch(batch)?, move_only);
        let evaluator = evaluator::given(evaluator, model)?;
        let agent = mcts::Agent::try_new(Model::or_builtin(model), settings);
        Ok(Self { agent: agent.map_err(errors::memory)?, evaluator, settings })
    }

    /// The move to play, or None if the game is over.
    fn choose(&mut self, py: Python<'_>, position: &Position) -> PyResult<Option<String>> {
        self.think(py, || true, |agent| agent.choose(&position.0).map(|chosen| chosen.to_string()))
    }

    /// The score of every move, and the expected line of play.
    ///
    /// `on_update` is called on this thread with the best so far, as the search deepens. If it
    /// returns False, the search ends with that as its result.
    #[pyo3(signature = (position, *, on_update = None))]
    fn analyze<'py>(
        &mut self,
        py: Python<'py>,
        position: &Position,
        on_update: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (position, started, model) = (&position.0, Instant::now(), self.agent.shared_model());
        let result = |found: &_| Analysis::new(position, found, &model, started.elapsed());
        let Some(on_update) = on_update else {
            let found = self.think(py, || true, |agent| agent.analyze(position))?;
            return shared(py, "Analysis", &result(&found));
        };
        let (updates, mut listener) = Listener::new(arguments::function("on_update", on_update)?);
        let report = |update: &mcts::Analysis| {
            updates.send(result(update)).expect("the listener outlasts the search");
            ControlFlow::Continue(())
        };
        let search = |agent: &mut mcts::Agent| result(&agent.analyze_with(position, report));
        let found = self.think(py, || listener.should_continue(), search);
        shared(py, "Analysis", &listener.finish(found)?)
    }

    /// Forgets all searches, and from here on behaves as a new agent with this seed.
    #[pyo3(signature = (seed = 0))]
    fn reset(&mut self, seed: u64) {
        self.agent.reset(seed);
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.evaluator)
    }
}

/// Runs `work` with a solver that suits `position`, and a limit that Ctrl-C sets.
fn with_solver<T: Send>(
    py: Python<'_>,
    position: &Position,
    (threads, memory): (i64, Option<i64>),
    work: impl FnOnce(&Solver, Limit) -> T + Send,
) -> PyResult<T> {
    let threads = arguments::threads(Some(threads))?;
    // A small endgame would spend its time on getting a large table.
    let useful = 2_usize.saturating_pow(position.0.empties().max(10) + 6);
    let solver = Solver::try_new(arguments::memory(memory)?.min(useful)).map_err(errors::memory)?;
    let stop = AtomicBool::new(false);
    stoppable(py, &stop, || {
        let solver = solver.with_model(montano_model::builtin()).with_threads(threads);
        work(&solver, Limit { deadline: None, interrupt: Some(&stop) })
    })
}

/// The result of perfect play, however long that takes. `memory` is in MiB (256 unless given).
#[pyfunction]
#[pyo3(signature = (position, *, threads = 1, memory = None))]
pub fn solve<'py>(
    py: Python<'py>,
    position: &Position,
    threads: i64,
    memory: Option<i64>,
) -> PyResult<Bound<'py, PyAny>> {
    let started = Instant::now();
    let (proof, line) = with_solver(py, position, (threads, memory), |solver, limit| {
        let guess = montano_model::builtin().evaluate(&position.0).margin;
        let proof = solver.prove(&position.0, guess, &limit);
        (proof, solver.line(&position.0, &proof, &limit))
    })?;
    let solution = Solution::new(&position.0, proof.lower, &line, proof.nodes, started.elapsed());
    shared(py, "Solution", &solution)
}

/// Only whether the mover wins, draws or loses, which is quicker than `solve`.
#[pyfunction]
#[pyo3(signature = (position, *, threads = 1, memory = None))]
pub fn solve_outcome<'py>(
    py: Python<'py>,
    position: &Position,
    threads: i64,
    memory: Option<i64>,
) -> PyResult<Bound<'py, PyAny>> {
    let started = Instant::now();
    let proof = with_solver(py, position, (threads, memory), |solver, limit| {
        solver.prove_outcome(&position.0, &limit)
    })?;
    let sign = proof.outcome().expect("nothing stopped the search");
    let outcome = SolvedOutcome::new(&position.0, sign, proof.best, proof.nodes, started.elapsed());
    shared(py, "Outcome", &outcome)
}
