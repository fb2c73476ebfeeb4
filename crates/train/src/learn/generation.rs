//! One generation.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use cpu_time::ProcessTime;
use montano_arena::Tally;
use montano_core::derive_seed;
use montano_net::Model;
use montano_results::RunDirectory;
use montano_selfplay::{Series, Totals, Watch, shard_paths};
use montano_store::{Existing, FileError};

use super::{
    Generation, Progress, RunOptions, Stage,
    checkpoint::Checkpoint,
    rating::{self, Contest},
    remote,
    schedule::{Schedule, Work},
};
use crate::{Error, Loss, fast::Trainer, start::Start, trainer::Plan, validation::Validation};

/// A run as it stands before a generation.
#[derive(Clone, Copy)]
pub(super) struct Standing<'a> {
    pub directory: &'a RunDirectory,
    pub state: &'a Checkpoint,
    /// The last generation's model.
    pub newest: &'a Arc<Model>,
    pub options: &'a RunOptions,
}

/// What a generation's training gives.
struct Learned {
    trainer: Trainer,
    model: Arc<Model>,
    samples: u64,
    loss: Loss,
    validation: Option<Loss>,
}

/// Plays, trains a copy of the run's trainer, and measures the result. It writes the games and the
/// new model, and leaves the checkpoint to the caller.
pub(super) fn run(
    run: Standing,
    go_on: &(dyn Fn(Progress) -> bool + Sync),
) -> Result<(Generation, Trainer, Arc<Model>), Error> {
    let (started, cpu) = (Instant::now(), ProcessTime::now());
    let previous = run.state.history.last().cloned().unwrap_or_default();
    let work = run.schedule().next();
    let number = work.number;
    let watch = |stage, total| move |done| go_on(Progress { stage, done, total });

    let played = run.play(&work, &watch(Stage::SelfPlay, work.games))?;
    let selfplay_time = started.elapsed();
    let samples = ((played.positions as f64 * run.state.recipe.replay.reuse) as u64).max(1);
    let train = || {
        let learned = run.train(&work, samples, &watch(Stage::Training, samples))?;
        Ok((learned, started.elapsed() - selfplay_time))
    };
    let ((learned, train_time), overlap_time) = match run.schedule().overlapping() {
        Some(next) => run.playing_meanwhile(&next, &watch(Stage::SelfPlay, next.games), train)?,
        None => (train()?, Duration::ZERO),
    };
    let Learned { trainer, model, samples, loss, validation } = learned;

    let against = |old| run.measure(&model, old, &work, &watch(Stage::Measuring, work.match_games));
    let (anchor, anchor_elo) = rating::anchor(&run.state.history);
    let against_anchor = against(anchor)?;
    let against_best =
        if previous.best == anchor { against_anchor } else { against(previous.best)? };
    // A teacher does not have the run's shape, so it cannot stay its best model.
    let is_best = rating::replaces_best(&against_best, &run.state.recipe.gating)
        || previous.best == 0 && run.state.terms.start == Start::Distilled;
    model.save(&run.directory.model(number), Existing::Replace)?;

    let mut line = Generation::default();
    line.format = Generation::FORMAT.to_owned();
    line.generation = number;
    line.games = played.games;
    line.positions = played.positions;
    line.sims = work.sims;
    line.samples = samples;
    line.loss = loss.total();
    line.validation_loss = validation.map(|loss| loss.total());
    line.value_error = validation.map(|loss| loss.value_error());
    line.policy_loss = validation.map(|loss| loss.policy());
    line.elo = anchor_elo + against_anchor.elo().mean;
    line.elo_low = anchor_elo + against_anchor.elo().low;
    line.elo_high = anchor_elo + against_anchor.elo().high;
    line.anchor = anchor;
    line.score_against_anchor = against_anchor.score();
    line.score_against_best = against_best.score();
    line.best = if is_best { number } else { previous.best };
    line.selfplay_seconds = (selfplay_time + overlap_time).as_secs_f64();
    line.train_seconds = train_time.as_secs_f64();
    line.seconds = started.elapsed().as_secs_f64();
    line.total_games = previous.total_games + played.games;
    line.total_seconds = previous.total_seconds + started.elapsed().as_secs_f64();
    line.total_cpu_seconds = previous.total_cpu_seconds + cpu.elapsed().as_secs_f64();
    Ok((line, trainer, model))
}

