//! `montano match`, `rate` and `evaluate`.
#![expect(clippy::too_many_arguments, reason = "they are keywords in Python")]

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, atomic::AtomicBool},
    time::Instant,
};

use montano_arena::{Anchor, Entrant, Match, Outcome, Rating, Subject, SuiteScore};
use montano_core::Rules;
use montano_frontend::{player::PlayerSpec, results::measures};
use montano_mcts::{BATCH_SIMS, Budget, Settings, SharedEvaluator};
use montano_net as net;
use montano_store::FileError;
use pyo3::{exceptions::PyTypeError, prelude::*};

use crate::{
    agent::{Agent, budget},
    arguments,
    callbacks::Callbacks,
    errors::{self, invalid, warn},
    model::Model,
    reading::Reading,
    results::shared,
};

/// The simulations of a bare evaluator, which may take a millisecond over each.
const EVALUATOR_SIMS: u64 = 100;

/// A player as the command writes it, a `Model`, an evaluator or an `Agent`. `budget` is for those
/// that have none.
fn entrant(
    player: &Bound<'_, PyAny>,
    budget: Option<Budget>,
    callbacks: &mut Callbacks,
) -> PyResult<Entrant> {
    let settings = |sims| Settings::new(budget.unwrap_or(Budget::Sims(sims)));
    let mut with = |evaluator, settings| {
        Entrant::Evaluator(SharedEvaluator::new(callbacks.add(evaluator)), settings)
    };
    if let Ok(text) = player.extract::<String>() {
        let spec: PlayerSpec =
            text.parse().map_err(|cause| invalid(format_args!("player {text:?}: {cause}")))?;
        budget
            .into_iter()
            .fold(spec, PlayerSpec::with_default_budget)
            .resolve(load)
            .map_err(errors::file)
    } else if let Ok(model) = player.cast::<Model>() {
        Ok(Entrant::Agent(model.get().0.clone(), settings(BATCH_SIMS), None))
    } else if let Ok(agent) = player.cast::<Agent>() {
        let Agent { agent, evaluator, settings } = &*agent.try_borrow()?;
        Ok(match evaluator {
            Some(evaluator) => with(evaluator.clone_ref(player.py()), *settings),
            None => Entrant::Agent(agent.shared_model(), *settings, None),
        })
    } else if player.is_callable() {
        Ok(with(player.clone().unbind(), settings(EVALUATOR_SIMS)))
    } else {
        let kind = player.get_type().name()?;
        Err(PyTypeError::new_err(format!(
            "a player is a {kind}: expected a str, a Model, an evaluator or an Agent"
        )))
    }
}

fn load(name: Option<&str>) -> Result<Arc<net::Model>, FileError> {
    match name {
        None | Some("builtin") => Ok(montano_model::builtin()),
        Some("none") => Ok(net::Model::untrained().into()),
        Some(path) => net::Model::load(Path::new(path)).map(Arc::new),
    }
}

/// Why the first game that was forfeited was, so that a broken engine does not pass for a weak one.
#[derive(Default)]
struct FirstForfeit(Mutex<Option<String>>);

impl FirstForfeit {
    fn note(&self, game: &Outcome) {
        if let (Some((index, fault)), Ok(mut first)) = (&game.forfeit, self.0.lock()) {
            first.get_or_insert_with(|| {
                format!(
                    "game {}: the {} player forfeits: {fault}",
                    game.number + 1,
                    ["first", "second"][*index]
                )
            });
        }
    }

    fn warn(self, py: Python<'_>) -> PyResult<()> {
        self.0.into_inner().ok().flatten().map_or(Ok(()), |text| warn(py, text))
    }
}

/// Plays `a` against `b`, in pairs of games from one opening with the colours swapped. A player is text
/// as for `montano match`, a `Model`, an evaluator or an `Agent`. `sims` or `move_time` is for those
/// that have no budget: by default a model gets 20,000 simulations, and an evaluator 100.
#[pyfunction(name = "match")]
#[pyo3(signature = (
    a, b, *, games = 100, sims = None, move_time = None, openings = None, rules = None, seed = 0,
    encoding = None, threads = None,
))]
pub fn play_match<'py>(
    a: &Bound<'py, PyAny>,
    b: &Bound<'py, PyAny>,
    games: i64,
    sims: Option<i64>,
    move_time: Option<f64>,
    openings: Option<PathBuf>,
    rules: Option<&str>,
    seed: u64,
    encoding: Option<&str>,
    threads: Option<i64>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, budget, mut callbacks) = (a.py(), budget(sims, move_time)?, Callbacks::new());
    let players = [&entrant(a, budget, &mut callbacks)?, &entrant(b, budget, &mut callbacks)?];
    let mut config = Match::new(arguments::games("games", games)?);
    let learned = || {
        Entrant::rules_of(players)
            .map_err(|cause| invalid(format_args!("{cause}; choose with rules=")))
    };
    config.rules = rules.map_or_else(|| Ok(learned()?.unwrap_or_default()), arguments::rules)?;
    config.seed = seed;
    if let Some(path) = openings {
        let records = Reading::new(config.rules, encoding, false)?.records(py, &path, |_| None)?;
        config.rules = records[0].game.start().rules();
        config.openings = records.into_iter().map(|record| record.game).collect();
    }
    let (started, forfeit) = (Instant::now(), FirstForfeit::default());
    let note = |game: &Outcome| {
        forfeit.note(game);
        true
    };
    let report = callbacks.serve_on_pool(py, arguments::threads(threads)?, &config.stop, || {
        config.play(players, &note)
    })?;
    forfeit.warn(py)?;
    shared(py, "Match", &measures::of_match(&report.map_err(invalid)?, started.elapsed()))
}

