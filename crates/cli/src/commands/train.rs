use std::{path::PathBuf, time::Instant};

use anyhow::{Result, anyhow};
use montano_arena::limits;
use montano_train::{Dataset, Error, Training};
use serde_json::json;

use crate::{
    args::{self, ThreadArgs},
    destination,
    interrupt::{self, Interrupted},
    models,
    output::{Output, grouped, note},
    place::PlaceArgs,
    progress::Meter,
    recipe::NetworkArgs,
};

#[derive(clap::Args)]
pub struct Args {
    /// A directory of shards, or one shard. May be repeated
    #[arg(long, value_name = "DIR", default_value = "data/selfplay", num_args = 1..)]
    data: Vec<PathBuf>,
    /// The model file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace the model file if it exists
    #[arg(long)]
    force: bool,
    /// A model file or `builtin` to start from [default: random weights]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    /// Passes over the data
    #[arg(long, value_name = "N", value_parser = args::positive, default_value = "3")]
    epochs: f64,
    /// Samples in a step [default: the recipe's, which is 256 to 2048 by the size of the data]
    #[arg(long, value_name = "N", value_parser = |text: &str| limits::count(text, 1..=65536))]
    batch: Option<u64>,
    /// The learning rate, as a multiple of the usual one [default: 1, or 0.1 with --model]
    #[arg(long, value_name = "X", value_parser = args::positive)]
    rate: Option<f64>,
    /// Go on without shards that cannot be read
    #[arg(long)]
    skip_bad: bool,
    /// Decides the first weights and the order of the samples
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    recipe: NetworkArgs,
    #[command(flatten)]
    place: PlaceArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    args.threads.start_pool()?;
    let existing = destination::existing(args.force);
    let mut training = Training::default();
    training.start = models::start(args.model.as_deref())?;
    training.recipe = args.recipe.overrides()?;
    // A recipe that cannot be used or a path that cannot be written fails now, before any work.
    training.whole_recipe()?;
    drop(destination::create(&args.out, existing)?);
    training.device = args.place.device;
    let rate = args.rate.unwrap_or(if training.start.is_some() { 0.1 } else { 1.0 });
    (training.seed, training.epochs) = (args.seed, args.epochs);
    (training.batch, training.rate) = (args.batch.map(|batch| batch as usize), rate as f32);

    let (started, mut bad_shards) = (Instant::now(), 0);
    let data = Dataset::open(&args.data, |error| {
        bad_shards += 1;
        if !args.skip_bad {
            return Err(error);
        }
        note(format_args!("skipped {error}"));
        Ok(())
    });
    let data = data.map_err(|error| match error {
        Error::File(_) if bad_shards > 0 => anyhow!("{error}; --skip-bad goes on without it"),
        _ => error.into(),
    })?;

    interrupt::catch_saying("stopping without a model")?;
    let meter = Meter::new();
    let trained = training.run(&data, &|done, total| {
        meter.show("samples", done, total);
        !interrupt::requested()
    });
    drop(meter);
    let trained = match trained {
        Err(Error::Stopped) => return Err(Interrupted("no model was written").into()),
        other => other?,
    };
    trained.model.save(&args.out, existing)?;

    let (seconds, validation) = (started.elapsed().as_secs_f64(), trained.validation);
    let held_out = validation.map_or("one game is too few to hold any out".to_owned(), |loss| {
        format!(
            "on held-out games {:.4}, with values off by {:.2} discs",
            loss.total(),
            loss.value_error()
        )
    });
    output.result(
        json!({
            "samples": trained.samples,
            "loss": trained.loss.total(),
            "validation_loss": validation.map(|loss| loss.total()),
            "value_error": validation.map(|loss| loss.value_error()),
            "policy_loss": validation.map(|loss| loss.policy()),
            "skipped_shards": bad_shards,
            "device": training.device.name(),
            "seconds": seconds,
        }),
        format_args!(
            "trained {} on {} samples ({seconds:.1} s)\nloss {:.4}; {held_out}",
            args.out.display(),
            grouped(trained.samples),
            trained.loss.total(),
        ),
    )
}
