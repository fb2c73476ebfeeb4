//! `montano._native`. Its types are in `python/montano/_native.pyi`.

mod agent;
mod arguments;
mod arrays;
mod batch;
mod cluster;
mod errors;
mod game;
mod learning;
mod long_call;
mod model;
mod position;
mod recipes;
mod results;
mod shards;

use std::ffi::OsString;

use pyo3::prelude::*;

/// Runs a `montano` command line, and returns its exit status.
#[pyfunction]
fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| montano::main(arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        agent::{Agent, solve, solve_outcome},
        batch::BatchEnv,
        cluster::{cluster_main, perform},
        game::Game,
        learning::{devices, learn, selfplay, train},
        main,
        model::Model,
        position::Position,
        recipes::recipe,
        shards::{read_shard, shard_paths},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
