use std::io;

use anyhow::Result;
use montano_arena::serve_gtp;

use crate::args::{PlayerArgs, RulesArgs};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    player: PlayerArgs,
    /// Decides between moves that are about equally good
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(mut args: Args) -> Result<()> {
    args.rules.follow(&args.player.agent)?;
    let agent = args.player.player(args.rules.get()?, args.seed)?;
    Ok(serve_gtp(agent, args.rules.get()?, args.seed, io::stdin().lock(), io::stdout().lock())?)
}
