use std::{path::PathBuf, time::Instant};

use anyhow::{Result, bail};
use montano_arena::limits;
use montano_selfplay::Importer;
use serde_json::json;

use crate::{
    args::ThreadArgs,
    input::Source,
    interrupt::{self, Interrupted},
    models,
    output::{Output, grouped, note},
    progress::Meter,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The directory for the shards
    #[arg(long, value_name = "DIR", default_value = "data/imported")]
    out: PathBuf,
    /// Solve the positions with at most this many empty squares
    #[arg(long, value_name = "N", value_parser = limits::empties, default_value = "12")]
    exact: u32,
    /// Label the other positions by a search of this many simulations [default: by the move
    /// played and where it led]
    #[arg(long, value_name = "N", value_parser = limits::sims)]
    sims: Option<u64>,
    /// The model for that search [default: the built-in model]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    args.threads.start_pool()?;
    let (started, mut games) = (Instant::now(), args.source.open()?);
    // Stopping at a bad game halfway would leave shards that the mended file then repeats.
    let total = args.source.check()?;
    let mut importer =
        Importer::new(&args.out, models::load(args.model.as_deref())?, args.sims, args.exact)?;

    interrupt::catch()?;
    let (meter, mut unfinished) = (Meter::new(), 0);
    while let Some(record) = games.next().transpose()? {
        meter.show("games", record.place.game, total.unwrap_or(record.place.game));
        unfinished += u64::from(!importer.add(record.game, record.given)?);
        if interrupt::requested() {
            return Err(Interrupted("the same command goes on").into());
        }
    }
    let totals = importer.finish()?;
    drop(meter);
    if totals.games == 0 {
        bail!("{}: no finished games to learn from", args.source.name());
    }
    if unfinished > 0 {
        note(format_args!("left out {} unfinished games", grouped(unfinished)));
    }
    let seconds = started.elapsed().as_secs_f64();
    output.result(
        json!({
            "games": totals.games,
            "positions": totals.positions,
            "new_games": totals.new_games,
            "unfinished": unfinished,
            "seconds": seconds,
        }),
        super::selfplay::totals_text(totals, &args.out, seconds),
    )
}
