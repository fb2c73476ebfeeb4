use std::{path::PathBuf, sync::Arc, time::Instant};

use anyhow::{Result, anyhow};
use montano_arena::Tally;
use montano_frontend::limits;
use montano_learn::match_against_start;
use montano_selfplay::targets::ShardSet;
use montano_train::{Epoch, Error, Loss, Start, Trained, Training};
use serde_json::{Value, json};

use crate::{
    args::{self, RulesArgs, ThreadArgs},
    destination,
    interrupt::{self, Interrupted},
    models,
    output::{Output, grouped, note},
    place::PlaceArgs,
    progress::Meter,
    recipe::NetworkArgs,
};

#[derive(clap::Args)]
#[command(mut_arg("rules", |rules| rules.help("The rules that the model is for [default: those of the games]")))]
pub struct Args {
    /// A directory of shards, or one shard. May be repeated
    #[arg(long, value_name = "DIR", default_value = "data/selfplay", num_args = 1..)]
    data: Vec<PathBuf>,
    /// Shards to validate on [default: one game in 32 of --data]
    #[arg(long, value_name = "DIR", num_args = 1..)]
    validation: Vec<PathBuf>,
    /// The model file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace the model file if it exists
    #[arg(long)]
    force: bool,
    /// A model file or `builtin` to start from [default: random weights]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    /// Passes over the data. The model is that of the pass with the lowest validation loss
    #[arg(long, value_name = "N", value_parser = args::positive, default_value = "3")]
    epochs: f64,
    /// Samples in a step [default: the recipe's, which follows the size of the data]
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
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    args.threads.start_pool()?;
    let existing = destination::existing(args.force);
    let mut training = Training::default();
    training.start = models::start(args.model.as_deref())?;
    training.recipe = args.recipe.overrides()?;
    training.recipe.set_flag("optimiser.batch", args.batch)?;
    // A recipe that cannot be used or a path that cannot be written fails now, before any work.
    training.whole_recipe()?;
    drop(destination::create(&args.out, existing)?);
    (training.device, training.rules) = (args.place.device(), args.rules.given()?);
    let rate = args.rate.unwrap_or(if training.start.is_some() { 0.1 } else { 1.0 });
    (training.seed, training.epochs) = (args.seed, args.epochs);
    training.rate = rate as f32;

    let (started, mut bad_shards) = (Instant::now(), 0);
    let mut open = |sources: &[PathBuf]| open(sources, args.skip_bad, &mut bad_shards);
    let data = open(&args.data)?;
    training.validation =
        (!args.validation.is_empty()).then(|| open(&args.validation)).transpose()?;

    interrupt::catch_saying("stopping without a model")?;
    let meter = Meter::new();
    let progress = |what| {
        let meter = &meter;
        move |done, total| {
            meter.show(what, done, total);
            !interrupt::requested()
        }
    };
    let stopped = |error| match error {
        Error::Stopped => Interrupted("no model was written").into(),
        Error::MixedRules(..) => anyhow!("{error} (--rules)"),
        other => anyhow::Error::from(other),
    };
    let report = |number, epoch: &Epoch| {
        if !output.json {
            meter.aside(|| {
                note(format_args!("epoch {number}: {}", losses_text(epoch.loss, epoch.validation)))
            });
        }
    };
    let trained = training.run_and_report(&data, &progress("samples"), &report).map_err(stopped)?;
    let (model, match_started) = (Arc::new(trained.model.clone()), Instant::now());
    let against_start = match_against_start(&training, &model, &progress("games"))
        .map_err(|_| stopped(Error::Stopped))?;
    let match_time = match_started.elapsed();
    drop(meter);
    model.save(&args.out, existing)?;
    let seconds = (started.elapsed() - match_time).as_secs_f64();

    if let Some(start) = training.start.as_ref().filter(|start| start.rules() != model.rules()) {
        note(format_args!(
            "the new model is for the rules {}, and its start for {}",
            model.rules(),
            start.rules()
        ));
    }
    let mut facts = losses(trained.loss, trained.validation);
    let epochs = trained.epochs.iter().map(|epoch| losses(epoch.loss, epoch.validation));
    facts["samples"] = trained.samples.into();
    facts["epochs"] = epochs.collect();
    facts["best_epoch"] = trained.best_epoch.into();
    facts["start"] = trained.start.name().into();
    facts["score_against_start"] = against_start.map(|tally| tally.score()).into();
    facts["rules"] = json!(model.rules());
    facts["skipped_shards"] = bad_shards.into();
    facts["device"] = training.device.name().into();
    facts["seconds"] = seconds.into();
    output.result(
        facts,
        format_args!(
            "{}trained {} on {} samples ({seconds:.1} s){}\n{}{}",
            against_start.map(match_text).unwrap_or_default(),
            args.out.display(),
            grouped(trained.samples),
            start_text(trained.start),
            kept_text(&trained),
            losses_text(trained.loss, trained.validation),
        ),
    )
}

fn open(sources: &[PathBuf], skip_bad: bool, bad_shards: &mut u64) -> Result<ShardSet> {
    let mut is_bad = false;
    let data = ShardSet::open(sources, |error| {
        is_bad = !skip_bad;
        if is_bad {
            return Err(error);
        }
        *bad_shards += 1;
        note(format_args!("skipped {error}"));
        Ok(())
    });
    data.map_err(|error| match is_bad {
        true => anyhow!("{error}; --skip-bad goes on without it"),
        false => error.into(),
    })
}

fn losses(loss: Loss, validation: Option<Loss>) -> Value {
    json!({
        "loss": loss.total(),
        "validation_loss": validation.map(|loss| loss.total()),
        "value_error": validation.map(|loss| loss.value_error()),
        "policy_loss": validation.map(|loss| loss.policy()),
    })
}

fn losses_text(loss: Loss, validation: Option<Loss>) -> String {
    let held_out = validation.map_or("one game is too few to hold any out".to_owned(), |loss| {
        format!(
            "on held-out games {:.4}, with values {:.2} discs from their targets",
            loss.total(),
            loss.value_error()
        )
    });
    format!("loss {:.4}; {held_out}", loss.total())
}

fn match_text(tally: Tally) -> String {
    let (low, high) = tally.score_interval();
    let verdict = match (low > 0.5, high < 0.5) {
        (true, _) => "stronger than",
        (_, true) => "WEAKER than",
        _ => "not measurably different from",
    };
    format!(
        "the new model is {verdict} its start: it scored {:.1}% in {} games \
         (95% interval {:.1} to {:.1})\n",
        100.0 * tally.score(),
        tally.games(),
        100.0 * low,
        100.0 * high
    )
}

fn start_text(start: Start) -> &'static str {
    match start {
        Start::Random | Start::Copied => "",
        Start::Grown => "\nits start was grown into the larger network",
        Start::Distilled => {
            "\nits start was distilled into it, since this network cannot hold those weights"
        }
    }
}

fn kept_text(trained: &Trained) -> String {
    match (trained.best_epoch, trained.epochs.len()) {
        (best, all) if best < all => {
            format!("kept epoch {best} of {all}, since later ones validated worse\n")
        }
        _ => String::new(),
    }
}
