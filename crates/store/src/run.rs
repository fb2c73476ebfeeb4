use std::path::{Path, PathBuf};

/// Where the files of a run of `learn` are. `docs/formats.md` describes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunDirectory {
    path: PathBuf,
    /// That of its models' files.
    extension: &'static str,
}

impl RunDirectory {
    /// The run in `path`, which need not exist.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), extension: "model" }
    }

    /// The same for a run of the caller's own network, whose files are not Montano's models.
    pub fn of_own_network(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), extension: "network" }
    }

    /// The directory itself.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What the run resumes from.
    pub fn checkpoint(&self) -> PathBuf {
        self.path.join("checkpoint")
    }

    /// Its whole recipe.
    pub fn recipe(&self) -> PathBuf {
        self.path.join("recipe.toml")
    }

    /// A [line](crate::Generation) for each generation.
    pub fn metrics(&self) -> PathBuf {
        self.path.join("metrics.jsonl")
    }

    /// The same figures for TensorBoard.
    pub fn tensorboard(&self) -> PathBuf {
        self.path.join("events.out.tfevents.montano")
    }

    /// The same figures as a picture.
    pub fn plot(&self) -> PathBuf {
        self.path.join("progress.svg")
    }

    /// A copy of the strongest generation's model.
    pub fn best_model(&self) -> PathBuf {
        self.path.join("best").with_extension(self.extension)
    }

    /// The directory of every generation's model.
    pub fn models(&self) -> PathBuf {
        self.path.join("models")
    }

    /// One generation's model.
    pub fn model(&self, generation: u64) -> PathBuf {
        self.models().join(format!("{generation:05}.{}", self.extension))
    }

    /// The generation whose [model](Self::model) is at `path`.
    pub fn generation_of(&self, path: &Path) -> Option<u64> {
        let generation = path.file_stem()?.to_str()?.parse().ok()?;
        (self.model(generation) == path).then_some(generation)
    }

    /// The directory of one generation's games.
    pub fn shards(&self, generation: u64) -> PathBuf {
        self.path.join("shards").join(format!("{generation:05}"))
    }
}
