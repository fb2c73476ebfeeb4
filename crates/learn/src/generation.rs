//! One generation.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Instant,
};

use cpu_time::ProcessTime;
use montano_arena::{Elo, Tally};
use montano_core::{Rules, derive_seed};
use montano_net::{Model, Provenance, TrainingData};
use montano_selfplay::{
    Control, Series, Totals, shard_paths,
    targets::{Selection, ShardSet, merge},
};
use montano_store::{Existing, FileError, RunDirectory};
use montano_train::{Plan, Resumed, Resumption, Start, State, origin};

use super::{
    Generation, Progress, RunOptions, Stage,
    checkpoint::Checkpoint,
    network::{Fitted, train_round},
    rating::{self, ModelMatch},
    schedule::{Schedule, Work},
    selfplay_time::SelfPlayTime,
    snapshot::Snapshot,
};
use crate::Error;

/// A run as it stands before a generation.
#[derive(Clone, Copy)]
pub(super) struct RunState<'a> {
    pub directory: &'a RunDirectory,
    pub checkpoint: &'a Checkpoint,
    /// The last generation's model.
    pub newest: &'a Snapshot,
    pub options: &'a RunOptions,
}

/// What a generation's training has made.
struct Learned {
    model: Snapshot,
    state: State,
    fitted: Fitted,
    /// The loop does not know the loss of a caller's network.
    validation_loss: Option<f64>,
}

/// Plays, trains a copy of the run's state, and measures the result. It writes the games and the
/// new model, and leaves the checkpoint to the caller.
pub(super) fn run(
    run: RunState,
    progress: &(dyn Fn(Progress) -> bool + Sync),
) -> Result<(Generation, State, Snapshot), Error> {
    let (started, cpu) = (Instant::now(), ProcessTime::now());
    let previous = run.checkpoint.history.last().cloned().unwrap_or_default();
    let work = run.schedule().next();
    let number = work.number;
    let report = |stage, total| move |done| progress(Progress { stage, done, total });

    let (played, selfplay) = run.play(&work, &report(Stage::SelfPlay, work.games))?;
    let (played_for, played_cpu) = (started.elapsed(), cpu.elapsed());
    let samples = ((played.positions as f64 * run.checkpoint.recipe.replay.reuse) as u64).max(1);
    let train = || {
        let learned = run.train(&work, samples, &report(Stage::Training, samples))?;
        Ok((learned, started.elapsed() - played_for))
    };
    let (learned, train_time) = match run.schedule().overlapping() {
        Some(next) => run.playing_meanwhile(&next, &report(Stage::SelfPlay, next.games), train)?,
        None => train()?,
    };
    let Learned { model, state, fitted, validation_loss } = learned;

    let rating = run.rate(&model, &work, &report(Stage::Measuring, work.rating_games))?;
    let against =
        |old| run.measure(&model, old, &work, &report(Stage::Measuring, work.match_games));
    let anchor = rating::anchor(&run.checkpoint.history);
    let against_anchor = against(anchor)?;
    let against_best =
        if previous.best == anchor { against_anchor } else { against(previous.best)? };
    // A teacher does not have the run's shape, so it cannot stay its best model.
    let is_best = rating::replaces_best(&against_best, &run.checkpoint.recipe.gating)
        || previous.best == 0 && run.checkpoint.config.start == Start::Distilled;
    model.save(&run.directory.model(number), Existing::Replace)?;

    let mut line = Generation::default();
    line.format = Generation::FORMAT.to_owned();
    line.generation = number;
    line.games = played.games;
    line.positions = played.positions;
    line.sims = work.sims;
    line.samples = fitted.samples;
    line.loss = fitted.loss;
    line.validation_loss = validation_loss;
    line.value_error = fitted.value_error;
    line.policy_loss = fitted.policy_loss;
    line.rating = rating.map(|elo| elo.mean);
    line.rating_low = rating.map(|elo| elo.low);
    line.rating_high = rating.map(|elo| elo.high);
    [line.elo, line.elo_low, line.elo_high] =
        rating::chained(&run.checkpoint.history, anchor, &against_anchor);
    line.anchor = anchor;
    line.score_against_anchor = against_anchor.score();
    line.score_against_best = against_best.score();
    line.best = if is_best { number } else { previous.best };
    // Games that were never timed took as long as those of the generation before.
    let at_last_rate =
        previous.selfplay_seconds * played.games as f64 / previous.games.max(1) as f64;
    line.selfplay_seconds = if selfplay.is_known() { selfplay.seconds } else { at_last_rate };
    line.train_seconds = train_time.as_secs_f64();
    // Games that overlap the generation before are part of its time.
    let (earlier, earlier_cpu) = match run.checkpoint.recipe.schedule.overlap && number > 1 {
        true => (0.0, 0.0),
        false => (
            (line.selfplay_seconds - played_for.as_secs_f64()).max(0.0),
            (selfplay.cpu_seconds - played_cpu.as_secs_f64()).max(0.0),
        ),
    };
    line.seconds = started.elapsed().as_secs_f64() + earlier;
    line.total_games = previous.total_games + played.games;
    line.total_seconds = previous.total_seconds + line.seconds;
    line.total_cpu_seconds = previous.total_cpu_seconds + cpu.elapsed().as_secs_f64() + earlier_cpu;
    Ok((line, state, model))
}

