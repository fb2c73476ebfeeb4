//! A model against the training targets of shards.

use std::path::PathBuf;

use anyhow::Result;
use montano_net::Model;
use montano_train::{Accuracy, Dataset};
use serde_json::json;

use crate::output::{Output, grouped};

pub fn run(data: &[PathBuf], model: &Model, output: Output) -> Result<()> {
    let accuracy = Accuracy::measure(model, &Dataset::open(data, Err)?)?;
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
