//! Training that goes on from a stored [`State`], as each generation of the learning loop does.

use std::path::PathBuf;

use montano_net::{Model, Provenance};
use montano_selfplay::{
    recipe::Recipe,
    targets::{Selection, ShardSet},
};

use crate::{Device, Error, Loss, Plan, State, round::Round, validation::Validation};

/// One more training round for a network that has a state.
pub struct Resumption<'a> {
    /// Where to train.
    pub device: &'a Device,
    /// The network's shape, its loss and its optimiser.
    pub recipe: &'a Recipe,
    /// The shards to train on.
    pub replay: &'a [PathBuf],
    /// The shards whose held-out games validate the round.
    pub validation: &'a ShardSet,
    /// The samples, the batch and the learning rate.
    pub plan: Plan,
}

/// The result of a [`Resumption`].
pub struct Resumed {
    /// What the next round goes on from.
    pub state: State,
    /// The EMA of the weights, quantised for play.
    pub model: Model,
    /// The samples trained on.
    pub samples: u64,
    /// The training loss over the last quarter of them.
    pub loss: Loss,
    /// The loss on the held-out games, if there are any.
    pub validation: Option<Loss>,
}

impl Resumption<'_> {
    /// Trains a copy of `state`. The model gets `provenance`, with this round's samples added.
    ///
    /// # Errors
    /// As [`Training::run`](crate::Training::run). `progress` gets the samples so far.
    pub fn run(
        &self,
        state: &State,
        mut provenance: Provenance,
        progress: &(dyn Fn(u64) -> bool + Sync),
    ) -> Result<Resumed, Error> {
        let Self { device, recipe, replay, plan, .. } = *self;
        let held_out = Validation::held_out(self.validation.selection(), recipe)?;
        let (state, samples, loss, validation) =
            device.run(state, recipe, plan.batch, |trainer| {
                let mut round = Round::new(&trainer, Selection::new(replay), plan);
                let (trainer, early) =
                    round.train_until(trainer, plan.samples - plan.samples / 4, progress)?;
                let (trainer, late) = round.train_until(trainer, plan.samples, progress)?;
                round.check(&trainer, trainer.average())?;
                let loss = if late.samples() > 0 { late } else { early };
                let validation = held_out.loss(&trainer);
                Ok((trainer.into_state(), round.samples(), loss, validation))
            })?;
        if !state.average.is_finite() {
            return Err(Error::Diverged(samples));
        }
        provenance.samples = provenance.samples.saturating_add(samples);
        let model = held_out.export(&state.average.to_weights(&recipe.network), provenance);
        Ok(Resumed { state, model, samples, loss, validation })
    }
}
