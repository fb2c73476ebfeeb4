//! `montano dataset`.

use std::{
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use montano_frontend::limits;
use montano_selfplay::dataset::{BuildError, Builder, Options};
use pyo3::prelude::*;

use crate::{
    arguments::{self, Paths, within},
    errors::{self, invalid},
    long_call::on_pool,
    reading::{Reading, Taken},
    results::result,
};

fn add(reading: &mut Reading, path: &Path, builder: &mut Builder) -> PyResult<()> {
    let is_wanted = !builder.is_full();
    reading.each(path, |entry| match is_wanted.then(|| builder.add(&entry)) {
        Some(Err(error)) if error.is_one_entry() => Ok(Taken::Refused(error.to_string())),
        Some(Err(error)) => Err(unwritten(error)),
        _ => Ok(if builder.is_full() { Taken::Enough } else { Taken::Yes }),
    })?;
    builder.next_source();
    Ok(())
}

fn unwritten(error: BuildError) -> PyErr {
    match error {
        BuildError::File(error) => errors::file(error),
        other => invalid(other),
    }
}

/// Writes the positions of shards, game files or datasets to `out`, which ends in .npz, .parquet or
/// .csv. `empties` is the fewest and the most empty squares, both included. `random` adds that many
/// games of uniformly random moves, new ones unless `seed` is given. With `sequences` a row is a game as a list of squares.
#[pyfunction]
#[pyo3(signature = (
    sources, out, *, empties = None, unique = false, exact = None, best_only = false, limit = None,
    random = None, sequences = false, seed = None, rules = "othello", encoding = None,
    skip_bad = false, force = false, threads = None,
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub fn dataset<'py>(
    py: Python<'py>,
    sources: Paths,
    out: PathBuf,
    empties: Option<[i64; 2]>,
    unique: bool,
    exact: Option<i64>,
    best_only: bool,
    limit: Option<i64>,
    random: Option<i64>,
    sequences: bool,
    seed: Option<u64>,
    rules: &str,
    encoding: Option<&str>,
    skip_bad: bool,
    force: bool,
    threads: Option<i64>,
) -> PyResult<Bound<'py, PyAny>> {
    let (sources, rules, stop) =
        (sources.into_vec(), arguments::rules(rules)?, AtomicBool::new(false));
    let random = random.map(|games| arguments::games("random", games)).transpose()?;
    if sources.is_empty() && random.is_none() {
        return Err(invalid("give sources, random or both"));
    } else if sequences && (empties.is_some() || exact.is_some()) {
        return Err(invalid("empties and exact are for positions, not for sequences"));
    }
    let mut options = Options::default();
    if let Some([fewest, max]) = empties {
        options.empties = within("empties[0]", fewest, limits::empties)?
            ..=within("empties[1]", max, limits::empties)?;
        if options.empties.is_empty() {
            return Err(invalid(format_args!("empties is ({fewest}, {max}): the fewest go first")));
        }
    }
    options.limit =
        limit.map_or(Ok(options.limit), |rows| arguments::count("limit", rows, 1 << 40))?;
    (options.unique, options.sequences) = (unique, sequences.then_some(rules));
    (options.exact, options.best_only) = (arguments::exact(exact)?, best_only);
    (options.model, options.stop) = (exact.map(|_| montano_model::builtin()), Some(&stop));

    let mut reading = Reading::new(rules, encoding, skip_bad)?;
    let written = on_pool(py, arguments::threads(threads)?, &stop, || {
        let mut builder =
            Builder::create(&out, arguments::existing(force), options).map_err(unwritten)?;
        sources.iter().try_for_each(|path| add(&mut reading, path, &mut builder))?;
        let seed = seed.unwrap_or_else(montano_selfplay::new_seed);
        builder.add_random(rules, seed, random.unwrap_or(0)).map_err(unwritten)?;
        builder.finish().map_err(unwritten)
    })??;
    reading.show_warnings(py)?;
    let fields = (written.rows, written.exact, written.repeats, written.games, reading.left_out);
    result(py, "Written", fields)
}
