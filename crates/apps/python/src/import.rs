//! `montano import`.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Instant,
};

use montano_frontend::limits;
use montano_selfplay::{Importer, dataset::Entry};
use pyo3::prelude::*;

use crate::{
    arguments::{self, Paths},
    errors::{self, invalid},
    long_call::on_pool,
    model::Model,
    reading::{Reading, Taken},
    results::result,
};

/// Turns game files or labelled positions into shards in the directory `out`. Positions with at most
/// `exact` empty squares are solved. With `sims`, the others are labelled by a search of `model`.
#[pyfunction]
#[pyo3(signature = (
    sources, out, *, exact = 12, sims = None, model = None, rules = "othello", encoding = None,
    skip_bad = false, threads = None,
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub fn import_games<'py>(
    py: Python<'py>,
    sources: Paths,
    out: PathBuf,
    exact: i64,
    sims: Option<i64>,
    model: Option<&Model>,
    rules: &str,
    encoding: Option<&str>,
    skip_bad: bool,
    threads: Option<i64>,
) -> PyResult<Bound<'py, PyAny>> {
    let (sources, started, stop) =
        (sources.into_vec(), Instant::now(), Arc::<AtomicBool>::default());
    let (exact, sims) = (
        arguments::within("exact", exact, limits::empties)?,
        sims.map(arguments::sims).transpose()?,
    );
    let (mut reading, mut unfinished) =
        (Reading::new(arguments::rules(rules)?, encoding, skip_bad)?, 0);
    let totals = on_pool(py, arguments::threads(threads)?, &stop, || {
        let take = |entry: Entry, importer: Option<&mut Importer>, unfinished: &mut u64| {
            match (entry.labelled(), importer) {
                _ if stop.load(Relaxed) => return Ok(Taken::Enough),
                (Err(cause), _) => return Ok(Taken::Refused(cause.to_string())),
                (Ok(labelled), Some(importer)) => {
                    *unfinished += u64::from(
                        !importer.add_record(entry.record, labelled).map_err(errors::file)?,
                    )
                }
                (Ok(_), None) => {}
            }
            Ok(Taken::Yes)
        };
        // A bad game or a mistyped name should stop a long import at its start.
        for path in sources.iter().filter(|path| path.is_file() || !path.exists()) {
            reading.clone().each(path, |entry| take(entry, None, &mut 0))?;
        }
        let importer =
            Importer::new(&out, Model::or_builtin(model), sims, exact).map_err(errors::file)?;
        let mut importer = importer.with_interrupter(stop.clone());
        for path in &sources {
            reading.each(path, |entry| take(entry, Some(&mut importer), &mut unfinished))?;
            importer.end_file();
        }
        importer.finish().map_err(errors::file)
    })??;
    reading.show_warnings(py)?;
    if totals.games + totals.labelled == 0 {
        return Err(invalid(
            "sources have no finished games to learn from, and no positions with scores",
        ));
    }
    let seconds = started.elapsed().as_secs_f64();
    result(
        py,
        "Imported",
        (totals.games, totals.positions, totals.labelled, totals.new_games, unfinished, seconds),
    )
}
