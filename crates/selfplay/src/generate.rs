//! Filling a directory with shards, on all threads of the current rayon pool.

use std::{
    collections::VecDeque,
    ops::Range,
    path::Path,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread::{self, ScopedJoinHandle},
};

use montano_mcts::Agent;
use montano_net::Model;
use montano_store::{Cause, DirectoryLock, Existing, FileError};
use rayon::prelude::*;

use crate::{
    GAMES_PER_SHARD, Series, Shard, TrainingGame, play,
    recipe::{Recipe, SelfPlay},
    shard::self_play_name,
};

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

/// How a caller follows games, and ends them early. The default does neither.
#[derive(Clone, Copy)]
pub struct Control<'a> {
    /// Gets each game's number before it begins. If it returns false, the games under way are
    /// finished, and no more begin.
    pub progress: &'a (dyn Fn(u64) -> bool + Sync),
    /// Once this flag is set, the games under way are dropped, with any that have overtaken them.
    pub stop: &'a Arc<AtomicBool>,
}

impl Default for Control<'_> {
    fn default() -> Self {
        static NEVER: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
        Self { progress: &|_| true, stop: &NEVER }
    }
}

/// Makes `directory` hold the first `games` games of this recipe, model and series, playing only
/// those that it lacks. The files are the same on any number of threads and after any interruption.
///
/// # Errors
/// If another process is using the directory, a shard of these games is damaged, or one cannot
/// be written.
///
/// # Panics
/// If the recipe has openings, and was made for other rules.
pub fn generate(
    recipe: &Recipe,
    directory: &Path,
    model: &Arc<Model>,
    series: Series,
    games: u64,
    control: Control,
) -> Result<Totals, FileError> {
    let (mut agents, style) = (agents(model, series, control), &recipe.selfplay);
    store_games(directory, model, series, style, games, |missing| {
        Ok(play_games(&mut agents, series, style, missing, control))
    })
}

/// [`generate`], with the games from `play`. It is asked for rising ranges of numbers, and gives
/// those games, or only the first of them to end the work. Other threads write the shards.
pub fn store_games<E: From<FileError>>(
    directory: &Path,
    model: &Model,
    series: Series,
    style: &SelfPlay,
    games: u64,
    mut play: impl FnMut(Range<u64>) -> Result<Vec<TrainingGame>, E>,
) -> Result<Totals, E> {
    let _lock = DirectoryLock::acquire(directory)?;
    let fingerprint = model.for_rules(series.rules).fingerprint();
    let (origin, name) = (Some((series, fingerprint)), series.name(style, fingerprint));
    thread::scope(|scope| {
        let (mut totals, mut writers) = (Totals::default(), VecDeque::new());
        for index in 0..games.div_ceil(GAMES_PER_SHARD) {
            let path = directory.join(self_play_name(name, index));
            let (mut shard, existing) = if path.exists() {
                (Shard::load(&path)?, Existing::Replace)
            } else {
                (Shard::new(origin, Vec::new()), Existing::Keep)
            };
            let first = index * GAMES_PER_SHARD;
            let is_in_place = shard.games().first().is_none_or(|game| game.number() == first);
            if shard.origin() != origin || !is_in_place {
                return Err(FileError::new(path, Cause::Misplaced).into());
            }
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

/// Takes the results of the writers that have finished, and of enough others to leave `max`.
fn wait(
    writers: &mut VecDeque<ScopedJoinHandle<Result<(), FileError>>>,
    max: usize,
) -> Result<(), FileError> {
    while let is_behind = writers.len() > max
        && let Some(writer) = writers.pop_front_if(|writer| is_behind || writer.is_finished())
    {
        writer.join().expect("writing a shard does not panic")?;
    }
    Ok(())
}

/// Some games of a model and series, for [`store_games`] on another machine. Before each game
/// `progress` is given its number.
pub fn play_part(
    model: &Arc<Model>,
    series: Series,
    style: &SelfPlay,
    numbers: Range<u64>,
    progress: &(dyn Fn(u64) -> bool + Sync),
) -> Shard {
    let control = Control { progress, stop: &Arc::default() };
    let games = play_games(&mut agents(model, series, control), series, style, numbers, control);
    Shard::new(Some((series, model.for_rules(series.rules).fingerprint())), games)
}

/// One agent for each thread.
fn agents(model: &Arc<Model>, series: Series, control: Control) -> Vec<Agent> {
    let agent = |_| series.agent(model).with_interrupter(control.stop.clone());
    (0..rayon::current_num_threads()).map(agent).collect()
}

/// The games with these numbers, or as many of the first of them as `control` allows.
fn play_games(
    agents: &mut [Agent],
    series: Series,
    style: &SelfPlay,
    numbers: Range<u64>,
    Control { progress, stop }: Control,
) -> Vec<TrainingGame> {
    let next = AtomicU64::new(numbers.start);
    let take = || {
        let upcoming = next.load(Relaxed);
        let number =
            (upcoming < numbers.end && progress(upcoming)).then(|| next.fetch_add(1, Relaxed));
        number.filter(|number| numbers.contains(number))
    };
    let mut games: Vec<TrainingGame> = agents
        .par_iter_mut()
        .with_max_len(1)
        .flat_map_iter(|agent| {
            let games =
                std::iter::from_fn(&take).map(|number| play::game(agent, series, style, number));
            games.take_while(|_| !stop.load(Relaxed))
        })
        .collect();
    games.sort_unstable_by_key(TrainingGame::number);
    let in_order =
        games.iter().zip(numbers.clone()).take_while(|(game, due)| game.number() == *due);
    games.truncate(in_order.count());
    games
}