impl<'a> RunState<'a> {
    pub fn schedule(&self) -> Schedule<'a> {
        let Checkpoint { config, recipe, history, .. } = self.checkpoint;
        let played = history.last().map_or(0, |last| last.total_games);
        let inherited =
            self.newest.model().map_or(0, |model| model.provenance().games).saturating_sub(played);
        let max_batch = self.options.device.max_auto_batch();
        Schedule { recipe, start: config.start, inherited, history, max_batch }
    }

    pub fn seed(&self, generation: u64, part: u64) -> u64 {
        derive_seed(derive_seed(self.checkpoint.config.seed, generation), part)
    }

    fn model(&self, generation: u64) -> Result<Snapshot, FileError> {
        if generation == self.checkpoint.history.len() as u64 {
            return Ok(self.newest.clone());
        }
        Snapshot::load(&self.directory.model(generation), Some(self.newest))
    }

    /// Plays those of a generation's games that are not yet on disk, and gives the time of all.
    fn play(
        &self,
        work: &Work,
        progress: &(dyn Fn(u64) -> bool + Sync),
    ) -> Result<(Totals, SelfPlayTime), Error> {
        let (started, cpu) = (Instant::now(), ProcessTime::now());
        let Checkpoint { config, recipe, .. } = self.checkpoint;
        let mut series = Series::by(recipe, self.seed(work.number, 0), config.rules);
        series.sims = work.sims;
        let (folder, model) = (self.directory.shards(work.number), self.model(work.player)?);
        let control = Control { progress, stop: &self.options.stop };
        let played = model.generate(self.options, recipe, &folder, series, work.games, control)?;
        let [seconds, cpu_seconds] =
            [started.elapsed(), cpu.elapsed()].map(|all| all.as_secs_f64());
        let time = SelfPlayTime::record(&folder, played, seconds, cpu_seconds)?;
        if played.games < work.games { Err(Error::Stopped) } else { Ok((played, time)) }
    }

    /// Runs `train`, and plays the games of `next` until they are done too.
    fn playing_meanwhile<T>(
        &self,
        next: &Work,
        progress: &(dyn Fn(u64) -> bool + Sync),
        train: impl FnOnce() -> Result<T, Error>,
    ) -> Result<T, Error> {
        // Games would hold every thread of a shared pool, and the trainer would wait for them.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads());
        let pool = pool.build().map_err(|error| Error::Threads(error.to_string()))?;
        let (is_training, has_failed) = (AtomicBool::new(true), AtomicBool::new(false));
        let progress =
            |done| is_training.load(Relaxed) || !has_failed.load(Relaxed) && progress(done);
        thread::scope(|scope| {
            let play = || self.play(next, &progress);
            let games = scope.spawn(move || pool.install(play));
            let trained = train();
            has_failed.store(trained.is_err(), Relaxed);
            is_training.store(false, Relaxed);
            let played = games.join().expect("self-play does not panic");
            trained.and_then(|trained| played.map(|_| trained))
        })
    }

    fn train(
        &self,
        work: &Work,
        samples: u64,
        progress: &(dyn Fn(u64) -> bool + Sync),
    ) -> Result<Learned, Error> {
        let Checkpoint { config, recipe, state, .. } = self.checkpoint;
        let plan = Plan {
            samples,
            batch: self.options.batch.unwrap_or(work.batch).max(1),
            rates: (work.rate, work.rate),
            window: (samples as f64 * recipe.optimiser.average) as u64 + 1,
            seed: self.seed(work.number, 1),
        };
        let replay = self.shards(self.schedule().oldest(), work)?;
        let new_games = ShardSet::open(&[self.directory.shards(work.number)], Err)?;
        let newest = match self.newest {
            Snapshot::Patterns(newest) => newest,
            Snapshot::Own(saved) => {
                let data = [Selection::new(&replay), new_games.selection()];
                let (saved, fitted) =
                    saved.trained(|network| train_round(network, data, recipe, plan, progress))?;
                return Ok(Learned {
                    model: Snapshot::Own(saved),
                    state: State::default(),
                    fitted,
                    validation_loss: None,
                });
            }
        };

        let (mut provenance, mut trained_on) = self.learned_so_far(newest);
        provenance.seed = config.seed;
        provenance.generations = provenance.generations.saturating_add(1);
        provenance.games = provenance.games.saturating_add(work.games);
        merge(&mut trained_on, &new_games.counts.listed);

        let device = &self.options.device;
        let round = Resumption { device, recipe, replay: &replay, validation: &new_games, plan };
        let Resumed { state, model, samples, loss, validation } =
            round.run(state, provenance, progress)?;
        let model = model.with_origin(origin(config.rules, recipe, config.model, trained_on));
        let fitted = Fitted {
            samples,
            loss: loss.total(),
            value_error: validation.map(|loss| loss.value_error()),
            policy_loss: validation.map(|loss| loss.policy()),
        };
        let validation_loss = validation.map(|loss| loss.total());
        Ok(Learned { model: Snapshot::Patterns(model.into()), state, fitted, validation_loss })
    }

    /// What the network in training has learned before this generation.
    fn learned_so_far(&self, newest: &Model) -> (Provenance, TrainingData) {
        let Checkpoint { config, history, .. } = self.checkpoint;
        let Some(last) = history.last() else { return config.start.inherited(Some(newest)) };
        let (mut provenance, mut data) = Start::Copied.inherited(Some(newest));
        // The history is right even where a student's earlier models count their teacher's games.
        if config.start == Start::Distilled {
            (provenance.generations, provenance.games) = (last.generation, last.total_games);
            provenance.samples = history.iter().map(|line| line.samples).sum();
            data.unlisted_games = data.unlisted_games.min(last.total_games);
        }
        (provenance, data)
    }

    /// The rating of `model` on the fixed scale, if the run's rules are that scale's.
    fn rate(
        &self,
        model: &Snapshot,
        work: &Work,
        progress: &(dyn Fn(u64) -> bool + Sync),
    ) -> Result<Option<Elo>, Error> {
        let rate = || {
            rating::on_fixed_scale(
                &model.entrant(rating::RATED_SIMS, 0),
                work.rating_games,
                self.seed(work.number, 3),
                progress,
            )
        };
        (self.checkpoint.config.rules == Rules::Othello).then(rate).transpose()
    }

    /// The result of `new` against the model of the generation `old`.
    fn measure(
        &self,
        new: &Snapshot,
        old: u64,
        work: &Work,
        progress: &(dyn Fn(u64) -> bool + Sync),
    ) -> Result<Tally, Error> {
        let Checkpoint { config, recipe, .. } = self.checkpoint;
        let model_match = ModelMatch {
            rules: config.rules,
            seed: self.seed(work.number, 2),
            sims: recipe.gating.sims,
        };
        let control = Control { progress, stop: &self.options.stop };
        new.against(&self.model(old)?, self.options, model_match, work.match_games, control)
    }

    /// The shards of the generations from `oldest` to that of `work`, less any that the user has
    /// deleted.
    fn shards(&self, oldest: u64, work: &Work) -> Result<Vec<PathBuf>, FileError> {
        let folders = (oldest..=work.number).map(|generation| self.directory.shards(generation));
        let lists = folders.filter(|folder| folder.exists()).map(|folder| shard_paths(&folder));
        Ok(lists.collect::<Result<Vec<_>, _>>()?.concat())
    }
}
