use std::io::Write;

use anyhow::Result;
use montano_coach::openings::Balanced;
use montano_frontend::{limits, results::Discs};
use serde_json::json;

use crate::{
    args::{self, AgentArgs, RulesArgs, ThreadArgs},
    destination::OutArgs,
    interrupt::{self, Interrupted},
    output::{Output, note},
    progress::Meter,
};

#[derive(clap::Args)]
pub struct Args {
    /// The openings to find
    #[arg(long, value_name = "N", default_value = "100")]
    #[arg(value_parser = |text: &str| limits::count(text, 1..=1_000_000))]
    count: u64,
    /// The moves in each
    #[arg(long, value_name = "N", default_value = "8")]
    #[arg(value_parser = |text: &str| limits::count(text, 1..=50))]
    moves: u64,
    /// The most discs by which the search may favour a side
    #[arg(long, value_name = "DISCS", value_parser = args::positive, default_value = "2")]
    within: f64,
    /// Decides the random moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    out: OutArgs,
    #[command(flatten)]
    agent: AgentArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(mut args: Args, output: Output) -> Result<()> {
    args.rules.follow(&args.agent)?;
    args.threads.start_pool()?;
    let mut wanted = Balanced::new(args.count as usize);
    (wanted.moves, wanted.within) = (args.moves as usize, args.within as f32);
    (wanted.rules, wanted.seed) = (args.rules.get()?, args.seed);
    let mut destination = args.out.create()?;

    let analyst = args.agent.analyst()?.with_interrupter(interrupt::flag());
    interrupt::catch_saying("saving the openings that are found")?;
    let meter = Meter::new();
    let found = wanted.find(&analyst, &|done| {
        meter.show("openings", done as u64, args.count);
        !interrupt::requested()
    });
    drop(meter);
    if interrupt::requested() && found.is_empty() {
        return Err(Interrupted("no opening was found").into());
    }
    for (game, score) in &found {
        if output.json {
            writeln!(
                destination,
                "{}",
                json!({ "moves": game.transcript(), "score": Discs::new(*score) })
            )?;
        } else {
            writeln!(destination, "{}", game.transcript())?;
        }
    }
    destination.finish()?;
    if interrupt::requested() {
        return Err(Interrupted("the list holds the openings found so far").into());
    }
    if found.len() < wanted.count {
        note(format_args!(
            "found only {} such openings; raise --moves or --within for more",
            found.len()
        ));
    }
    Ok(())
}
