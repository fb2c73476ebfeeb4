use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::Result;
use montano_arena::limits;
use montano_selfplay::{Recipe, Totals};
use montano_train::remote::{Workers, generate};
use serde_json::json;

use crate::{
    args::{self, RulesArgs, ThreadArgs},
    interrupt::{self, Interrupted},
    models,
    output::{Output, grouped, note},
    progress::Meter,
};

#[derive(clap::Args)]
pub struct Args {
    /// The directory for the shards. Games of this command that it already holds are kept
    #[arg(long, value_name = "DIR", default_value = "data/selfplay")]
    out: PathBuf,
    /// The games to have
    #[arg(long, value_name = "N", value_parser = args::games)]
    games: u64,
    /// Simulations for each move
    #[arg(long, value_name = "N", value_parser = limits::sims, default_value = "32")]
    sims: u64,
    /// Label positions with at most this many empty squares exactly; 0 turns the solver off
    /// [default: follows --sims]
    #[arg(long, value_name = "N", value_parser = limits::empties)]
    exact: Option<u32>,
    /// A model file, or `none` for an untrained network [default: the built-in model]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    /// Decides the games. Use another to add different ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    pub threads: ThreadArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: Args, workers: Option<&dyn Workers>, output: Output) -> Result<()> {
    args.threads.start_pool()?;
    interrupt::catch()?;
    let model = models::load(args.model.as_deref())?;
    let mut recipe = Recipe::new(args.seed, args.sims);
    (recipe.exact, recipe.rules) = (args.exact, args.rules.get()?);

    let (started, meter) = (Instant::now(), Meter::new());
    let totals = generate(workers, &args.out, &model, recipe, args.games, &|done| {
        meter.show("games", done, args.games);
        !interrupt::requested()
    })?;
    drop(meter);
    let seconds = started.elapsed().as_secs_f64();
    if totals.new_games < totals.games {
        let kept = grouped(totals.games - totals.new_games);
        note(format_args!(
            "{kept} of these games were already there; another --seed gives different ones"
        ));
    }
    output.result(
        json!({
            "games": totals.games,
            "positions": totals.positions,
            "new_games": totals.new_games,
            "seconds": seconds,
        }),
        totals_text(totals, &args.out, seconds),
    )?;
    if totals.games < args.games {
        return Err(
            Interrupted("the finished games are saved, and the same command goes on").into()
        );
    }
    Ok(())
}

pub fn totals_text(totals: Totals, directory: &Path, seconds: f64) -> String {
    let (games, positions) = (grouped(totals.games), grouped(totals.positions));
    format!(
        "{games} games with {positions} positions are in {} ({seconds:.1} s)",
        directory.display()
    )
}
