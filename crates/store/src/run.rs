use std::path::{Path, PathBuf};

/// Where the files of a run of `learn` are. `docs/formats.md` describes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunDirectory(PathBuf);

impl RunDirectory {
    /// The run in `path`, which need not exist.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The directory itself.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// What the run resumes from.
    pub fn checkpoint(&self) -> PathBuf {
        self.0.join("checkpoint")
    }

    /// Its whole recipe.
    pub fn recipe(&self) -> PathBuf {
        self.0.join("recipe.toml")
    }

    /// A [line](crate::Generation) for each generation.
    pub fn metrics(&self) -> PathBuf {
        self.0.join("metrics.jsonl")
    }

    /// The same figures for TensorBoard.
    pub fn tensorboard(&self) -> PathBuf {
        self.0.join("events.out.tfevents.montano")
    }

    /// The same figures as a picture.
    pub fn plot(&self) -> PathBuf {
        self.0.join("progress.svg")
    }

    /// A copy of the strongest generation's model.
    pub fn best_model(&self) -> PathBuf {
        self.0.join("best.model")
    }

    /// The directory of every generation's model.
    pub fn models(&self) -> PathBuf {
        self.0.join("models")
    }

    /// One generation's model.
    pub fn model(&self, generation: u64) -> PathBuf {
        self.models().join(format!("{generation:05}.model"))
    }

    /// The generation whose [model](Self::model) is at `path`.
    pub fn generation_of(&self, path: &Path) -> Option<u64> {
        let generation = path.file_stem()?.to_str()?.parse().ok()?;
        (self.model(generation) == path).then_some(generation)
    }

    /// The directory of one generation's games.
    pub fn shards(&self, generation: u64) -> PathBuf {
        self.0.join("shards").join(format!("{generation:05}"))
    }
}
