//! Many boards searched in one call.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use montano_mcts::{Agent, Analysis, Budget, Settings};
use numpy::PyArray1;
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::{
    arguments,
    arrays::{self, ACTIONS, position_of},
    errors,
    evaluator::{Evaluator, exception},
    long_call::on_pool,
    model::Model,
    results::result,
};

/// What is kept of a board's analysis.
struct Found {
    value: f32,
    action: i32,
    visits: [i32; ACTIONS],
    exact: bool,
}

impl Found {
    fn new(analysis: &Analysis, sims: u64) -> Self {
        let (action, exact) = (arrays::action(analysis.best()), analysis.score.is_exact());
        let mut visits = [0; ACTIONS];
        if exact && analysis.best().is_some() {
            // A proof takes the place of simulations, so shares of visits stay a policy to learn.
            visits[action as usize] = sims as i32;
        } else {
            for scored in &analysis.moves {
                visits[usize::from(scored.play.to_byte())] = scored.visits as i32;
            }
        }
        Self { value: analysis.score.discs(), action, visits, exact }
    }
}

/// A new search of each of `boards`, which have shape (N, 2, 8, 8), with `sims` simulations (20,000
/// unless given). A model's searches share every core, unless `threads` is given. With an
/// `evaluator`, `batch` run at once, and it gets their leaves together.
#[pyfunction]
#[pyo3(signature = (
    boards, *, sims = None, model = None, evaluator = None, batch = 256, exact = None,
    threads = None, seed = 0,
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub fn search_batch<'py>(
    boards: &Bound<'py, PyAny>,
    sims: Option<i64>,
    model: Option<&Model>,
    evaluator: Option<Bound<'py, PyAny>>,
    batch: i64,
    exact: Option<i64>,
    threads: Option<i64>,
    seed: u64,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, boards) = (boards.py(), arrays::boards(boards)?);
    let sims = sims.map_or(Ok(montano_mcts::BATCH_SIMS), arguments::sims)?;
    let (evaluator, batch) = (Evaluator::given(evaluator, model)?, Evaluator::batch(batch)?);
    let (model, threads) = (Model::or_builtin(model), arguments::threads(threads)?);
    let mut settings = Settings::new(Budget::Sims(sims));
    settings.exact = arguments::exact(exact)?;

    let all: Vec<OnceLock<Found>> = boards.iter().map(|_| OnceLock::new()).collect();
    let (next, stop, failure) =
        (AtomicUsize::new(0), Arc::<AtomicBool>::default(), OnceLock::new());
    let search = |mut agent: Agent| {
        while !stop.load(Relaxed)
            && let Some((&board, found)) = boards.iter().zip(&all).nth(next.fetch_add(1, Relaxed))
        {
            agent.reset(seed);
            let analysis = agent.assess(&position_of(board));
            agent.take_failure().map_or(Ok(()), Err)?;
            found.get_or_init(|| Found::new(&analysis, sims));
        }
        Ok(())
    };
    let task = |agent| {
        if let Err(error) = search(agent) {
            failure.get_or_init(|| error);
            stop.store(true, Relaxed);
        }
    };
    let agents = |max: usize| {
        let agent = |_| Ok(Agent::try_new(model.clone(), settings)?.with_interrupter(stop.clone()));
        let all =
            py.detach(|| (0..max.min(boards.len())).map(agent).collect::<Result<Vec<_>, _>>());
        all.map_err(errors::memory)
    };
    if let Some(mut evaluator) = evaluator {
        let external = |mut agent: Agent, handle| {
            agent.set_evaluator(handle);
            task(agent);
        };
        let tasks = agents(batch)?.into_iter().map(|agent| |handle| external(agent, handle));
        evaluator.serve(py, &stop, || true, tasks)?;
    } else {
        let agents = agents(threads)?.into_par_iter().with_max_len(1);
        on_pool(py, threads, &stop, || agents.for_each(task))?;
    }
    if let Some(error) = failure.into_inner() {
        return Err(exception(error));
    }
    let each = || all.iter().filter_map(OnceLock::get);
    let fields = (
        PyArray1::from_iter(py, each().map(|found| found.value)),
        PyArray1::from_iter(py, each().map(|found| found.action)),
        arrays::array(py, each().flat_map(|found| found.visits).collect(), &[all.len(), ACTIONS])?,
        PyArray1::from_iter(py, each().map(|found| found.exact)),
    );
    result(py, "Searches", fields)
}
