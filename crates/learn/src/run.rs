//! Opening a run, and keeping its files in step.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use montano_core::Rules;
use montano_net::{Model, Provenance};
use montano_selfplay::recipe::Overrides;
use montano_store::{DirectoryLock, Existing, FileError, Kind, RunDirectory, write_whole};
use montano_train::{Start, State, first_weights};

use super::{
    Generation, Network, Progress, RunOptions,
    checkpoint::Checkpoint,
    generation::{self, RunState},
    own_files,
    publish::publish,
    selfplay_time::SelfPlayTime,
    snapshot::Snapshot,
};
use crate::Error;

/// A directory in which a model learns, one generation at a time. Only one process can have it.
pub struct Run {
    directory: RunDirectory,
    checkpoint: Checkpoint,
    /// The newest generation's model.
    model: Snapshot,
    options: RunOptions,
    _locks: [DirectoryLock; 2],
}

impl Run {
    /// Resumes the run in `path`, or begins one if the directory is missing or empty.
    ///
    /// # Errors
    /// If another process has the directory, it holds something else, its files cannot be read or
    /// written or are not its own, the recipe cannot be used, or it or an option contradicts the
    /// run's.
    pub fn open(path: &Path, options: &RunOptions) -> Result<Self, Error> {
        Self::open_with(RunDirectory::new(path), options, None)
    }

