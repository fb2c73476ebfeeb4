//! Shards as arrays. `montano._shards` joins them.

use std::path::PathBuf;

use montano_selfplay::Shard;
use montano_train::Examples;
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::{
    arrays::{self, ACTIONS},
    errors,
    results::result,
};

/// The shards in and below a directory, in order of name; or the path itself if it is a file.
#[pyfunction]
pub fn shard_paths(path: PathBuf) -> PyResult<Vec<PathBuf>> {
    montano_selfplay::shard_paths(&path).map_err(errors::file)
}

/// The positions of one shard, with the targets that training gives them.
#[pyfunction]
pub fn read_shard(py: Python<'_>, path: PathBuf) -> PyResult<Bound<'_, PyAny>> {
    let read = py.detach(|| Shard::load(&path).map(|shard| Examples::of(&shard)));
    let examples = read.map_err(errors::file)?;
    let size = examples.boards.len();
    let mut policies = Vec::with_capacity(size * ACTIONS);
    for squares in examples.policies.chunks(64) {
        policies.extend_from_slice(squares);
        policies.push(0.0);
    }
    let fields = (
        arrays::array(py, arrays::planes(examples.boards.into_iter()), &[size, 2, 8, 8])?,
        arrays::array(py, arrays::masks(&examples.legal), &[size, ACTIONS])?,
        arrays::array(py, policies, &[size, ACTIONS])?,
        PyArray1::from_vec(py, examples.values),
        PyArray1::from_vec(py, examples.results),
        PyArray1::from_iter(py, examples.games.into_iter().map(|number| number as i64)),
        PyArray1::from_vec(py, examples.held_out),
    );
    result(py, "Examples", fields)
}
