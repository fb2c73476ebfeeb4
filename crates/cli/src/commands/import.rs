use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, bail, ensure};
use montano_formats::Record;
use montano_frontend::limits;
use montano_net::{Model, WeightsError};
use montano_selfplay::{Importer, LabelledPosition};
use serde_json::json;

use crate::{
    args::ThreadArgs,
    destination,
    input::{self, Games, Source},
    interrupt::{self, Interrupted},
    models,
    output::{Output, grouped, note},
    progress::Meter,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// More files of games or positions
    #[arg(value_name = "FILE")]
    more: Vec<PathBuf>,
    /// The directory for the shards; or, for weights in a .safetensors file, the model to write
    /// [default: data/imported]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Solve the games' positions with at most this many empty squares
    #[arg(long, value_name = "N", value_parser = limits::empties, default_value = "12")]
    exact: u32,
    /// Label their other positions by a search of this many simulations [default: by the move
    /// played and where it led]
    #[arg(long, value_name = "N", value_parser = limits::sims)]
    sims: Option<u64>,
    /// The model for that search; or the model that weights were exported from, if their file has
    /// lost its metadata [default: the built-in model]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    /// Replace the model if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    if args.source.file.extension().is_some_and(|end| end.eq_ignore_ascii_case("safetensors")) {
        return weights(&args, output);
    }
    args.threads.start_pool()?;
    let (started, files) = (Instant::now(), [&args.source.file].into_iter().chain(&args.more));
    // A bad game or a mistyped name should stop a long import at its start.
    let mut total = Some(0);
    for file in files.clone() {
        if input::is_stored(file) || file != "-" && !file.exists() {
            let games = count(args.source.open_other(file)?.quiet())?;
            total = total.map(|total| total + games);
        } else {
            total = None;
        }
    }
    let out = args.out.as_deref().unwrap_or(Path::new("data/imported"));
    let mut importer =
        Importer::new(out, models::load(args.model.as_deref())?, args.sims, args.exact)?
            .with_interrupter(interrupt::flag());

    interrupt::catch_saying("saving the games that are labelled")?;
    let (meter, mut read, mut unfinished) = (Meter::new(), 0, 0);
    for file in files {
        let mut games = args.source.open_other(file)?;
        while !interrupt::requested()
            && let Some((record, labelled)) = next(&mut games)?
        {
            read += 1;
            meter.show("games", read, total.unwrap_or(read));
            unfinished += u64::from(!importer.add_record(record, labelled)?);
        }
        importer.end_file();
    }
    let totals = importer.finish()?;
    drop(meter);
    if interrupt::requested() {
        return Err(Interrupted("the same command goes on").into());
    }
    if totals.games + totals.labelled == 0 {
        bail!(
            "{}: no finished games to learn from, and no positions with scores under Othello's rules",
            args.source.name()
        );
    }
    if let held @ 1.. = totals.games - totals.new_games {
        note(format_args!("{} of these games were already there", grouped(held)));
    }
    if unfinished > 0 {
        let what = if totals.labelled > 0 {
            "positions that lack a score or a move, or are under the classic rules"
        } else {
            "unfinished games"
        };
        note(format_args!("left out {} {what}", grouped(unfinished)));
    }
    let seconds = started.elapsed().as_secs_f64();
    output.result(
        json!({
            "games": totals.games,
            "positions": totals.positions,
            "labelled": totals.labelled,
            "new_games": totals.new_games,
            "unfinished": unfinished,
            "seconds": seconds,
        }),
        super::selfplay::totals_text(totals, out, seconds),
    )
}

/// The next game, and its last position if that has a sound label.
fn next(games: &mut Games) -> Result<Option<(Record, Option<LabelledPosition>)>> {
    while let Some(entry) = games.next_entry()? {
        match entry.labelled() {
            Ok(labelled) => return Ok(Some((entry.record, labelled))),
            Err(cause) => games.reject(entry.record.place, cause)?,
        }
    }
    Ok(None)
}

fn count(mut games: Games) -> Result<u64> {
    std::iter::from_fn(|| next(&mut games).transpose()).map(|read| read.map(|_| 1)).sum()
}

/// Makes a model of safetensors.
fn weights(args: &Args, output: Output) -> Result<()> {
    let out = args.out.as_deref().context("give the model's file with --out")?;
    ensure!(args.more.is_empty(), "weights are imported one file at a time");
    ensure!(args.sims.is_none(), "--sims labels games, and these are weights");
    let like = models::load(args.model.as_deref())?;
    let bytes = fs::read(&args.source.file).with_context(|| args.source.name())?;
    let mut file = destination::create(out, destination::existing(args.force))?;
    let imported = match args.model {
        Some(_) => Model::from_safetensors(&bytes, Some(&like)),
        None => Model::from_safetensors_or_tuned(&bytes, &like),
    };
    let (model, clamped) = match imported {
        Err(error @ WeightsError::NoShape) => {
            bail!("{}: {error}; name a model of the same shape with --model", args.source.name())
        }
        other => other.with_context(|| args.source.name())?,
    };
    clamped.iter().for_each(note);
    file.write_all(&model.to_bytes()).with_context(|| out.display().to_string())?;
    file.finish()?;
    output.result(
        json!({
            "parameters": model.parameters(),
            "clamped": clamped.iter().map(|tensor| tensor.count).sum::<usize>(),
            "fingerprint": format!("{:08x}", model.fingerprint()),
        }),
        format_args!("{} parameters are in {}", grouped(model.parameters() as u64), out.display()),
    )
}
