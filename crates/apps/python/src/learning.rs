//! Self-play, training, and the loop of both.
#![expect(clippy::too_many_arguments, reason = "they are keywords in Python")]

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Instant,
};

use montano_learn::{Error, Run, RunOptions, match_against_start};
use montano_selfplay::{
    Control, ExternalError, ExternalSelfPlay, Series, Totals, generate, recipe::Recipe, seed_of,
    targets::ShardSet,
};
use montano_train::{Device, Epoch, Training};
use pyo3::{
    exceptions::PyMemoryError,
    prelude::*,
    types::{PyDict, PyTuple},
};

use crate::{
    arguments::{self, Paths},
    callbacks::Callbacks,
    errors, evaluator,
    long_call::parallel,
    model::Model,
    network,
    recipes::overrides,
    results::result,
};

/// Makes the directory `out` hold the first `games` games of this model, search and seed, playing
/// only those that it lacks. After Ctrl-C, the finished games are saved. `sims` is the recipe's
/// unless given, which is 32. `rules` are the model's unless given, and `seed` is that of the games
/// in `out`, or else a new one.
///
/// With an `evaluator` in place of a model, `batch` games are played at once, and
/// it gets their leaves together. If it fails, the finished games are saved too.
#[pyfunction]
#[pyo3(signature = (
    out, games, *, model = None, evaluator = None, batch = 256, sims = None, exact = None,
    rules = None, seed = None, threads = None, recipe = None, set = None,
))]
pub fn selfplay<'py>(
    py: Python<'py>,
    out: PathBuf,
    games: i64,
    model: Option<&Model>,
    evaluator: Option<Bound<'py, PyAny>>,
    batch: i64,
    sims: Option<i64>,
    exact: Option<i64>,
    rules: Option<&str>,
    seed: Option<u64>,
    threads: Option<i64>,
    recipe: Option<PathBuf>,
    set: Option<&Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let games = arguments::games("games", games)?;
    let (rules, overrides) =
        (crate::model::rules_or_learned(rules, model)?, overrides(recipe, None, set)?);
    let recipe = overrides.apply(&Recipe::default(), rules).map_err(errors::invalid)?;
    overrides.check_selfplay_settings().map_err(errors::invalid)?;
    let mut series =
        Series::by(&recipe, seed.unwrap_or_else(|| py.detach(|| seed_of(&out))), rules);
    series.sims = sims.map_or(Ok(series.sims), arguments::sims)?;
    series.exact = arguments::exact(exact)?.or(series.exact);
    let (batch, threads) = (evaluator::batch(batch)?, arguments::threads(threads)?);
    let totals = match evaluator::given(evaluator, model)? {
        Some(evaluator) => {
            external(evaluator.bind(py), (batch, threads), &recipe, &out, series, games)?
        }
        None => parallel(py, threads, |should_continue| {
            let control = Control { progress: &|_| should_continue(), ..Control::default() };
            generate(&recipe, &out, &Model::or_builtin(model), series, games, control)
        })?
        .map_err(errors::file)?,
    };
    result(py, "Totals", (totals.games, totals.positions, totals.new_games))
}

fn external(
    evaluator: &Bound<'_, PyAny>,
    (batch, threads): (usize, usize),
    recipe: &Recipe,
    out: &Path,
    series: Series,
    games: u64,
) -> PyResult<Totals> {
    let failed = |error| match error {
        ExternalError::File(error) => errors::file(error),
        ExternalError::Memory(_) => PyMemoryError::new_err(error.to_string()),
        other => errors::invalid(other),
    };
    let (mut callbacks, stop) = (Callbacks::new(), Arc::<AtomicBool>::default());
    let (name, remote) = (evaluator::name(evaluator)?, callbacks.add(evaluator.clone().unbind()));
    callbacks.serve_on_pool(evaluator.py(), threads, &stop, || {
        let network = &mut remote.clone();
        let external = ExternalSelfPlay::new(network, &name, batch, series).map_err(failed)?;
        if external.is_beside_another(out) {
            let warning = format!(
                "{}: holds games of another evaluator, which are kept and not counted",
                out.display()
            );
            remote
                .call(move |object| errors::warn(object.py(), warning))
                .map_err(errors::invalid)?;
        }
        let control = Control { stop: &stop, ..Control::default() };
        external.generate(recipe, out, &montano_model::builtin(), games, control).map_err(failed)
    })?
}

