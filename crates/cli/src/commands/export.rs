use std::{io::Write, path::PathBuf};

use anyhow::Result;
use serde_json::json;

use crate::{
    destination, models,
    output::{Output, grouped},
};

#[derive(clap::Args)]
pub struct Args {
    /// A model file, or `none` for an untrained network [default: the built-in model]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    /// The safetensors file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    montano_net::check_export_path(&args.out)?;
    let model = models::load(args.model.as_deref())?;
    let bytes = model.to_safetensors();
    let mut file = destination::create(&args.out, destination::existing(args.force))?;
    file.write_all(&bytes).map_err(|cause| montano_store::FileError::new(&args.out, cause))?;
    file.finish()?;
    output.result(
        json!({ "parameters": model.parameters(), "bytes": bytes.len() }),
        format_args!(
            "{} parameters are in {}",
            grouped(model.parameters() as u64),
            args.out.display()
        ),
    )
}
