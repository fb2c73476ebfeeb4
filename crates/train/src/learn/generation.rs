//! One generation.

use std::{path::PathBuf, sync::Arc, time::Instant};

use cpu_time::ProcessTime;
use montano_core::derive_seed;
use montano_net::Model;
use montano_selfplay::{Recipe, shard_paths};
use montano_store::{Existing, FileError};

use super::{
    Generation, RunOptions,
    checkpoint::Checkpoint,
    directory::Directory,
    rating::{self, Contest},
    remote,
    schedule::Work,
};
use crate::{
    Error,
    trainer::{Stretch, Trainer},
    validation::Validation,
};

/// A part of a generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Playing games.
    SelfPlay,
    /// Training on samples.
    Training,
    /// Playing earlier generations.
    Measuring,
}

/// How far a generation has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What it is doing.
    pub stage: Stage,
    /// The games or samples done in this stage.
    pub done: u64,
    /// The games or samples of this stage.
    pub total: u64,
}

/// Plays with `model`, trains a copy of the run's trainer, and measures the result. It writes the
/// games and the new model, and leaves the checkpoint to the caller.
pub(super) fn run(
    directory: &Directory,
    state: &Checkpoint,
    model: &Arc<Model>,
    options: &RunOptions,
    go_on: &(dyn Fn(Progress) -> bool + Sync),
) -> Result<(Generation, Trainer, Arc<Model>), Error> {
    let (started, cpu) = (Instant::now(), ProcessTime::now());
    let previous = state.history.last().cloned().unwrap_or_default();
    let (number, work) = (previous.generation + 1, Work::next(state, model));
    let seed = |part: u64| derive_seed(derive_seed(state.terms.seed, number), part);
    let watch = |stage, total| move |done| go_on(Progress { stage, done, total });

    let mut recipe = Recipe::new(seed(0), work.sims);
    recipe.rules = state.terms.rules;
    let workers = options.workers.as_deref();
    let played = remote::generate(
        workers,
        &directory.shards(number),
        model,
        recipe,
        work.games,
        &watch(Stage::SelfPlay, work.games),
    )?;
    if played.games < work.games {
        return Err(Error::Stopped);
    }
    let selfplay_time = started.elapsed();

    let samples = ((played.positions as f64 * work.reuse) as u64).max(1);
    let horizon = samples / 3 + 1;
    let stretch = Stretch {
        samples,
        batch: work.batch,
        rates: (work.rate, work.rate),
        horizon,
        seed: seed(1),
    };
    let (mut trainer, window) = (state.trainer.clone(), shards(directory, work.oldest, number)?);
    let (samples, loss) =
        options.device.train(&mut trainer, &window, stretch, &watch(Stage::Training, samples))?;
    let held_out = Validation::load(&shards(directory, number, number)?)?;
    let validation = held_out.loss(trainer.average());
    let mut provenance = model.provenance();
    provenance.seed = state.terms.seed;
    provenance.generations = provenance.generations.saturating_add(1);
    provenance.games = provenance.games.saturating_add(played.games);
    provenance.samples = provenance.samples.saturating_add(samples);
    let new = Arc::new(held_out.export(trainer.average(), provenance));
    let train_time = started.elapsed() - selfplay_time;

    let against = |generation: u64| {
        let old = if generation == previous.generation {
            model.clone()
        } else {
            Arc::new(Model::load(&directory.model(generation))?)
        };
        let go_on = watch(Stage::Measuring, work.match_games);
        let terms = Contest { rules: state.terms.rules, seed: seed(2) };
        remote::compare(workers, [&new, &old], terms, work.match_games, &go_on)
    };
    let (anchor, anchor_elo) = rating::anchor(&state.history);
    let against_anchor = against(anchor)?;
    let against_best =
        if previous.best == anchor { against_anchor } else { against(previous.best)? };
    new.save(&directory.model(number), Existing::Replace)?;

    let line = Generation {
        format: Generation::FORMAT.to_owned(),
        generation: number,
        games: played.games,
        positions: played.positions,
        sims: work.sims,
        samples,
        loss: loss.total(),
        validation_loss: validation.map(|loss| loss.total()),
        value_error: validation.map(|loss| loss.value_error()),
        policy_loss: validation.map(|loss| loss.policy()),
        elo: anchor_elo + against_anchor.elo().mean,
        elo_low: anchor_elo + against_anchor.elo().low,
        elo_high: anchor_elo + against_anchor.elo().high,
        anchor,
        score_against_anchor: against_anchor.score(),
        score_against_best: against_best.score(),
        best: if rating::replaces_best(&against_best) { number } else { previous.best },
        selfplay_seconds: selfplay_time.as_secs_f64(),
        train_seconds: train_time.as_secs_f64(),
        seconds: started.elapsed().as_secs_f64(),
        total_games: previous.total_games + played.games,
        total_seconds: previous.total_seconds + started.elapsed().as_secs_f64(),
        total_cpu_seconds: previous.total_cpu_seconds + cpu.elapsed().as_secs_f64(),
    };
    Ok((line, trainer, new))
}

/// The shards of the generations from `oldest` to `newest`, less any that the user has deleted.
fn shards(directory: &Directory, oldest: u64, newest: u64) -> Result<Vec<PathBuf>, FileError> {
    let folders = (oldest..=newest).map(|generation| directory.shards(generation));
    let lists = folders.filter(|folder| folder.exists()).map(|folder| shard_paths(&folder));
    Ok(lists.collect::<Result<Vec<_>, _>>()?.concat())
}
