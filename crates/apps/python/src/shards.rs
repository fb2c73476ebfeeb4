//! Shards as arrays. `montano._shards` joins them.

use std::path::PathBuf;

use montano_core::Rules;
use montano_selfplay::{Shard, recipe::Recipe, targets::Example};
use numpy::PyArray1;
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arrays::{self, ACTIONS},
    errors::{self, invalid},
    recipes::overrides,
};

/// The shards in and below a directory, in order of name; or the path itself if it is a file.
#[pyfunction]
pub fn shard_paths(path: PathBuf) -> PyResult<Vec<PathBuf>> {
    montano_selfplay::shard_paths(&path).map_err(errors::file)
}

/// The positions of one shard with the targets that training gives them, as `Examples`' fields.
#[pyfunction]
pub fn read_shard<'py>(
    py: Python<'py>,
    path: PathBuf,
    recipe: Option<PathBuf>,
    set: Option<&Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyDict>> {
    let keys = overrides(recipe, None, set)?.without_openings();
    keys.check_settings("load_shards", |key| {
        ["targets.lambda", "targets.policy_temperature"].contains(&key)
    })
    .map_err(invalid)?;
    let recipe = keys.apply(&Recipe::default(), Rules::Othello).map_err(invalid)?;
    let read = py.detach(|| Shard::load(&path).map(|shard| Example::all_of(&shard, &recipe)));
    let (all, fields) = (read.map_err(errors::file)?, PyDict::new(py));
    let (size, each) = (all.len(), || all.iter());
    let by_action = |squares: fn(&Example) -> &[f32], pass: f32| {
        let mut actions = Vec::with_capacity(size * ACTIONS);
        for example in each() {
            actions.extend_from_slice(squares(example));
            actions.push(pass);
        }
        arrays::array(py, actions, &[size, ACTIONS])
    };
    let planes = arrays::planes(each().map(|one| one.board));
    let legal = arrays::masks(&each().map(|one| one.legal).collect::<Vec<_>>());
    let empties = each().map(|one| one.board.empty_squares().len() as i8);
    fields.set_item("boards", arrays::array(py, planes, &[size, 2, 8, 8])?)?;
    fields.set_item("legal", arrays::array(py, legal, &[size, ACTIONS])?)?;
    fields.set_item("policies", by_action(|one| &one.policy, 0.0)?)?;
    fields.set_item("values", PyArray1::from_iter(py, each().map(|one| one.value)))?;
    fields.set_item("results", PyArray1::from_iter(py, each().map(|one| one.result)))?;
    fields.set_item("games", PyArray1::from_iter(py, each().map(|one| one.game as i64)))?;
    fields.set_item("held_out", PyArray1::from_iter(py, each().map(|one| one.held_out)))?;
    fields.set_item("exact", PyArray1::from_iter(py, each().map(|one| one.exact)))?;
    fields.set_item("move_scores", by_action(|one| &one.move_scores, f32::NAN)?)?;
    fields.set_item("empties", PyArray1::from_iter(py, empties))?;
    fields.set_item("game_ids", PyArray1::from_iter(py, each().map(|one| one.game_id as i64)))?;
    Ok(fields)
}
