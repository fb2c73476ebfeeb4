//! What stands for the trainer's commands in a build without it.

use std::ffi::OsString;

use anyhow::{Error, Result, anyhow};

use crate::output::Output;

#[derive(clap::Args)]
#[command(after_help = missing().to_string())]
pub struct Args {
    #[arg(hide = true, trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

pub fn run(_: Args, _: Output) -> Result<()> {
    Err(missing())
}

pub fn missing() -> Error {
    anyhow!(
        "this needs the trainer, which this build leaves out; to get it, build or install Montano \
         without --no-default-features"
    )
}
