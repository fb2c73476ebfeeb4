//! The files of a run.

use std::{
    fs,
    path::{Path, PathBuf},
};

use montano_store::{Existing, FileError, write_whole};

use super::{Generation, plot, tensorboard};

pub(super) struct Directory(pub PathBuf);

impl Directory {
    pub fn checkpoint(&self) -> PathBuf {
        self.0.join("checkpoint")
    }

    pub fn recipe(&self) -> PathBuf {
        self.0.join("recipe.toml")
    }

    pub fn best_model(&self) -> PathBuf {
        self.0.join("best.model")
    }

    pub fn models(&self) -> PathBuf {
        self.0.join("models")
    }

    pub fn model(&self, generation: u64) -> PathBuf {
        self.models().join(format!("{generation:05}.model"))
    }

    pub fn shards(&self, generation: u64) -> PathBuf {
        self.0.join("shards").join(format!("{generation:05}"))
    }

    /// Whether a new run here could replace nothing of the user's.
    pub fn is_free(&self) -> bool {
        let hidden = |entry: fs::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
        fs::read_dir(&self.0).map_or(true, |entries| entries.flatten().all(hidden))
    }

    /// Brings the files that follow from the checkpoint up to date with it.
    pub fn publish(&self, history: &[Generation]) -> Result<(), FileError> {
        let best = self.model(history.last().map_or(0, |last| last.best));
        let lines: String = history.iter().map(|line| line.to_json() + "\n").collect();
        let replace = |path: &Path, bytes: &[u8]| write_whole(path, bytes, Existing::Replace);
        replace(
            &self.best_model(),
            &fs::read(&best).map_err(|error| FileError::new(&best, error))?,
        )?;
        replace(&self.0.join("metrics.jsonl"), lines.as_bytes())?;
        tensorboard::publish(&self.0.join("events.out.tfevents.montano"), history)?;
        replace(&self.0.join("progress.svg"), plot::svg(history).as_bytes())
    }
}
