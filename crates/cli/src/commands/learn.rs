use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use clap::ArgGroup;
use montano_core::Rules;
use montano_frontend::limits;
use montano_learn::{Error, Progress, Run, RunOptions, Stage};
use montano_store::{Cause, FileError, Generation};

use crate::{
    args::{self, RulesArgs, ThreadArgs},
    interrupt::{self, Interrupted},
    models,
    output::{self, Output, grouped, note},
    place::PlaceArgs,
    progress::Meter,
    recipe::NetworkArgs,
};

#[derive(clap::Args)]
#[command(group(ArgGroup::new("budget").required(true).multiple(true)))]
pub struct Args {
    /// The run's directory. A run that is already there is resumed
    #[arg(long, value_name = "DIR", default_value = "data/run")]
    run: PathBuf,
    /// How long to go on for, such as 10m or 2h
    #[arg(long, value_name = "T", value_parser = limits::duration, group = "budget")]
    time: Option<Duration>,
    /// Stop when the run has this many generations
    #[arg(long, value_name = "N", value_parser = args::games, group = "budget")]
    generations: Option<u64>,
    /// A model file or `builtin` to start from [default: random weights]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    /// Games in each generation [default: the recipe's, which grows with the run]
    #[arg(long, value_name = "N", value_parser = args::games)]
    games: Option<u64>,
    /// Simulations for each move [default: the recipe's, which grows with the run]
    #[arg(long, value_name = "N", value_parser = limits::sims)]
    sims: Option<u64>,
    /// Samples in a step. Unlike the recipe's, it may change when the run is resumed
    #[arg(long, value_name = "N", value_parser = |text: &str| limits::count(text, 1..=65536))]
    batch: Option<u64>,
    /// Delete the run's shards once they are too old to train on
    #[arg(long)]
    prune: bool,
    /// Go on without a damaged shard, which is renamed to end in .bad
    #[arg(long)]
    skip_bad: bool,
    /// Decides everything in the run [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    recipe: NetworkArgs,
    #[command(flatten)]
    pub place: PlaceArgs,
    #[command(flatten)]
    pub threads: ThreadArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let deadline = args.time.map(|time| Instant::now() + time);
    args.threads.start_pool()?;
    output::outlast_reader();
    interrupt::catch_saying("saving the finished games")?;
    let mut options = RunOptions::default();
    options.stop = interrupt::flag();
    (options.seed, options.rules) = (args.seed, args.rules.given()?);
    options.recipe = args.recipe.overrides()?;
    options.recipe.set_flag("schedule.games", args.games)?;
    options.recipe.set_flag("selfplay.sims", args.sims)?;
    options.start = models::start(args.model.as_deref())?;
    (options.device, options.workers) = (args.place.device(), args.place.workers);
    options.batch = args.batch.map(|batch| batch as usize);
    let mut run = Run::open(&args.run, &options)?;
    if !run.history().is_empty() {
        note(format_args!("resuming after generation {}", run.history().len()));
    }

    let strength = if run.rules() == Rules::Othello {
        "rating (95% interval)"
    } else {
        "Elo over gen 0 (95%)"
    };
    output.text(format_args!("{HEADING}  {strength:>21}  best"))?;
    let meter = Meter::new();
    let progress = |progress: Progress| {
        let what = match progress.stage {
            Stage::SelfPlay => "playing",
            Stage::Training => "training",
            _ => "measuring",
        };
        meter.show(what, progress.done, progress.total);
        !interrupt::requested() && deadline.is_none_or(|end| Instant::now() < end)
    };
    while args.generations.is_none_or(|last| (run.history().len() as u64) < last) {
        let generation = match run.advance(&progress) {
            Err(Error::Stopped) => break,
            Err(Error::File(error)) if is_damaged_shard(&error) => {
                if !args.skip_bad {
                    bail!("{error}; --skip-bad goes on without it");
                }
                meter.aside(|| note(format_args!("skipped {error}")));
                let renamed = std::fs::rename(&error.path, error.path.with_extension("shard.bad"));
                renamed.map_err(|cause| FileError::new(&error.path, cause))?;
                continue;
            }
            other => other?,
        };
        meter.aside(|| output.result(serde_json::to_value(generation)?, row(generation)))?;
        if args.prune {
            run.prune()?;
        }
    }
    drop(meter);

    if interrupt::requested() {
        return Err(
            Interrupted("the finished games are saved, and the same command goes on").into()
        );
    }
    match run.history().last() {
        Some(last) => note(format_args!(
            "the best model, generation {}, is {}",
            last.best,
            run.best_model().display()
        )),
        None => note("the time ran out before the first generation; the same command goes on"),
    }
    Ok(())
}

fn is_damaged_shard(error: &FileError) -> bool {
    let damaged = matches!(
        error.cause,
        Cause::Empty | Cause::Truncated | Cause::Foreign(_) | Cause::Damaged(_)
    );
    damaged && error.path.extension().is_some_and(|extension| extension == "shard")
}

const HEADING: &str = " gen      time        games  sims    loss  held out  error";

fn row(line: &Generation) -> String {
    let seconds = line.total_seconds as u64;
    let or_dash = |value: Option<f64>, decimals| {
        value.map_or("-".to_owned(), |value| format!("{value:.decimals$}"))
    };
    let [strength, low, high] =
        line.fixed_scale().unwrap_or([line.elo, line.elo_low, line.elo_high]);
    format!(
        "{:4}  {:2}:{:02}:{:02}  {:>11}  {:4}  {:6.4}  {:>8}  {:>5}  {:>21}  {:4}",
        line.generation,
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60,
        grouped(line.total_games),
        line.sims,
        line.loss,
        or_dash(line.validation_loss, 4),
        or_dash(line.value_error, 2),
        format!("{:.0} ({low:.0} to {high:.0})", strength.round() + 0.0),
        line.best,
    )
}