/// Puts a player on the fixed Elo scale, where random play is 0. The player and its budget are as for `match`.
#[pyfunction]
#[pyo3(signature = (player, *, games = 200, sims = None, move_time = None, seed = 0, threads = None))]
pub fn rate<'py>(
    player: &Bound<'py, PyAny>,
    games: i64,
    sims: Option<i64>,
    move_time: Option<f64>,
    seed: u64,
    threads: Option<i64>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, mut callbacks, games) =
        (player.py(), Callbacks::new(), arguments::games("games", games)?);
    let player = entrant(player, budget(sims, move_time)?, &mut callbacks)?;
    let (stop, forfeit) = (Arc::<AtomicBool>::default(), FirstForfeit::default());
    let rating = callbacks.serve_on_pool(py, arguments::threads(threads)?, &stop, || {
        Rating::measure(Anchor::ALL, &player, games, seed, Match::TIMEOUT, &stop, &|game| {
            forfeit.note(game)
        })
    })?;
    forfeit.warn(py)?;
    shared(
        py,
        "Rating",
        &measures::of_rating(&rating.map_err(invalid)?.expect("only an exception stops it")),
    )
}

/// Measures a `Model`, an evaluator or an `Agent` against the exact scores in the file `positions`, or in
/// the built-in ones. Without `sims` or `move_time`, a model or an evaluator answers without a search.
#[pyfunction]
#[pyo3(signature = (
    player = None, positions = None, *, sims = None, move_time = None, exact = None, encoding = None,
    skip_bad = false, threads = None,
))]
pub fn evaluate<'py>(
    py: Python<'py>,
    player: Option<Bound<'py, PyAny>>,
    positions: Option<PathBuf>,
    sims: Option<i64>,
    move_time: Option<f64>,
    exact: Option<i64>,
    encoding: Option<&str>,
    skip_bad: bool,
    threads: Option<i64>,
) -> PyResult<Bound<'py, PyAny>> {
    let player = player.map_or_else(
        || Ok::<_, PyErr>(Bound::new(py, Model(montano_model::builtin()))?.into_any()),
        Ok,
    )?;
    let (budget, mut callbacks) = (budget(sims, move_time)?, Callbacks::new());
    let (model, evaluator, mut settings) = match entrant(&player, budget, &mut callbacks) {
        Ok(Entrant::Agent(model, settings, _)) => (model, None, settings),
        Ok(Entrant::Evaluator(evaluator, settings)) => {
            (montano_model::builtin(), Some(evaluator), settings)
        }
        other => {
            return other.and(Err(invalid(
                "this player gives no scores; evaluate a Model, an evaluator or an Agent",
            )));
        }
    };
    settings.exact = arguments::exact(exact)?.or(settings.exact);
    let searches =
        budget.is_some() || player.is_instance_of::<Agent>() || player.extract::<String>().is_ok();
    let subject = Subject { model, evaluator, search: searches.then_some(settings) };
    let reading = Reading::new(Rules::Othello, encoding, skip_bad)?;
    let read = |path: PathBuf| {
        reading
            .records(py, &path, |record| (!SuiteScore::is_fit(record)).then_some(SuiteScore::UNFIT))
    };
    let records = positions.map_or_else(|| Ok(SuiteScore::builtin_suite()), read)?;

    let (mut score, stop) = (SuiteScore::default(), AtomicBool::new(false));
    let added = callbacks.serve_on_pool(py, arguments::threads(threads)?, &stop, || {
        // Ctrl-C is noticed between parts.
        let parts = records.chunks(if searches { 4 * rayon::current_num_threads() } else { 4096 });
        parts
            .take_while(|_| !stop.load(std::sync::atomic::Ordering::Relaxed))
            .try_for_each(|part| score.add(part, &subject))
    })?;
    added.map_err(invalid)?;
    measures::caveat(&score).map_or(Ok(()), |text| warn(py, text))?;
    shared(py, "SuiteScore", &measures::of_suite(&score))
}
