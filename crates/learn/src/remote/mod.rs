//! Playing games on other machines. This module decides what each task is and checks what comes
//! back; [`Workers`] only carry tasks out. A game depends on nothing but its number and its job,
//! so the games are the same wherever they are played, and however often.

mod queue;
mod task;

use std::{fmt::Debug, path::Path, sync::Arc};

use montano_arena::Tally;
use montano_net::Model;
use montano_selfplay::{Control, Series, Totals, recipe::Recipe, store_games};
use montano_train::Training;
pub use task::perform;

use self::{queue::Queue, task::Job};
use super::rating::{ModelMatch, agent, tally};
use crate::Error;

/// The most simulations a move, summed over the games of a task: a few tenths of a second's work.
const SIMS_PER_TASK: u64 = 8192;

/// Machines that run [`perform`], and run it again when one of them is lost. Errors are messages.
pub trait Workers: Debug + Send + Sync {
    /// Starts a job whose tasks play with `models`. Returns how many tasks can run at once.
    fn begin(&self, models: &[&Arc<Model>]) -> Result<usize, String>;
    /// Adds a task to the job.
    fn submit(&self, task: &str) -> Result<(), String>;
    /// The result of the oldest task not yet collected, unless it takes more than a moment.
    fn collect(&self) -> Result<Option<Vec<u8>>, String>;
    /// Gives up the tasks not yet collected.
    fn cancel(&self);
}

/// [`montano_selfplay::generate`] on `workers`, or without any on this machine.
///
/// # Errors
/// As that function, or if the workers fail. The games that came back before are saved.
pub fn generate(
    workers: Option<&dyn Workers>,
    recipe: &Recipe,
    directory: &Path,
    model: &Arc<Model>,
    series: Series,
    games: u64,
    control: Control,
) -> Result<Totals, Error> {
    let Some(workers) = workers else {
        return Ok(montano_selfplay::generate(recipe, directory, model, series, games, control)?);
    };
    let largest = SIMS_PER_TASK / series.sims.max(32);
    let job = Job::SelfPlay(series, recipe.selfplay.clone());
    let mut queue = Queue::new(workers, job, &[model], games, largest)?;
    let (origin, mut failure) = ((series, model.fingerprint()), None);
    let totals = store_games(directory, model, series, &recipe.selfplay, games, |missing| {
        let (results, outcome) = queue.run(missing, control.progress);
        let (played, wrong) =
            task::unpack(results, |bytes, numbers| task::games(bytes, origin, numbers));
        failure = wrong.or(outcome.err());
        Ok::<_, Error>(played)
    })?;
    failure.map_or(Ok(totals), Err)
}

/// The result of a fine-tuned `model` in a short match against the model that its `training` started
/// from, if there was one. A lower loss on poor games can go with far weaker play.
///
/// # Errors
/// If `progress`, which gets the games so far and in all, returns false.
pub fn match_against_start(
    training: &Training,
    model: &Arc<Model>,
    progress: &(dyn Fn(u64, u64) -> bool + Sync),
) -> Result<Option<Tally>, Error> {
    const GAMES: u64 = 400;
    let model_match = ModelMatch { rules: model.rules(), seed: training.seed, sims: 32 };
    let control = Control { progress: &|done| progress(done, GAMES), ..Control::default() };
    let play = |start| compare(None, [model, start], model_match, GAMES, control);
    training.start.as_ref().map(play).transpose()
}

/// The result of the first model in `games` games, on `workers` or on this machine.
pub(crate) fn compare(
    workers: Option<&dyn Workers>,
    models: [&Arc<Model>; 2],
    model_match: ModelMatch,
    games: u64,
    control: Control,
) -> Result<Tally, Error> {
    let margins = match workers {
        None => model_match.play(
            models.map(|model| agent(model, model_match.sims)),
            0..games,
            control,
        )?,
        Some(workers) => {
            let mut queue = Queue::new(workers, Job::ModelMatch(model_match), &models, games, 256)?;
            let (results, outcome) = queue.run(0..games, control.progress);
            let (margins, wrong) = task::unpack(results, task::margins);
            wrong.map_or(outcome, Err)?;
            margins
        }
    };
    tally(&margins, games)
}

#[cfg(test)]
mod tests;
