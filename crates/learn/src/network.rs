//! A network of the caller's: what the loop needs of it, and training it on shards.

use montano_mcts::{Evaluator, EvaluatorError, Prediction};
use montano_selfplay::{
    recipe::Recipe,
    targets::{Selection, ShardSet},
};
use montano_train::{Batches, Plan, TrainingBatch};

use crate::Error;

/// A network that can [learn](crate::Run::with_network). `examples/resnet.rs` has one in burn.
pub trait Network: Evaluator + Send {
    /// Takes one step of its optimiser, and returns the loss. `rate` is the share of its highest
    /// learning rate that the schedule suggests.
    ///
    /// # Errors
    /// Any error ends the training, and is its cause.
    fn train_batch(&mut self, batch: TrainingBatch, rate: f32) -> Result<f64, EvaluatorError>;

    /// Its weights and its optimiser's state, in any format.
    ///
    /// # Errors
    /// As [`train_batch`](Self::train_batch).
    fn save(&mut self) -> Result<Vec<u8>, EvaluatorError>;

    /// Goes back to what [`save`](Self::save) gave, perhaps in another process.
    ///
    /// # Errors
    /// As [`train_batch`](Self::train_batch).
    fn load(&mut self, saved: &[u8]) -> Result<(), EvaluatorError>;
}

/// The figures of some training.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fitted {
    /// The samples trained on.
    pub samples: u64,
    /// The mean loss over the last quarter of them.
    pub loss: f64,
    /// The value's mean error in the held-out games, in discs, if there are any.
    pub value_error: Option<f64>,
    /// The policy's cross-entropy there.
    pub policy_loss: Option<f64>,
}

/// The samples in a step, unless the recipe says.
const USUAL_BATCH: u64 = 256;

/// Trains `network` for so many passes over `data`, with the targets and the batch of `recipe`. The
/// rate falls from 1 to 0. `progress` gets the samples so far, and stops the work by returning false.
///
/// # Errors
/// If it was stopped, a shard cannot be read, or the network fails or gives a number that is not finite.
pub fn fit(
    network: &mut dyn Network,
    data: &ShardSet,
    recipe: &Recipe,
    epochs: f64,
    seed: u64,
    progress: &dyn Fn(u64) -> bool,
) -> Result<Fitted, Error> {
    let samples = ((data.counts.positions as f64 * epochs) as u64).max(1);
    let batch = recipe.optimiser.batch.unwrap_or(USUAL_BATCH) as usize;
    let plan = Plan { samples, batch, rates: (1.0, 0.0), window: 1, seed };
    train_round(network, [data.selection(); 2], recipe, plan, progress)
}

/// Trains on the first selection, and validates on the games that the second holds out.
pub(crate) fn train_round(
    network: &mut dyn Network,
    [replay, validation]: [Selection; 2],
    recipe: &Recipe,
    plan: Plan,
    progress: &dyn Fn(u64) -> bool,
) -> Result<Fitted, Error> {
    let (mut batches, mut samples, mut losses) =
        (Batches::new(replay, recipe, plan.batch, plan.seed), 0, Vec::new());
    while samples < plan.samples {
        if !progress(samples) {
            return Err(Error::Stopped);
        }
        let loss = network
            .train_batch(batches.next_batch()?, plan.rate(samples))
            .map_err(Error::Network)?;
        samples += plan.batch as u64;
        if !loss.is_finite() {
            let cause = format!(
                "the network gave {loss} as its loss after {samples} samples, which is not finite"
            );
            return Err(Error::Network(cause.into()));
        }
        losses.push(loss);
    }
    let held_out = TrainingBatch::held_out(validation, recipe, plan.batch)?;
    let [errors, cross_entropies] = validate(network, &held_out).map_err(Error::Network)?;
    let mean = |all: &[f64]| (!all.is_empty()).then(|| all.iter().sum::<f64>() / all.len() as f64);
    let loss = mean(&losses[losses.len() - losses.len().div_ceil(4)..]).unwrap_or_default();
    Ok(Fitted { samples, loss, value_error: mean(&errors), policy_loss: mean(&cross_entropies) })
}

/// For each position, the value's error and the policy's cross-entropy.
fn validate(
    network: &mut dyn Network,
    batches: &[TrainingBatch],
) -> Result<[Vec<f64>; 2], EvaluatorError> {
    let (mut errors, mut cross_entropies) = (Vec::new(), Vec::new());
    for batch in batches {
        let mut predictions = vec![Prediction::default(); batch.boards.len()];
        network.evaluate(&batch.boards, &mut predictions)?;
        for (at, prediction) in predictions.iter().enumerate() {
            prediction.check(batch.legal[at])?;
            let moves = || {
                batch.legal[at].into_iter().map(|square| {
                    [prediction.logits[square.index()], batch.policies[at][square.index()]]
                        .map(f64::from)
                })
            };
            let top = moves().fold(f64::MIN, |top, [logit, _]| top.max(logit));
            let log_total = top + moves().map(|[logit, _]| (logit - top).exp()).sum::<f64>().ln();
            errors.push(f64::from(prediction.value - batch.values[at]).abs());
            cross_entropies.push(moves().map(|[logit, share]| share * (log_total - logit)).sum());
        }
    }
    Ok([errors, cross_entropies])
}
