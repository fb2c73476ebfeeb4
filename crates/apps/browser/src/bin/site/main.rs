//! Puts Montano's page, its WebAssembly and a model into a folder for any web host.
//! `scripts/site` builds the WebAssembly and runs this. `docs/site.md` describes the folder.

mod files;
mod folder;

use std::{
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::Parser;
use montano_model::{ANCHOR, BUILT_IN, FREE_PLACEMENT};
use montano_net::Model;

use crate::files::{Models, Site};

/// Make a folder of static files that plays, teaches and analyses in any browser.
#[derive(Parser)]
#[command(bin_name = "just site")]
struct Args {
    /// The folder to make, or that of an earlier site to bring up to date
    #[arg(long, value_name = "DIR", default_value = "target/site")]
    out: PathBuf,
    /// The model of the levels and the coach [default: the built-in model]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    /// The build of montano-browser
    #[arg(long, hide = true)]
    wasm: PathBuf,
}

fn read_model(path: &Path) -> Result<Vec<u8>> {
    Model::load(path)?;
    fs::read(path).with_context(|| path.display().to_string())
}

fn run(args: &Args) -> Result<()> {
    folder::check(&args.out)?;
    let name = args.model.as_deref().and_then(Path::file_stem);
    let models = Models {
        name: name.map(|name| name.to_string_lossy().into_owned()),
        main: args.model.as_deref().map_or(Ok(BUILT_IN.into()), read_model)?,
        // Small enough to arrive before the first move.
        starter: ANCHOR.into(),
        free_placement: args.model.is_none().then(|| FREE_PLACEMENT.into()),
    };
    let site = Site::new(&args.wasm, models)?;
    folder::write(&args.out, &site)?;
    let out = args.out.display();
    println!("The site is in {out}. To try it: python3 -m http.server --directory {out}");
    Ok(())
}

fn main() -> ExitCode {
    let failure = run(&Args::parse()).inspect_err(|error| eprintln!("error: {error:#}"));
    failure.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
