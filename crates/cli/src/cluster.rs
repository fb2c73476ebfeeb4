//! The `montano-ray` command: `learn` and `selfplay`, with their games played on a cluster.

use std::{ffi::OsString, sync::Arc};

use anyhow::anyhow;
use clap::{Parser, Subcommand};
use montano_learn::remote::{Workers, generate};

use crate::{
    commands::{learn, selfplay},
    output::Output,
};

/// Montano's self-play and learning, with the games as tasks on a Ray cluster.
#[derive(Parser)]
#[command(name = "montano-ray", bin_name = "montano-ray", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The head node of a cluster to join [default: start Ray on this machine]
    #[arg(long, global = true, value_name = "HOST:PORT")]
    address: Option<String>,
    /// Print one JSON object a line, and nothing else, on standard output
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Learn as `montano learn` does, in a run directory that either command can resume
    Learn(Box<learn::Args>),
    /// Generate the training games that `montano selfplay` would
    Selfplay(selfplay::Args),
}

/// As [`main`](crate::main). `connect` is given the cluster's address, and the cores to use if it
/// starts one.
pub fn cluster_main(
    arguments: Vec<OsString>,
    connect: impl FnOnce(Option<&str>, usize) -> Result<Arc<dyn Workers>, String>,
) -> u8 {
    crate::execute(arguments, |Cli { command, address, json }| {
        let connect = |cores| connect(address.as_deref(), cores).map_err(|cause| anyhow!(cause));
        match command {
            Command::Learn(mut args) => {
                args.place.workers = Some(connect(args.threads.count())?);
                learn::run(*args, Output { json })
            }
            Command::Selfplay(args) => {
                let workers = connect(args.threads.count())?;
                selfplay::run_by(
                    args,
                    Output { json },
                    |recipe, out, model, series, games, control| {
                        Ok(generate(Some(&*workers), recipe, out, model, series, games, control)?)
                    },
                )
            }
        }
    })
}
