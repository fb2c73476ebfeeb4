//! A model against the training targets of shards.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use montano_coach::Phase;
use montano_net::Model;
use montano_selfplay::targets::{Accuracy, ShardSet};
use serde_json::{Map, json};

use crate::output::{Output, grouped, note};

pub fn run(data: &[PathBuf], model: &Model, output: Output) -> Result<()> {
    let accuracy = Accuracy::measure(model, &ShardSet::open(data, Err)?)?;
    let left_out = accuracy.games_left_out();
    ensure!(
        accuracy.positions() > 0,
        "{}: the model was trained on all of these games, so they cannot test it",
        data[0].display()
    );
    let mut text = format!(
        "{} positions: the value is {:.2} discs from its target",
        grouped(accuracy.positions()),
        accuracy.value_error(),
    );
    let mut phases = Map::new();
    for phase in Phase::ALL {
        let (positions, error) = accuracy.within(phase.empties());
        phases.insert(phase.to_string(), json!({ "positions": positions, "value_error": error }));
        text.extend(error.map(|error| format!("\n  {phase:8} {error:5.2} discs")));
    }
    if let Some((error, lost)) = accuracy.exact_error().zip(accuracy.discs_lost()) {
        text += &format!(
            "\n{} solved ones: the value is {error:.2} discs from the exact score, \
             and the policy's move loses {lost:.2}",
            grouped(accuracy.solved_positions()),
        );
    }
    if left_out > 0 {
        note(format_args!("left out {} games that the model was trained on", grouped(left_out)));
    }
    let listed = model.origin().data.as_ref();
    let unlisted = listed.map_or(model.provenance().games, |listed| listed.unlisted_games);
    if unlisted > 0 {
        text += &format!(
            "\nthe model has no list of {} of its training games, so none of those was left out",
            grouped(unlisted)
        );
    }
    let facts = json!({
        "positions": accuracy.positions(),
        "value_error": accuracy.value_error(),
        "phases": phases,
        "games_left_out": left_out,
        "solved_positions": accuracy.solved_positions(),
        "exact_error": accuracy.exact_error(),
        "discs_lost": accuracy.discs_lost(),
    });
    output.result(facts, text)
}
