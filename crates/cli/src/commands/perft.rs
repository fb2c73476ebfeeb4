use std::time::Instant;

use anyhow::Result;
use montano_core::{Position, kernel::Portable, perft};
use montano_frontend::limits;
use rayon::prelude::*;
use serde_json::json;

use crate::{
    args::{RulesArgs, ThreadArgs},
    output::{Output, grouped},
};

#[derive(clap::Args)]
pub struct Args {
    /// Plies, at most 20. A forced pass is a ply, and a finished game is one line
    #[arg(value_parser = |text: &str| limits::count(text, 0..=20))]
    depth: u64,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    args.threads.start_pool()?;
    let started = Instant::now();
    let nodes = in_parallel(&Position::start(args.rules.get()?), args.depth as u32);
    let (depth, seconds) = (args.depth, started.elapsed().as_secs_f64());
    output.result(
        json!({ "depth": depth, "nodes": nodes, "seconds": seconds }),
        format_args!("depth {depth}: {} lines in {seconds:.3} s", grouped(nodes)),
    )
}

fn in_parallel(position: &Position, depth: u32) -> u64 {
    /// A tree this shallow is too small to share out.
    const ONE_TASK: u32 = 7;
    if depth <= ONE_TASK || position.is_over() {
        return perft(position, depth);
    }
    let moves: Vec<_> = position.legal_moves().collect();
    moves
        .par_iter()
        .map(|&next| in_parallel(&position.play_unchecked(Portable, next), depth - 1))
        .sum()
}
