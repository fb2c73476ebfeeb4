//! The agent and the solver.

use std::sync::atomic::AtomicBool;

use montano_arena::limits;
use montano_core::Move;
use montano_mcts::{self as mcts, Budget, Settings};
use montano_solve::{Limit, Solver};
use pyo3::prelude::*;

use crate::{
    arguments::{self, within},
    errors::invalid,
    long_call::stoppable,
    model::Model,
    position::Position,
    results::result,
};

/// A player: a tree search on a model, with the solver for the endgame.
///
/// Its budget for each move is `sims` simulations (20,000 unless given) or `move_time` seconds.
/// `exact` is the number of empty squares from which it solves, and `memory` is in MiB. It keeps
/// what it has found from one position to the next.
#[pyclass(module = "montano")]
pub struct Agent(mcts::Agent);

impl Agent {
    fn think<T: Send>(
        &mut self,
        py: Python<'_>,
        work: impl FnOnce(&mut mcts::Agent) -> T + Send,
    ) -> PyResult<T> {
        stoppable(py, &self.0.interrupter(), || work(&mut self.0))
    }
}

#[pymethods]
impl Agent {
    #[new]
    #[pyo3(signature = (
        model = None, *, sims = None, move_time = None, exact = None, threads = 1, memory = 256,
        seed = 0,
    ))]
    fn new(
        model: Option<&Model>,
        sims: Option<i64>,
        move_time: Option<f64>,
        exact: Option<i64>,
        threads: i64,
        memory: i64,
        seed: u64,
    ) -> PyResult<Self> {
        let mut settings = Settings::new(match (sims, move_time) {
            (None, None) => Budget::Sims(limits::BATCH_SIMS),
            (Some(sims), None) => Budget::Sims(arguments::sims(sims)?),
            (None, Some(time)) => Budget::MoveTime(arguments::seconds("move_time", time)?),
            (Some(_), Some(_)) => return Err(invalid("give sims or move_time, not both")),
        });
        settings.exact = arguments::exact(exact)?;
        settings.threads = arguments::threads(Some(threads))?;
        settings.memory = within("memory", memory, limits::memory)?;
        settings.seed = seed;
        Ok(Self(mcts::Agent::new(Model::or_builtin(model), settings)))
    }

    /// The move to play, or None if the game is over.
    fn choose(&mut self, py: Python<'_>, position: &Position) -> PyResult<Option<String>> {
        self.think(py, |agent| agent.choose(&position.0).map(|chosen| chosen.to_string()))
    }

    /// The score of every move, and the expected line of play.
    fn analyze<'py>(
        &mut self,
        py: Python<'py>,
        position: &Position,
    ) -> PyResult<Bound<'py, PyAny>> {
        let found = self.think(py, |agent| agent.analyze(&position.0))?;
        let moves = found.moves.iter().map(|mcts::ScoredMove { play, score, visits, .. }| {
            result(py, "ScoredMove", (play.to_string(), score.discs(), score.is_exact(), visits))
        });
        let moves = moves.collect::<PyResult<Vec<_>>>()?;
        let (best, score) = (found.best().map(|best| best.to_string()), found.score);
        let line = Move::transcript(&found.line);
        result(py, "Analysis", (best, score.discs(), score.is_exact(), line, found.sims, moves))
    }

    /// Forgets all searches, and from here on behaves as a new agent with this seed.
    #[pyo3(signature = (seed = 0))]
    fn reset(&mut self, seed: u64) {
        self.0.reset(seed);
    }
}

/// Runs `work` with a solver that suits `position`, and a limit that Ctrl-C sets.
fn with_solver<T: Send>(
    py: Python<'_>,
    position: &Position,
    (threads, memory): (i64, i64),
    work: impl FnOnce(&Solver, Limit) -> T + Send,
) -> PyResult<T> {
    let threads = arguments::threads(Some(threads))?;
    // A small endgame would spend its time on getting a large table.
    let useful = 2_usize.saturating_pow(position.0.empties().max(10) + 6);
    let memory = within("memory", memory, limits::memory)?.min(useful);
    let stop = AtomicBool::new(false);
    stoppable(py, &stop, || {
        let solver = Solver::new(memory).with_model(montano_model::builtin()).with_threads(threads);
        work(&solver, Limit { deadline: None, interrupt: Some(&stop) })
    })
}

/// The result of perfect play, however long that takes. `memory` is in MiB.
#[pyfunction]
#[pyo3(signature = (position, *, threads = 1, memory = 256))]
pub fn solve<'py>(
    py: Python<'py>,
    position: &Position,
    threads: i64,
    memory: i64,
) -> PyResult<Bound<'py, PyAny>> {
    let (proof, line) = with_solver(py, position, (threads, memory), |solver, limit| {
        let guess = montano_model::builtin().evaluate(&position.0).margin;
        let proof = solver.prove(&position.0, guess, limit);
        (proof, solver.line(&position.0, &proof, limit))
    })?;
    let best = line.first().map(Move::to_string);
    result(py, "Solution", (best, proof.lower.discs(), Move::transcript(&line), proof.nodes))
}

/// Only whether the mover wins, draws or loses, which is quicker than `solve`.
#[pyfunction]
#[pyo3(signature = (position, *, threads = 1, memory = 256))]
pub fn solve_outcome<'py>(
    py: Python<'py>,
    position: &Position,
    threads: i64,
    memory: i64,
) -> PyResult<Bound<'py, PyAny>> {
    let proof = with_solver(py, position, (threads, memory), |solver, limit| {
        solver.prove_outcome(&position.0, limit)
    })?;
    let sign = proof.outcome().expect("nothing stopped the search") as i8;
    result(py, "Outcome", (proof.best.map(|best| best.to_string()), sign, proof.nodes))
}
