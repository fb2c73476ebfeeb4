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
use montano_core::Rules;
use montano_mcts::{BUILTIN_BOOK_FILE, Book};
use montano_model::{ANCHOR, BUILT_IN, FREE_PLACEMENT};
use montano_net::Model;

use crate::files::{BookFile, Models, Site};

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
    /// The opening book [default: the built-in book]
    #[arg(long, value_name = "F")]
    book: Option<PathBuf>,
    /// The build of montano-browser
    #[arg(long, hide = true)]
    wasm: PathBuf,
}

fn read_model(path: &Path) -> Result<Vec<u8>> {
    Model::load(path)?;
    fs::read(path).with_context(|| path.display().to_string())
}

fn read_book(path: &Path) -> Result<Vec<u8>> {
    let name = || path.display().to_string();
    Book::load(path)?.check_rules(Rules::Othello).with_context(name)?;
    fs::read(path).with_context(name)
}

fn stem(path: Option<&Path>) -> Option<String> {
    Some(path?.file_stem()?.to_string_lossy().into_owned())
}

fn run(args: &Args) -> Result<()> {
    folder::check(&args.out)?;
    let models = Models {
        name: stem(args.model.as_deref()),
        main: args.model.as_deref().map_or(Ok(BUILT_IN.into()), read_model)?,
        // Small enough to arrive before the first move.
        starter: ANCHOR.into(),
        free_placement: args.model.is_none().then(|| FREE_PLACEMENT.into()),
    };
    let book = BookFile {
        name: stem(args.book.as_deref()),
        bytes: args.book.as_deref().map_or(Ok(BUILTIN_BOOK_FILE.into()), read_book)?,
    };
    let site = Site::new(&args.wasm, models, book)?;
    folder::write(&args.out, &site)?;
    let out = args.out.display();
    println!("The site is in {out}. To try it: python3 -m http.server --directory {out}");
    Ok(())
}

fn main() -> ExitCode {
    let failure = run(&Args::parse()).inspect_err(|error| eprintln!("error: {error:#}"));
    failure.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
