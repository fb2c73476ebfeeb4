//! Many boards searched in one call.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use montano_core::{Board, Position};
use montano_mcts::{Agent, Analysis, Analyst, Budget, Searches, Settings, Task};
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::{
    arguments,
    arrays::{self, ACTIONS, position_of},
    callbacks::{Callbacks, Remote},
    errors::{self, invalid},
    evaluator,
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

/// The search of the board with this index.
struct Search {
    index: usize,
    board: Board,
    seed: u64,
    analysis: Option<Analysis>,
}

impl Task for Search {
    const SCORES_EVERY_MOVE: bool = false;

    fn seed(&self) -> u64 {
        self.seed
    }

    fn next_position(&mut self) -> Option<Position> {
        self.analysis.is_none().then(|| position_of(self.board))
    }

    fn take(&mut self, analysis: Analysis) {
        self.analysis = Some(analysis);
    }
}

/// Runs `batch` of the `waiting` searches at a time, and gives each to `done`.
fn in_batches(
    mut searches: Searches<Search>,
    mut waiting: impl Iterator<Item = Search>,
    (mut evaluator, batch): (Remote, usize),
    mut done: impl FnMut(Search),
) -> PyResult<()> {
    loop {
        waiting
            .by_ref()
            .take(batch - searches.len())
            .try_for_each(|search| searches.push(search))
            .map_err(errors::memory)?;
        if searches.is_empty() {
            return Ok(());
        }
        searches.step(&mut evaluator).map_err(invalid)?.into_iter().for_each(&mut done);
    }
}

/// A new search of each of `boards`, which have shape (N, 2, 8, 8), with `sims` simulations (20,000
/// unless given). A model's searches share every core, unless `threads` is given. With an
/// `evaluator`, `batch` run at once, and it gets their leaves together. With `move_only`, moves
/// that a search never tries are not evaluated.
#[pyfunction]
#[pyo3(signature = (
    boards, *, sims = None, model = None, evaluator = None, batch = 256, exact = None,
    threads = None, seed = 0, move_only = false,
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
    move_only: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, boards) = (boards.py(), arrays::boards(boards)?);
    let sims = sims.map_or(Ok(montano_mcts::BATCH_SIMS), arguments::sims)?;
    let (evaluator, batch) = (evaluator::given(evaluator, model)?, evaluator::batch(batch)?);
    let (model, threads) = (Model::or_builtin(model), arguments::threads(threads)?);
    let mut settings = Settings::new(Budget::Sims(sims));
    (settings.exact, settings.seed, settings.move_only) =
        (arguments::exact(exact)?, seed, move_only);

    let (mut callbacks, stop) = (Callbacks::new(), Arc::<AtomicBool>::default());
    let evaluator = evaluator.map(|evaluator| callbacks.add(evaluator));
    let all = callbacks.serve_on_pool(py, threads, &stop, || {
        let is_wanted = || !stop.load(Relaxed);
        let Some(evaluator) = evaluator else {
            let analyst = Analyst::try_new(model, settings)
                .map_err(errors::memory)?
                .with_interrupter(stop.clone());
            let search = |agent: &mut Agent, &board: &Board| {
                is_wanted().then(|| Found::new(&agent.assess(&position_of(board)), sims))
            };
            return Ok(analyst.each(&boards, search));
        };
        let mut all: Vec<_> = boards.iter().map(|_| None).collect();
        let waiting =
            (0..).zip(&boards).map(|(index, &board)| Search { index, board, seed, analysis: None });
        let done = |search: Search| {
            all[search.index] = search.analysis.map(|found| Found::new(&found, sims))
        };
        in_batches(
            Searches::new(model, settings, stop.clone()),
            waiting.take_while(|_| is_wanted()),
            (evaluator, batch),
            done,
        )?;
        PyResult::Ok(all)
    })??;
    let each = || all.iter().flatten();
    let fields = (
        PyArray1::from_iter(py, each().map(|found| found.value)),
        PyArray1::from_iter(py, each().map(|found| found.action)),
        arrays::array(py, each().flat_map(|found| found.visits).collect(), &[all.len(), ACTIONS])?,
        PyArray1::from_iter(py, each().map(|found| found.exact)),
    );
    result(py, "Searches", fields)
}
