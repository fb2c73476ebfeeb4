//! Opening a run, and keeping its files in step.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use montano_net::{Model, Provenance, weights::Weights};
use montano_store::{DirectoryLock, Existing, FileError};

use super::{
    Generation, Progress, RunOptions,
    checkpoint::{self, Checkpoint},
    directory::Directory,
    generation,
    schedule::Work,
};
use crate::{Error, trainer::Trainer};

/// A directory in which a model learns, one generation at a time. Only one process can have it.
pub struct Run {
    directory: Directory,
    state: Checkpoint,
    /// The newest generation's model, which plays the next one's games.
    model: Arc<Model>,
    options: RunOptions,
    _locks: [DirectoryLock; 2],
}

impl Run {
    /// Resumes the run in `path`, or begins one if the directory is missing or empty.
    ///
    /// # Errors
    /// If another process has the directory, it holds something else, its files cannot be read or
    /// written, or an option contradicts the run's.
    pub fn open(path: &Path, options: &RunOptions) -> Result<Self, Error> {
        let directory = Directory(path.to_owned());
        if !directory.checkpoint().exists() && !directory.is_free() {
            return Err(Error::NotARun(path.to_owned()));
        }
        let lock = DirectoryLock::acquire(path)?;
        let state = if directory.checkpoint().exists() {
            Checkpoint::load(&directory.checkpoint())?
        } else {
            let terms = options.terms();
            let weights = options
                .start
                .as_deref()
                .map_or_else(|| Weights::random(terms.seed), Model::to_weights);
            let trainer = Trainer::new(weights);
            checkpoint::save(&directory.checkpoint(), &terms, &[], &trainer)?;
            Checkpoint { terms, history: Vec::new(), trainer }
        };
        if let Some(option) = options.conflict_with(&state.terms) {
            return Err(Error::Conflict { run: path.to_owned(), option });
        }

        let locks = [lock, DirectoryLock::acquire(&directory.models())?];
        let newest = directory.model(state.history.len() as u64);
        if state.history.is_empty() && !newest.exists() {
            let untrained =
                || Arc::new(Model::from_weights(state.trainer.average(), Provenance::default()));
            options.start.clone().unwrap_or_else(untrained).save(&newest, Existing::Keep)?;
        }
        let model = Arc::new(Model::load(&newest)?);
        directory.publish(&state.history)?;
        Ok(Self { directory, state, model, options: options.clone(), _locks: locks })
    }

    /// The generations of the run in `path`, which may be running.
    ///
    /// # Errors
    /// If it is not a run, or its checkpoint cannot be read.
    pub fn read_history(path: &Path) -> Result<Vec<Generation>, Error> {
        let checkpoint = Directory(path.to_owned()).checkpoint();
        if !checkpoint.exists() {
            return Err(Error::NotARun(path.to_owned()));
        }
        Ok(Checkpoint::load(&checkpoint)?.history)
    }

    /// The finished generations.
    pub fn history(&self) -> &[Generation] {
        &self.state.history
    }

    /// Where the best model so far is.
    pub fn best_model(&self) -> PathBuf {
        self.directory.best_model()
    }

    /// Runs one generation, and saves it.
    ///
    /// # Errors
    /// If `go_on` says no, a file cannot be read or written, the loss is not finite, or the
    /// device fails. The run then stands where it stood, and keeps the games played.
    pub fn advance(
        &mut self,
        go_on: &(dyn Fn(Progress) -> bool + Sync),
    ) -> Result<&Generation, Error> {
        let Self { directory, state, model, options, .. } = self;
        let (line, trainer, new_model) = generation::run(directory, state, model, options, go_on)?;
        let history = [&state.history[..], &[line]].concat();
        // The generation counts from this write on. What follows is redone when the run is opened.
        checkpoint::save(&directory.checkpoint(), &state.terms, &history, &trainer)?;
        (state.history, state.trainer, *model) = (history, trainer, new_model);
        directory.publish(&state.history)?;
        Ok(&state.history[state.history.len() - 1])
    }

    /// Deletes the shards that no later generation will train on.
    ///
    /// # Errors
    /// If they cannot be deleted.
    pub fn prune(&self) -> Result<(), FileError> {
        let work = Work::next(&self.state, &self.model);
        for generation in 1..work.oldest {
            let shards = self.directory.shards(generation);
            if shards.exists() {
                std::fs::remove_dir_all(&shards).map_err(|error| FileError::new(&shards, error))?;
            }
        }
        Ok(())
    }
}
