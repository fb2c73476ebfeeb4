//! Checking arguments. Numbers have the ranges that the command's flags have.

use std::{path::PathBuf, time::Duration};

use montano_core::{Color, Game, Move, Rules};
use montano_frontend::limits;
use montano_mcts::Settings;
use montano_store::Existing;
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyBool};

use crate::errors::invalid;

/// The sides, in the order of their numbers in arrays.
pub const COLORS: [(&str, Color); 2] = [("black", Color::Black), ("white", Color::White)];

fn named<T: Copy>(argument: &str, choices: &[(&str, T)], name: &str) -> PyResult<T> {
    let found = choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|(known, _)| format!("{known:?}")).collect();
        invalid(format_args!("{argument} is {name:?}: expected {}", names.join(" or ")))
    })
}

pub fn rules(name: &str) -> PyResult<Rules> {
    named("rules", &Rules::ALL.map(|rules| (rules.name(), rules)), name)
}

pub fn color(name: &str) -> PyResult<Color> {
    named("to_move", &COLORS, name)
}

/// The number of a side in arrays.
pub fn player(color: Color) -> u8 {
    (color == Color::White).into()
}

/// The game that a transcript or an OBF board gives.
pub fn game(text: &str, rules_name: &str) -> PyResult<Game> {
    let rules = rules(rules_name)?;
    // An OBF line may list its moves' scores after a semicolon.
    let text = text.trim_start_matches('\u{feff}').split(';').next().unwrap_or_default();
    let symbols: String = text.split_whitespace().collect();
    if symbols.is_empty() || symbols.contains(|symbol| ('1'..='9').contains(&symbol)) {
        return Game::from_transcript(rules, &symbols).map_err(invalid);
    }
    if rules != Rules::Othello {
        return Err(invalid("a classic position is given as a transcript, not as a board"));
    }
    Ok(Game::from_position(symbols.parse().map_err(invalid)?))
}

/// A move from its name or its number.
pub fn play(value: &Bound<'_, PyAny>) -> PyResult<Move> {
    if let Ok(name) = value.extract::<String>() {
        return name.trim().parse().map_err(invalid);
    }
    if value.is_instance_of::<PyBool>() || value.call_method0("__index__").is_err() {
        let message = format!("a move is a name such as 'f5' or an action, not {}", value.repr()?);
        return Err(PyTypeError::new_err(message));
    }
    let found = value.extract().ok().and_then(Move::from_byte);
    found.ok_or_else(|| invalid(format_args!("the action is {value}: expected 0 to 64")))
}

/// `value`, if `limit` accepts it.
pub fn within<T>(
    argument: &str,
    value: i64,
    limit: impl FnOnce(&str) -> Result<T, limits::LimitError>,
) -> PyResult<T> {
    limit(&value.to_string()).map_err(|why| invalid(format_args!("{argument} is {value}: {why}")))
}

/// A number from 1 to `max`.
pub fn count(argument: &str, value: i64, max: u64) -> PyResult<u64> {
    within(argument, value, |text| limits::count(text, 1..=max))
}

pub fn games(argument: &str, value: i64) -> PyResult<u64> {
    count(argument, value, 1_000_000_000)
}

pub fn sims(value: i64) -> PyResult<u64> {
    within("sims", value, limits::sims)
}

pub fn exact(value: Option<i64>) -> PyResult<Option<u32>> {
    value.map(|value| within("exact", value, limits::empties)).transpose()
}

/// In bytes, from MiB.
pub fn memory(value: Option<i64>) -> PyResult<usize> {
    value.map_or(Ok(Settings::DEFAULT_MEMORY), |value| within("memory", value, limits::memory))
}

/// Every core, unless a smaller number is given.
pub fn threads(value: Option<i64>) -> PyResult<usize> {
    let asked = value.map(|value| within("threads", value, limits::threads)).transpose()?;
    Ok(montano_solve::usable_threads(asked.unwrap_or(usize::MAX)))
}

pub fn positive(argument: &str, value: f64, max: f64) -> PyResult<f64> {
    (value > 0.0 && value <= max).then_some(value).ok_or_else(|| {
        invalid(format_args!("{argument} is {value}: expected above 0 and at most {max}"))
    })
}

pub fn seconds(argument: &str, value: f64) -> PyResult<Duration> {
    const YEAR: f64 = 366.0 * 24.0 * 3600.0;
    positive(argument, value, YEAR).map(Duration::from_secs_f64)
}

pub fn function(argument: &str, value: Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
    if !value.is_callable() {
        let found = value.get_type().name()?;
        return Err(PyTypeError::new_err(format!("{argument} is a {found}: expected a function")));
    }
    Ok(value.unbind())
}

pub fn existing(force: bool) -> Existing {
    if force { Existing::Replace } else { Existing::Keep }
}

#[derive(FromPyObject)]
pub enum Paths {
    #[pyo3(annotation = "a path")]
    One(PathBuf),
    #[pyo3(annotation = "a list of paths")]
    Many(Vec<PathBuf>),
}

impl Paths {
    pub fn into_vec(self) -> Vec<PathBuf> {
        match self {
            Self::One(path) => vec![path],
            Self::Many(paths) => paths,
        }
    }
}
