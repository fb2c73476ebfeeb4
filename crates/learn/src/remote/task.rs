//! A task and its result as they cross the network. Both ends have the same release.

use std::{ops::Range, sync::Arc};

use montano_core::Margin;
use montano_net::Model;
use montano_selfplay::{Control, Series, Shard, TrainingGame, play_part, recipe::SelfPlay};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    Error,
    rating::{ModelMatch, agent},
};

/// The numbers of a task's games, and the bytes that came back for them.
pub(super) type Answer = (Range<u64>, Vec<u8>);

/// What decides the games of a job, apart from its models.
#[derive(Serialize, Deserialize)]
pub(super) enum Job {
    /// One model's training games. The result is a shard.
    SelfPlay(Series, SelfPlay),
    /// Games between two models. The result is a byte for each of the first model's margins.
    ModelMatch(ModelMatch),
}

impl Job {
    /// The task of playing the games with these numbers.
    pub fn task(&self, numbers: Range<u64>) -> String {
        let job = match self {
            Self::SelfPlay(series, style) => {
                Self::SelfPlay(*series, series.narrowed(style, numbers.clone()))
            }
            Self::ModelMatch(model_match) => Self::ModelMatch(*model_match),
        };
        serde_json::to_string(&(job, numbers)).expect("numbers and names always serialise")
    }
}

/// Carries out a task with the models of its job, on the current rayon pool. If `progress` returns false,
/// the result lacks games, and will not be accepted.
///
/// # Errors
/// If `task` is not a task for these models.
pub fn perform(
    task: &str,
    models: &[Arc<Model>],
    progress: &(dyn Fn(u64) -> bool + Sync),
) -> Result<Vec<u8>, String> {
    let (job, numbers): (Job, Range<u64>) =
        serde_json::from_str(task).map_err(|error| format!("not a task: {error}"))?;
    match (job, models) {
        (Job::SelfPlay(series, style), [model]) => {
            play_part(model, series, &style, numbers, progress)
                .to_bytes()
                .map_err(|cause| cause.to_string())
        }
        (Job::ModelMatch(model_match), [first, second]) => {
            let players = [first, second].map(|model| agent(model, model_match.sims));
            let control = Control { progress, stop: &Arc::default() };
            let margins =
                model_match.play(players, numbers, control).map_err(|error| error.to_string())?;
            Ok(margins.into_iter().map(|margin| margin.discs() as u8).collect())
        }
        _ => Err(format!("this task is not for {} models", models.len())),
    }
}

/// Reads answers on all threads. It gives what they hold up to the first wrong one, and its fault.
pub(super) fn unpack<T: Send>(
    answers: Vec<Answer>,
    read: impl Fn(&[u8], Range<u64>) -> Result<Vec<T>, String> + Sync,
) -> (Vec<T>, Option<Error>) {
    let parts: Vec<_> =
        answers.into_par_iter().map(|(numbers, bytes)| read(&bytes, numbers)).collect();
    let mut all = Vec::new();
    let outcome = parts.into_iter().try_for_each(|part| part.map(|part| all.extend(part)));
    (
        all,
        outcome.err().map(|cause| Error::Remote(format!("a worker sent a wrong result: {cause}"))),
    )
}

/// The games in a result, if they are those that were asked for.
pub(super) fn games(
    bytes: &[u8],
    origin: (Series, u32),
    numbers: Range<u64>,
) -> Result<Vec<TrainingGame>, String> {
    let shard = Shard::read(bytes).map_err(|cause| cause.to_string())?;
    if shard.origin() != Some(origin) {
        return Err("its games are from another model or series".to_owned());
    }
    if !shard.games().iter().map(TrainingGame::number).eq(numbers.clone()) {
        return Err(other_games(numbers));
    }
    Ok(shard.into_games())
}

/// The margins in a result, if there is one for each game.
pub(super) fn margins(bytes: &[u8], numbers: Range<u64>) -> Result<Vec<Margin>, String> {
    if bytes.len() as u64 != numbers.end - numbers.start {
        return Err(other_games(numbers));
    }
    Ok(bytes.iter().map(|&byte| Margin::new((byte as i8).into())).collect())
}

fn other_games(numbers: Range<u64>) -> String {
    format!("it does not hold games {} to {}", numbers.start, numbers.end - 1)
}