/// Trains a model on the shards in and below `data`, from `model` or from random weights. `rate`
/// is a multiple of the usual learning rate: 1 unless given, or 0.1 with a model. The model is
/// that of the epoch with the lowest loss on `validation`, or else on games that are held out.
#[pyfunction]
#[pyo3(signature = (
    data, *, model = None, epochs = 3.0, batch = None, rate = None, device = "cpu", seed = 0,
    threads = None, recipe = None, network = None, set = None, validation = None, rules = None,
))]
pub fn train<'py>(
    py: Python<'py>,
    data: Paths,
    model: Option<&Model>,
    epochs: f64,
    batch: Option<i64>,
    rate: Option<f64>,
    device: &str,
    seed: u64,
    threads: Option<i64>,
    recipe: Option<PathBuf>,
    network: Option<&str>,
    set: Option<&Bound<'py, PyDict>>,
    validation: Option<Paths>,
    rules: Option<&str>,
) -> PyResult<Bound<'py, PyAny>> {
    let validation = validation.map(Paths::into_vec);
    let sources = data.into_vec();
    if sources.is_empty() {
        return Err(errors::invalid("data is empty"));
    }
    let batch = batch.map(|batch| arguments::count("batch", batch, 65536)).transpose()?;
    let rate = rate.unwrap_or(if model.is_some() { 0.1 } else { 1.0 });
    let mut training = Training::default();
    training.start = model.map(|model| model.0.clone());
    training.recipe = overrides(recipe, network, set)?;
    training.epochs = arguments::positive("epochs", epochs, 1e6)?;
    training.rate = arguments::positive("rate", rate, 1e6)? as f32;
    training.device = device.parse::<Device>().map_err(errors::training)?;
    training.recipe.set_flag("optimiser.batch", batch).map_err(errors::invalid)?;
    training.seed = seed;
    training.rules = rules.map(arguments::rules).transpose()?;

    let trained = parallel(py, arguments::threads(threads)?, |progress| {
        training.whole_recipe()?;
        training.validation = validation.map(|paths| ShardSet::open(&paths, Err)).transpose()?;
        let trained = training.run(&ShardSet::open(&sources, Err)?, &|_, _| progress())?;
        let model = Arc::new(trained.model.clone());
        Ok::<_, Error>((
            match_against_start(&training, &model, &|_, _| progress())?,
            model,
            trained,
        ))
    })?;
    let (against_start, model, trained) = trained.map_err(errors::training)?;
    let epoch = |epoch: &Epoch| {
        let validation = epoch.validation.map(|loss| loss.total());
        result(py, "Epoch", (epoch.loss.total(), validation))
    };
    let fields = (
        Model(model),
        trained.samples,
        trained.loss.total(),
        trained.validation.map(|loss| loss.total()),
        trained.validation.map(|loss| loss.value_error()),
        trained.validation.map(|loss| loss.policy()),
        PyTuple::new(py, trained.epochs.iter().map(epoch).collect::<PyResult<Vec<_>>>()?)?,
        trained.best_epoch,
        against_start.map(|tally| tally.score()),
    );
    result(py, "Trained", fields)
}

/// Repeats self-play, training and matches in the directory `run`, for `seconds` or until it has
/// `generations`. A run that is already there is resumed. Returns the lines of its metrics.jsonl.
///
/// `network` is a size of the pattern network, or a `Network` of your own. That one gets the leaves of
/// `batch` games in each call, and ends with the weights of the run's best generation.
#[pyfunction]
#[pyo3(signature = (
    run, *, seconds = None, generations = None, model = None, games = None, sims = None,
    rules = None, device = "cpu", seed = None, threads = None, recipe = None, network = None,
    set = None, batch = 256,
))]
pub fn learn<'py>(
    py: Python<'py>,
    run: PathBuf,
    seconds: Option<f64>,
    generations: Option<i64>,
    model: Option<&Model>,
    games: Option<i64>,
    sims: Option<i64>,
    rules: Option<&str>,
    device: &str,
    seed: Option<u64>,
    threads: Option<i64>,
    recipe: Option<PathBuf>,
    network: Option<Bound<'py, PyAny>>,
    set: Option<&Bound<'py, PyDict>>,
    batch: i64,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    if seconds.is_none() && generations.is_none() {
        return Err(errors::invalid("give seconds, generations or both"));
    }
    let time = seconds.map(|seconds| arguments::seconds("seconds", seconds)).transpose()?;
    let last = generations.map(|last| arguments::games("generations", last)).transpose()?;
    let mut options = RunOptions::default();
    (options.seed, options.start) = (seed, model.map(|model| model.0.clone()));
    let size = network.as_ref().and_then(|network| network.extract::<String>().ok());
    let (own, mut callbacks) = (network.filter(|_| size.is_none()), Callbacks::new());
    options.recipe = overrides(recipe, size.as_deref(), set)?;
    options.games_at_once = Some(evaluator::batch(batch)?);
    if own.is_some() && device != "cpu" {
        return Err(errors::invalid(
            "device is for the pattern network; put your own network on its device yourself",
        ));
    }
    let games = games.map(|games| arguments::games("games", games)).transpose()?;
    for (key, value) in
        [("schedule.games", games), ("selfplay.sims", sims.map(arguments::sims).transpose()?)]
    {
        options.recipe.set_flag(key, value).map_err(errors::invalid)?;
    }
    options.rules = rules.map(arguments::rules).transpose()?;
    options.device = device.parse::<Device>().map_err(errors::training)?;

    let deadline = time.map(|time| Instant::now() + time);
    let networks = own.map(|own| network::with_copy(&own, &mut callbacks)).transpose()?;
    // The pattern network's games are short, and those under way are finished.
    let stop = if networks.is_some() { options.stop.clone() } else { Arc::default() };
    let history = callbacks.serve_on_pool(py, arguments::threads(threads)?, &stop, || {
        let mut run = match networks.clone().map(IntoIterator::into_iter) {
            Some(mut both) => {
                Run::with_network(&run, &options, || both.next().expect("it asks for two"))?
            }
            None => Run::open(&run, &options)?,
        };
        while last.is_none_or(|last| (run.history().len() as u64) < last) {
            match run.advance(&|_| {
                !stop.load(Relaxed) && deadline.is_none_or(|end| Instant::now() < end)
            }) {
                Err(Error::Stopped) => break,
                other => other?,
            };
        }
        if let Some([network, _]) = networks {
            network.load_file(run.best_model()).map_err(Error::Network)?;
        }
        Ok::<_, Error>(run.history().to_vec())
    })?;
    let json = py.import("json")?;
    let history = history.map_err(errors::training)?;
    history.iter().map(|line| json.call_method1("loads", (line.to_json(),))).collect()
}

/// The devices that can train: each one's name, and what it is.
#[pyfunction]
pub fn devices(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
    let found = PyDict::new(py);
    for device in py.detach(Device::all) {
        found.set_item(device.name(), device.description())?;
    }
    Ok(found)
}