    /// As [`open`](Self::open), for a network of the caller's. `new` is called twice, since each side of
    /// a match needs a network. A new run begins with the weights of the first, and a resumed one
    /// loads its own.
    ///
    /// # Errors
    /// As [`open`](Self::open), or if the network fails, or an option is for the pattern network alone.
    pub fn with_network<N: Network + 'static>(
        path: &Path,
        options: &RunOptions,
        mut new: impl FnMut() -> N,
    ) -> Result<Self, Error> {
        options.check_for_own_network()?;
        let first = Snapshot::of_own([Box::new(new()), Box::new(new())])?;
        Self::open_with(RunDirectory::of_own_network(path), options, Some(first))
    }

    fn open_with(
        directory: RunDirectory,
        options: &RunOptions,
        own: Option<Snapshot>,
    ) -> Result<Self, Error> {
        let path = directory.path();
        let is_new = !directory.checkpoint().exists();
        if is_new && !is_free(path) {
            return Err(Error::NotARun(path.to_owned()));
        }
        // A recipe that cannot be used leaves no directory behind.
        let beginning = is_new.then(|| options.begin()).transpose()?;
        let lock = DirectoryLock::acquire(path)?;
        let checkpoint = match beginning.filter(|_| !directory.checkpoint().exists()) {
            Some((config, recipe)) => {
                let weights =
                    || first_weights(options.start.as_deref(), &recipe.network, config.seed);
                let state = if own.is_some() { State::default() } else { State::new(&weights()) };
                let checkpoint = Checkpoint {
                    version: Kind::Checkpoint.version(),
                    config,
                    recipe,
                    history: vec![],
                    fingerprints: BTreeMap::new(),
                    shards: BTreeMap::new(),
                    state,
                };
                checkpoint.save(&directory.checkpoint(), &[], &checkpoint.state)?;
                checkpoint
            }
            None => {
                let checkpoint = Checkpoint::load(&directory.checkpoint())?;
                if checkpoint.is_of_own_network() != own.is_some() {
                    return Err(Error::OtherNetwork {
                        run: path.to_owned(),
                        is_own: own.is_none(),
                    });
                }
                options.hold_to(&checkpoint.config, &checkpoint.recipe, path)?;
                checkpoint
            }
        };
        if directory.recipe().exists() {
            let mut kept = Overrides::default();
            kept.read(&directory.recipe())?;
            kept.hold_to(&checkpoint.recipe, checkpoint.config.rules, path)?;
        } else {
            write_whole(
                &directory.recipe(),
                checkpoint.recipe.to_toml().as_bytes(),
                Existing::Keep,
            )?;
        }

        let locks = [lock, DirectoryLock::acquire(&directory.models())?];
        let newest = directory.model(checkpoint.history.len() as u64);
        if checkpoint.history.is_empty() && !newest.exists() {
            let patterns =
                || Snapshot::Patterns(first_model(&checkpoint, options.start.as_deref()).into());
            own.clone().unwrap_or_else(patterns).save(&newest, Existing::Keep)?;
        }
        let model = Snapshot::load(&newest, own.as_ref())?;
        own_files::check(RunState {
            directory: &directory,
            checkpoint: &checkpoint,
            newest: &model,
            options,
        })?;
        publish(&directory, &checkpoint.history)?;
        Ok(Self { directory, checkpoint, model, options: options.clone(), _locks: locks })
    }

    /// The generations of the run in `path`, which may be running.
    ///
    /// # Errors
    /// If it is not a run, or its checkpoint cannot be read.
    pub fn read_history(path: &Path) -> Result<Vec<Generation>, Error> {
        Ok(Checkpoint::of_run(path)?.history)
    }

    /// The finished generations.
    pub fn history(&self) -> &[Generation] {
        &self.checkpoint.history
    }

    /// The rules of its games.
    pub fn rules(&self) -> Rules {
        self.checkpoint.config.rules
    }

    /// Where the best model so far is.
    pub fn best_model(&self) -> PathBuf {
        self.directory.best_model()
    }

    /// Runs one generation, and saves it.
    ///
    /// # Errors
    /// If `progress` returns false, a file cannot be read or written, the loss is not finite, or the
    /// device or the caller's network fails. The run then stands where it stood, and keeps the games played.
    pub fn advance(
        &mut self,
        progress: &(dyn Fn(Progress) -> bool + Sync),
    ) -> Result<&Generation, Error> {
        let (line, trained, new_model) = generation::run(self.state_of_run(), progress)?;
        let Self { directory, checkpoint, model, .. } = self;
        let history = [&checkpoint.history[..], &[line]].concat();
        let number = history.len() as u64;
        checkpoint.fingerprints.entry(number - 1).or_insert_with(|| model.fingerprint());
        checkpoint.fingerprints.insert(number, new_model.fingerprint());
        checkpoint.shards.insert(number, own_files::shard_hashes(&directory.shards(number))?);
        // The generation counts from this write on. What follows is redone when the run is opened.
        checkpoint.save(&directory.checkpoint(), &history, &trained)?;
        (checkpoint.history, checkpoint.state, *model) = (history, trained, new_model);
        SelfPlayTime::forget(&directory.shards(number));
        publish(directory, &checkpoint.history)?;
        Ok(&checkpoint.history[checkpoint.history.len() - 1])
    }

    /// Deletes the shards that no later generation will train on.
    ///
    /// # Errors
    /// If they cannot be deleted.
    pub fn prune(&self) -> Result<(), FileError> {
        for generation in 1..self.state_of_run().schedule().oldest() {
            let shards = self.directory.shards(generation);
            if shards.exists() {
                fs::remove_dir_all(&shards).map_err(|error| FileError::new(&shards, error))?;
            }
        }
        Ok(())
    }

    fn state_of_run(&self) -> RunState<'_> {
        let Self { directory, checkpoint, model, options, .. } = self;
        RunState { directory, checkpoint, newest: model, options }
    }
}

/// Whether a new run in `path` could replace nothing of the user's.
fn is_free(path: &Path) -> bool {
    let hidden = |entry: fs::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    fs::read_dir(path).map_or(true, |entries| entries.flatten().all(hidden))
}

/// The model of generation 0. Where one is distilled, that is the teacher.
fn first_model(checkpoint: &Checkpoint, given: Option<&Model>) -> Model {
    let weights = || checkpoint.state.average.to_weights(&checkpoint.recipe.network);
    match given {
        Some(given) if checkpoint.config.start == Start::Grown => given.with_weights(&weights()),
        Some(given) => given.clone(),
        // A run of an earlier release may have games of its own first weights already.
        None if checkpoint.version < 3 => Model::from_weights(&weights(), Provenance::default()),
        // Random weights give every position one value, of up to 15 discs. Its sign decides whether a
        // search confirms the random policy, so their games would make some seeds far worse than others.
        None => Model::untrained(),
    }
}
