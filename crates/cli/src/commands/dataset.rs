use anyhow::{Result, bail};

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: Output) -> Result<()> {
    bail!("datasets are not written yet")
}
