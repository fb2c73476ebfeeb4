use std::{io::Write, path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use montano_frontend::limits;
use montano_learn::{Comparison, Error, Group, RatedRun};
use serde_json::{Value, json};

use crate::{
    args::{self, ThreadArgs},
    destination,
    interrupt::{self, Interrupted},
    output::{Output, note},
    progress::Meter,
};

/// Runs whose processor times differ by more than this factor are not a fair comparison of recipes.
const UNEQUAL: f64 = 1.25;

#[derive(clap::Args)]
pub struct Args {
    /// Directories of `learn`. Give three or more seeds of each recipe
    #[arg(value_name = "RUN", required = true)]
    runs: Vec<PathBuf>,
    /// The time for each move of the rated games
    #[arg(long, value_name = "T", value_parser = limits::duration, default_value = "1ms")]
    move_time: Duration,
    /// The games of each rating
    #[arg(long, value_name = "N", value_parser = args::games, default_value = "200")]
    games: u64,
    /// Also rate three earlier models of each run, and plot rating against CPU time as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "plot")]
    force: bool,
    /// Decides the openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: &Args, output: Output) -> Result<()> {
    args.threads.start_pool()?;
    let Args { move_time, games, seed, .. } = *args;
    let file = args
        .plot
        .as_deref()
        .map(|path| destination::create(path, destination::existing(args.force)))
        .transpose()?;
    interrupt::catch_saying("ending the games")?;
    let comparison =
        Comparison { move_time, games, seed, with_curves: file.is_some(), stop: interrupt::flag() };
    let meter = Meter::new();
    let groups = match comparison
        .run(&args.runs, &|done| meter.show("runs", done as u64, args.runs.len() as u64))
    {
        Err(Error::Stopped) => return Err(Interrupted("not every run was rated").into()),
        groups => groups?,
    };
    drop(meter);
    if let Some(mut file) = file {
        file.write_all(Group::plot(&groups).as_bytes())
            .with_context(|| file.path().display().to_string())?;
        file.finish()?;
    }

    output.text("rating  (95% interval)  runs  CPU s  each run and keys")?;
    groups.iter().try_for_each(|group| output.result(as_json(group), row(group)))?;
    if groups.iter().any(|group| group.runs.len() == 1) {
        note(
            "the interval of a single run covers only its games; other seeds may be far outside it",
        );
    }
    let times = || groups.iter().flat_map(|group| &group.runs).map(|run| run.cpu_seconds);
    let (least, most) = (times().fold(f64::MAX, f64::min), times().fold(0.0, f64::max));
    if most > UNEQUAL * least {
        note(format_args!(
            "the runs have learned for {least:.0} to {most:.0} CPU seconds, which favours the longer ones"
        ));
    }
    Ok(())
}

fn as_json(group: &Group) -> Value {
    let each = |run: &RatedRun| json!({ "run": run.path.display().to_string(), "seed": run.seed, "rating": run.rating.mean, "cpu_seconds": run.cpu_seconds });
    let rating = group.rating();
    json!({
        "keys": group.keys,
        "runs": group.runs.len(),
        "rating": rating.mean,
        "rating_low": rating.low,
        "rating_high": rating.high,
        "cpu_seconds": group.cpu_seconds(),
        "each": group.runs.iter().map(each).collect::<Vec<_>>(),
    })
}

fn row(group: &Group) -> String {
    let (rating, runs) = (group.rating(), &group.runs);
    let interval = format!("({:.0} to {:.0})", rating.low, rating.high);
    let each: Vec<_> = runs.iter().map(|run| format!("{:.0}", run.rating.mean)).collect();
    format!(
        "{:6.0}  {interval:>14}  {:4}  {:5.0}  {}  {}",
        rating.mean,
        runs.len(),
        group.cpu_seconds(),
        each.join(" "),
        group.label()
    )
}
