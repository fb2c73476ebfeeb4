use std::path::PathBuf;

use anyhow::{Result, bail};
use montano_server::{BackupError, back_up};
use serde_json::json;

use super::serve::DATABASE;
use crate::output::{Output, grouped};

#[derive(clap::Args)]
pub struct Args {
    /// The server's file of games and tournaments
    #[arg(long, value_name = "FILE", default_value = DATABASE)]
    database: PathBuf,
    /// The copy to write, which `serve --database` opens as it is
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, output: Output) -> Result<()> {
    let copy = match back_up(&args.database, &args.out, args.force) {
        Err(error @ BackupError::Exists(_)) => bail!("{error}; --force replaces it"),
        made => made?,
    };
    output.result(
        json!({ "games": copy.games, "tournaments": copy.tournaments }),
        format_args!(
            "{} games and {} tournaments are in {}",
            grouped(copy.games.into()),
            grouped(copy.tournaments.into()),
            args.out.display()
        ),
    )
}
