//! A task and its result as they cross the network. Both ends have the same release.

use std::{ops::Range, sync::Arc};

use montano_core::Margin;
use montano_net::Model;
use montano_selfplay::{Recipe, Shard, TrainingGame, play_part};
use serde::{Deserialize, Serialize};

use crate::learn::rating::Contest;

/// What decides the games of a job, apart from its models.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Job {
    /// One model's training games. The result is a shard.
    SelfPlay(Recipe),
    /// Games between two models. The result is a byte for each of the first model's margins.
    Contest(Contest),
}

impl Job {
    /// The task of playing the games with these numbers.
    pub fn task(self, numbers: Range<u64>) -> String {
        serde_json::to_string(&(self, numbers)).expect("numbers and names always serialise")
    }
}

/// Carries out a task with the models of its job, on the current rayon pool. If `go_on` says no,
/// the result lacks games, and will not be accepted.
///
/// # Errors
/// If `task` is not a task for these models.
pub fn perform(
    task: &str,
    models: &[Arc<Model>],
    go_on: &(dyn Fn(u64) -> bool + Sync),
) -> Result<Vec<u8>, String> {
    let (job, numbers): (Job, Range<u64>) =
        serde_json::from_str(task).map_err(|error| format!("not a task: {error}"))?;
    match (job, models) {
        (Job::SelfPlay(recipe), [model]) => {
            play_part(model, recipe, numbers, go_on).to_bytes().map_err(|cause| cause.to_string())
        }
        (Job::Contest(contest), [first, second]) => {
            let margins = contest.play([first, second], numbers, go_on);
            Ok(margins.into_iter().map(|margin| margin.discs() as u8).collect())
        }
        _ => Err(format!("this task is not for {} models", models.len())),
    }
}

/// The games in a result, if they are those that were asked for.
pub(super) fn games(
    bytes: &[u8],
    origin: (Recipe, u32),
    numbers: Range<u64>,
) -> Result<Vec<TrainingGame>, String> {
    let shard = Shard::read(bytes).map_err(|cause| cause.to_string())?;
    if shard.origin() != Some(origin) {
        return Err("its games are from another model or recipe".to_owned());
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
