//! `montano._native`. Its types are in `python/montano/_native.pyi`.

mod agent;
mod arguments;
mod arrays;
mod batch;
mod boards;
mod callbacks;
mod cluster;
mod dataset;
mod errors;
mod evaluator;
mod game;
mod gtp;
mod import;
mod learning;
mod long_call;
mod measures;
mod model;
mod network;
mod position;
mod reading;
mod recipes;
mod results;
mod review;
mod search;
mod shards;
mod updates;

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
        boards::solve_batch,
        cluster::{cluster_main, perform},
        dataset::dataset,
        game::Game,
        gtp::gtp,
        import::import_games,
        learning::{devices, learn, selfplay, train},
        main,
        measures::{evaluate, play_match, rate},
        model::Model,
        network::fit,
        position::Position,
        recipes::recipe,
        review::review,
        search::search_batch,
        shards::{read_shard, shard_paths},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