impl<'a> Standing<'a> {
    pub fn schedule(&self) -> Schedule<'a> {
        let Checkpoint { terms, recipe, history, .. } = self.state;
        let played = history.last().map_or(0, |last| last.total_games);
        let inherited = self.newest.provenance().games.saturating_sub(played);
        Schedule { recipe, start: terms.start, inherited, history }
    }

    pub fn seed(&self, generation: u64, part: u64) -> u64 {
        derive_seed(derive_seed(self.state.terms.seed, generation), part)
    }

    fn model(&self, generation: u64) -> Result<Arc<Model>, FileError> {
        if generation == self.state.history.len() as u64 {
            return Ok(self.newest.clone());
        }
        Model::load(&self.directory.model(generation)).map(Arc::new)
    }

    /// Plays those of a generation's games that are not yet on disk.
    fn play(&self, work: &Work, go_on: &(dyn Fn(u64) -> bool + Sync)) -> Result<Totals, Error> {
        let Checkpoint { terms, recipe, .. } = self.state;
        let mut series = Series::by(recipe, self.seed(work.number, 0), terms.rules);
        series.sims = work.sims;
        let (folder, model) = (self.directory.shards(work.number), self.model(work.player)?);
        let (workers, stop) = (self.options.workers.as_deref(), &self.options.stop);
        let played = remote::generate(
            workers,
            recipe,
            &folder,
            &model,
            series,
            work.games,
            Watch { go_on, stop },
        )?;
        if played.games < work.games { Err(Error::Stopped) } else { Ok(played) }
    }

    /// Runs `train`, and plays the games of `next` until they are done too. Also gives their time.
    fn playing_meanwhile<T>(
        &self,
        next: &Work,
        go_on: &(dyn Fn(u64) -> bool + Sync),
        train: impl FnOnce() -> Result<T, Error>,
    ) -> Result<(T, Duration), Error> {
        // Games would hold every thread of a shared pool, and the trainer would wait for them.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads());
        let pool = pool.build().map_err(|error| Error::Threads(error.to_string()))?;
        let (is_training, has_failed) = (AtomicBool::new(true), AtomicBool::new(false));
        let go_on = |done| is_training.load(Relaxed) || !has_failed.load(Relaxed) && go_on(done);
        thread::scope(|scope| {
            let started = Instant::now();
            let play = || self.play(next, &go_on);
            let games = scope.spawn(move || pool.install(play).map(|_| started.elapsed()));
            let trained = train();
            has_failed.store(trained.is_err(), Relaxed);
            is_training.store(false, Relaxed);
            let played = games.join().expect("self-play does not panic");
            Ok((trained?, played?))
        })
    }

    fn train(
        &self,
        work: &Work,
        samples: u64,
        go_on: &(dyn Fn(u64) -> bool + Sync),
    ) -> Result<Learned, Error> {
        let Checkpoint { terms, recipe, trainer, .. } = self.state;
        let plan = Plan {
            recipe,
            samples,
            batch: work.batch,
            rates: (work.rate, work.rate),
            horizon: (samples as f64 * recipe.optimiser.average) as u64 + 1,
            seed: self.seed(work.number, 1),
        };
        let (mut trainer, window) = (trainer.clone(), self.shards(self.schedule().oldest(), work)?);
        let (samples, loss) = self.options.device.train(&mut trainer, &window, plan, go_on)?;

        let mut provenance = self.newest.provenance();
        provenance.seed = terms.seed;
        provenance.generations = provenance.generations.saturating_add(1);
        provenance.games = provenance.games.saturating_add(work.games);
        provenance.samples = provenance.samples.saturating_add(samples);
        let held_out = Validation::load(&self.shards(work.number, work)?, recipe)?;
        let (model, validation) = (held_out.export(&trainer, provenance), held_out.loss(&trainer));
        Ok(Learned { trainer, model: Arc::new(model), samples, loss, validation })
    }

    /// The result of `new` against the model of the generation `old`.
    fn measure(
        &self,
        new: &Arc<Model>,
        old: u64,
        work: &Work,
        go_on: &(dyn Fn(u64) -> bool + Sync),
    ) -> Result<Tally, Error> {
        let Checkpoint { terms, recipe, .. } = self.state;
        let contest = Contest {
            rules: terms.rules,
            seed: self.seed(work.number, 2),
            sims: recipe.gating.sims,
        };
        let (workers, stop) = (self.options.workers.as_deref(), &self.options.stop);
        remote::compare(
            workers,
            [new, &self.model(old)?],
            contest,
            work.match_games,
            Watch { go_on, stop },
        )
    }

    /// The shards of the generations from `oldest` to that of `work`, less any that the user has
    /// deleted.
    fn shards(&self, oldest: u64, work: &Work) -> Result<Vec<PathBuf>, FileError> {
        let folders = (oldest..=work.number).map(|generation| self.directory.shards(generation));
        let lists = folders.filter(|folder| folder.exists()).map(|folder| shard_paths(&folder));
        Ok(lists.collect::<Result<Vec<_>, _>>()?.concat())
    }
}
