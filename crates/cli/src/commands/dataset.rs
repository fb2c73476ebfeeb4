use std::{ops::RangeInclusive, path::PathBuf, time::Instant};

use anyhow::{Result, anyhow};
use montano_frontend::limits;
use montano_selfplay::dataset::{BuildError, Builder, Options};
use montano_store::Cause;
use serde_json::json;

use crate::{
    args::{self, RulesArgs, ThreadArgs},
    destination,
    input::{EncodingArgs, Games},
    interrupt::{self, Interrupted},
    output::{Output, grouped, note},
    progress::Meter,
};

#[derive(clap::Args)]
pub struct Args {
    /// Shards, directories of shards, game files in any format, or datasets. `-` is standard input
    #[arg(value_name = "SOURCE", required_unless_present = "random")]
    sources: Vec<PathBuf>,
    /// The file to write: .npz, .parquet or .csv, or with --sequences also .jsonl
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// Keep the positions with from A to B empty squares, both included; either may be left out
    #[arg(long, value_name = "A..B", value_parser = empties)]
    empties: Option<RangeInclusive<u32>>,
    /// Drop each row that repeats an earlier one, turned or mirrored or as it is
    #[arg(long)]
    unique: bool,
    /// Solve every move of the positions with at most this many empty squares
    #[arg(long, value_name = "N", value_parser = limits::empties)]
    exact: Option<u32>,
    /// With --exact, prove only the score and one best move, which is quicker
    #[arg(long, requires = "exact")]
    best_only: bool,
    /// Stop after this many rows
    #[arg(long, value_name = "N", value_parser = |text: &str| limits::count(text, 1..=1 << 40))]
    limit: Option<u64>,
    /// Add this many games of uniformly random moves
    #[arg(long, value_name = "GAMES", value_parser = args::games)]
    random: Option<u64>,
    /// Decides the random games [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write a row for each game, with its squares as a list of integers from 0 (a1) to 63 (h8)
    #[arg(long, conflicts_with_all = ["empties", "exact"])]
    sequences: bool,
    /// Take only the games with this text in a player's name, in any case
    #[arg(long, value_name = "TEXT")]
    player: Option<String>,
    /// Leave out games that cannot be read, and count them
    #[arg(long)]
    skip_bad: bool,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

/// `A..B`, `A..`, `..B`, or one number.
pub fn empties(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let end = |end: &str, open| if end.is_empty() { Some(open) } else { limits::empties(end).ok() };
    let range = end(first, 0).zip(end(last.trim_start_matches('='), 64));
    range.map(|(first, last)| first..=last).filter(|range| !range.is_empty()).ok_or_else(|| {
        "expected empty squares such as 10..20, from 0 to 64 and the fewest first".to_owned()
    })
}

pub fn run(args: Args, output: Output) -> Result<()> {
    args.threads.start_pool()?;
    let (started, rules, meter) = (Instant::now(), args.rules.get()?, Meter::new());
    let open = |path: &PathBuf| -> Result<Games> {
        let games = Games::open(path, rules, args.skip_bad)?;
        Ok(games.encoding(args.encoding).player(args.player.as_deref()))
    };
    // A name that is mistyped should not cost the hours of the sources before it.
    if let Some(missing) = args.sources.iter().find(|&path| path != "-" && !path.exists()) {
        open(missing)?;
    }
    interrupt::catch_saying("stopping without a file")?;
    let (stop, progress) =
        (interrupt::flag(), |rows| meter.show("rows", rows, args.limit.unwrap_or(rows)));
    let mut options = Options::default();
    options.empties = args.empties.clone().unwrap_or(options.empties);
    (options.unique, options.limit) = (args.unique, args.limit.unwrap_or(options.limit));
    (options.exact, options.best_only) = (args.exact, args.best_only);
    options.model = args.exact.map(|_| montano_model::builtin());
    options.sequences = args.sequences.then_some(rules);
    options.stop = Some(&stop);
    options.progress = Some(&progress);

    let existing = destination::existing(args.force);
    let mut builder = Builder::create(&args.out, existing, options).map_err(failure)?;
    for path in &args.sources {
        let mut games = open(path)?;
        while !builder.is_full()
            && let Some(entry) = games.next_entry()?
        {
            match builder.add(&entry) {
                Err(error) if error.is_one_entry() => games.reject(entry.record.place, error)?,
                added => added.map_err(failure)?,
            }
        }
        builder.next_source();
    }
    let seed = args.seed.unwrap_or_else(montano_selfplay::new_seed);
    builder.add_random(rules, seed, args.random.unwrap_or(0)).map_err(failure)?;
    // Ctrl-C also ends whatever fills a pipe, so a source that has ended may not be whole.
    if interrupt::requested() {
        return Err(failure(BuildError::Stopped));
    }
    let written = builder.finish().map_err(failure)?;
    drop(meter);

    let (rows, seconds) = (counted(written.rows, "row"), started.elapsed().as_secs_f64());
    if written.rows == 0 {
        note("nothing was left to write, so the file has no rows");
    }
    if written.repeats > 0 && !output.json {
        note(format_args!("dropped {} repeats", grouped(written.repeats)));
    }
    output.result(
        json!({
            "rows": written.rows,
            "exact": written.exact,
            "repeats": written.repeats,
            "games": written.games,
            "seed": args.random.map(|_| seed),
            "seconds": seconds,
        }),
        format_args!(
            "wrote {rows} from {} to {} ({seconds:.1} s)",
            counted(written.games, "game"),
            args.out.display()
        ),
    )
}

fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

fn failure(error: BuildError) -> anyhow::Error {
    match error {
        BuildError::Stopped => Interrupted("no file was written").into(),
        BuildError::File(error) if matches!(error.cause, Cause::Exists) => {
            anyhow!("{error}; --force replaces it")
        }
        other => other.into(),
    }
}
