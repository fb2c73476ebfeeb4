//! An agent's memory: only as much as its budget can use.

use std::sync::Arc;

use montano_net::Model;
use montano_solve::{OutOfMemory, Solver};

use crate::{Settings, plan::sims_in, search::Search};

/// The fewest bytes for the tree, and for the solver.
pub(crate) const MIN_TABLE: usize = Settings::MIN_MEMORY / 4;
/// The same where thousands of agents run at once.
pub(crate) const MIN_TABLE_AMONG_MANY: usize = 32 << 10;

/// The bytes for the tree and for the solver's table, with this many simulations a move.
pub(crate) fn sizes(settings: &Settings, sims: f64, min_bytes: usize) -> (usize, usize) {
    let cap = settings.memory.max(Settings::MIN_MEMORY);
    let useful = |bytes_per_sim: f64| ((sims * bytes_per_sim) as usize).max(min_bytes);
    let table = if settings.exact > Some(14) {
        cap / 2
    } else {
        useful(if sims < 16_000.0 { 512.0 } else { 2048.0 }).min(cap / 2)
    };
    (useful(2048.0).min(cap - table), table)
}

pub(crate) fn tables(
    model: &Arc<Model>,
    settings: &Settings,
    min_bytes: usize,
) -> Result<(Search, Solver), OutOfMemory> {
    let (tree, table) = sizes(settings, sims_in(settings.budget), min_bytes);
    let tables = Search::new(tree).zip(Solver::try_new(table).ok());
    let (search, solver) = tables.ok_or(OutOfMemory::of(tree + table))?;
    Ok((search, solver.with_model(model.clone()).with_threads(settings.threads)))
}
