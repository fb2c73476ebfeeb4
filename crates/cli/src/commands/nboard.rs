use std::io::{self, BufReader};

use anyhow::Result;
use montano_arena::serve_nboard;
use montano_core::Rules;

use crate::args::PlayerArgs;

#[derive(clap::Args)]
#[command(after_help = "Without --sims or --move-time, the depth that the GUI sets \
                  decides the simulations.")]
pub struct Args {
    #[command(flatten)]
    player: PlayerArgs,
    /// Decides between moves that are about equally good
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    let (agent, follow_depth) =
        (args.player.player(Rules::Othello, args.seed)?, !args.player.agent.has_budget());
    Ok(serve_nboard(agent, follow_depth, BufReader::new(io::stdin()), io::stdout().lock())?)
}
