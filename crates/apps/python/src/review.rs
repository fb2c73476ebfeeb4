//! The coach's review of a game.

use std::sync::{Arc, atomic::AtomicBool};

use montano_coach::Reviewer;
use montano_formats::Record;
use montano_mcts::{Analyst, Budget, Settings};
use pyo3::prelude::*;

use crate::{arguments, errors, game::Game, long_call::on_pool, model::Model, results::shared};

/// Judges every move of `game`, as `montano review` does. With `sims` the review is a quick one, of
/// that many simulations for each position. Nobody is blamed for the first `given` moves. It uses every core, unless
/// `threads` is given.
#[pyfunction]
#[pyo3(signature = (game, *, model = None, sims = None, exact = None, given = 0, threads = None))]
pub fn review<'py>(
    game: &Bound<'py, Game>,
    model: Option<&Model>,
    sims: Option<i64>,
    exact: Option<i64>,
    given: i64,
    threads: Option<i64>,
) -> PyResult<Bound<'py, PyAny>> {
    let is_thorough = sims.is_none();
    let sims = sims.map_or(Ok(montano_mcts::BATCH_SIMS), arguments::sims)?;
    let mut settings = Settings::new(Budget::Sims(sims));
    settings.exact = arguments::exact(exact)?;
    let mut record = Record::from(game.try_borrow()?.0.clone());
    record.given = arguments::within("given", given, montano_frontend::limits::empties)? as usize;
    let (model, stop) = (Model::or_builtin(model), Arc::<AtomicBool>::default());
    let review = on_pool(game.py(), arguments::threads(threads)?, &stop, || {
        let analyst = Analyst::try_new(model, settings).map_err(errors::memory)?;
        PyResult::Ok(
            Reviewer::new(record)
                .thorough(is_thorough)
                .run(&analyst.with_interrupter(stop.clone()))
                .to_result(Default::default()),
        )
    })?;
    shared(game.py(), "Review", &review?)
}
