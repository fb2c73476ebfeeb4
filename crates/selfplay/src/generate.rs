//! Filling a directory with shards, on all threads of the current rayon pool.

use std::{
    collections::VecDeque,
    ops::Range,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread::{self, ScopedJoinHandle},
};

use montano_mcts::Agent;
use montano_net::Model;
use montano_recipe::{Recipe, SelfPlay};
use montano_store::{Cause, DirectoryLock, Existing, FileError};
use rayon::prelude::*;

use crate::{GAMES_PER_SHARD, Series, Shard, TrainingGame, play};

/// How many of the games asked for are in the directory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The games, whenever they were played.
    pub games: u64,
    /// Their positions to learn from.
    pub positions: u64,
    /// The games that this call played.
    pub new_games: u64,
    /// Those of the positions that were imported alone, with labels.
    pub labelled: u64,
}

/// Makes `directory` hold the first `games` games of this model and series, playing only those
/// that it lacks. The files are the same on any number of threads and after any interruption.
///
/// Before each game `go_on` is given its number. When it says no, the games under way are
/// finished and saved.
///
/// # Errors
/// If another process is using the directory, a shard of these games is damaged, or one cannot
/// be written.
pub fn generate(
    directory: &Path,
    model: &Arc<Model>,
    series: Series,
    games: u64,
    go_on: &(dyn Fn(u64) -> bool + Sync),
) -> Result<Totals, FileError> {
    generate_by(&Recipe::default(), directory, model, series, games, go_on)
}

/// [`generate`], with the openings and the choice of moves that `recipe` gives.
///
/// # Errors
/// As [`generate`].
///
/// # Panics
/// If the recipe has openings, and was made for other rules.
pub fn generate_by(
    recipe: &Recipe,
    directory: &Path,
    model: &Arc<Model>,
    series: Series,
    games: u64,
    go_on: &(dyn Fn(u64) -> bool + Sync),
) -> Result<Totals, FileError> {
    let (mut agents, style) = (agents(model, series), &recipe.selfplay);
    generate_with(directory, model, series, style, games, |missing| {
        Ok(play_games(&mut agents, series, style, missing, go_on))
    })
}

/// [`generate`], with the games from `play`. It is asked for rising ranges of numbers, and gives
/// those games, or only the first of them to end the work. Other threads write the shards.
pub fn generate_with<E: From<FileError>>(
    directory: &Path,
    model: &Model,
    series: Series,
    style: &SelfPlay,
    games: u64,
    mut play: impl FnMut(Range<u64>) -> Result<Vec<TrainingGame>, E>,
) -> Result<Totals, E> {
    let _lock = DirectoryLock::acquire(directory)?;
    let fingerprint = model.fingerprint();
    let (origin, name) = (Some((series, fingerprint)), series.name(style, fingerprint));
    thread::scope(|scope| {
        let (mut totals, mut writers) = (Totals::default(), VecDeque::new());
        for index in 0..games.div_ceil(GAMES_PER_SHARD) {
            let path = directory.join(format!("{name:012x}-{index:06}.shard"));
            let (mut shard, existing) = if path.exists() {
                (Shard::load(&path)?, Existing::Replace)
            } else {
                (Shard::new(origin, Vec::new()), Existing::Keep)
            };
            if shard.origin() != origin {
                return Err(FileError::new(path, Cause::Exists).into());
            }
            let first = index * GAMES_PER_SHARD;
            let wanted = (games - first).min(GAMES_PER_SHARD);
            let missing = first + shard.games().len() as u64..first + wanted;
            let new = if missing.is_empty() { Vec::new() } else { play(missing)? };
            let is_changed = !new.is_empty();
            totals.new_games += new.len() as u64;
            shard.0.games.extend(new);
            shard.0.games.truncate(wanted as usize);
            totals.games += shard.games().len() as u64;
            totals.positions += shard.positions();
            if is_changed {
                writers.push_back(scope.spawn(move || shard.save(&path, existing)));
            }
            wait(&mut writers, rayon::current_num_threads())?;
            if totals.games < first + wanted {
                break;
            }
        }
        wait(&mut writers, 0)?;
        Ok(totals)
    })
}

/// Takes the results of the writers that have finished, and of enough others to leave `most`.
fn wait(
    writers: &mut VecDeque<ScopedJoinHandle<Result<(), FileError>>>,
    most: usize,
) -> Result<(), FileError> {
    while let is_behind = writers.len() > most
        && let Some(writer) = writers.pop_front_if(|writer| is_behind || writer.is_finished())
    {
        writer.join().expect("writing a shard does not panic")?;
    }
    Ok(())
}

/// Some games of a model and series, for [`generate_with`] on another machine. Before each game
/// `go_on` is given its number.
pub fn play_part(
    model: &Arc<Model>,
    series: Series,
    style: &SelfPlay,
    numbers: Range<u64>,
    go_on: &(dyn Fn(u64) -> bool + Sync),
) -> Shard {
    let games = play_games(&mut agents(model, series), series, style, numbers, go_on);
    Shard::new(Some((series, model.fingerprint())), games)
}

/// One agent for each thread.
fn agents(model: &Arc<Model>, series: Series) -> Vec<Agent> {
    (0..rayon::current_num_threads()).map(|_| series.agent(model)).collect()
}

/// The games with these numbers, or as many of the first of them as `go_on` allows.
fn play_games(
    agents: &mut [Agent],
    series: Series,
    style: &SelfPlay,
    numbers: Range<u64>,
    go_on: &(dyn Fn(u64) -> bool + Sync),
) -> Vec<TrainingGame> {
    let next = AtomicU64::new(numbers.start);
    // A number that is taken is played, so the games have no gap.
    let take = || {
        let upcoming = next.load(Relaxed);
        let number =
            (upcoming < numbers.end && go_on(upcoming)).then(|| next.fetch_add(1, Relaxed));
        number.filter(|number| numbers.contains(number))
    };
    let mut games: Vec<TrainingGame> = agents
        .par_iter_mut()
        .with_max_len(1)
        .flat_map_iter(|agent| {
            std::iter::from_fn(&take).map(|number| play::game(agent, series, style, number))
        })
        .collect();
    games.sort_unstable_by_key(TrainingGame::number);
    games
}
