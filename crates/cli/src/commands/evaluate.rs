use std::path::PathBuf;

use anyhow::Result;
use montano_train::{Accuracy, Dataset};
use serde_json::json;

use crate::{
    args::ThreadArgs,
    models,
    output::{Output, grouped},
};

#[derive(clap::Args)]
pub struct Args {
    /// Shards that the model has not trained on, from `selfplay` or `import`. May be repeated
    #[arg(long, value_name = "DIR", required = true, num_args = 1..)]
    data: Vec<PathBuf>,
    /// A model file, or `none` for an untrained network [default: the built-in model]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    args.threads.start_pool()?;
    let model = models::load(args.model.as_deref())?;
    let accuracy = Accuracy::measure(&model, &Dataset::open(&args.data, Err)?)?;
    let mut text = format!(
        "{} positions: the value is {:.2} discs from its target",
        grouped(accuracy.positions()),
        accuracy.value_error(),
    );
    if let Some((error, lost)) = accuracy.exact_error().zip(accuracy.discs_lost()) {
        text += &format!(
            "\n{} solved ones: the value is {error:.2} discs from the exact score, \
             and the policy's move loses {lost:.2}",
            grouped(accuracy.solved_positions()),
        );
    }
    let facts = json!({
        "positions": accuracy.positions(),
        "value_error": accuracy.value_error(),
        "solved_positions": accuracy.solved_positions(),
        "exact_error": accuracy.exact_error(),
        "discs_lost": accuracy.discs_lost(),
    });
    output.result(facts, text)
}
