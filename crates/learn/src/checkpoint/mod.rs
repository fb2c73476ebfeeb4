//! The checkpoint file: the one record of where a run stands. `docs/formats.md` has the layout.

mod version_1;
mod version_2;

use std::{collections::BTreeMap, fs::File, path::Path};

use montano_selfplay::recipe::{Overrides, Recipe};
use montano_store::{Cause, Existing, FileError, Kind, RunDirectory};
use montano_train::State;
use serde::{Deserialize, Serialize};

use super::{Error, Generation, options::RunConfig};

pub(super) struct Checkpoint {
    /// That of the file's format, when it was read.
    pub version: u32,
    pub config: RunConfig,
    pub recipe: Recipe,
    pub history: Vec<Generation>,
    /// Of each generation's model, but for those that an earlier release made.
    pub fingerprints: BTreeMap<u64, u32>,
    /// A hash of each shard that a generation played, where it is known.
    pub shards: BTreeMap<u64, Vec<u32>>,
    /// That of the pattern network. A network of the caller's keeps its own, and this is empty.
    pub state: State,
}

/// A line of the history as it is stored.
#[derive(Serialize, Deserialize)]
struct Line {
    #[serde(flatten)]
    generation: Generation,
    /// Of the last generation's model, and of this one's.
    #[serde(default)]
    fingerprints: [Option<u32>; 2],
    shards: Option<Vec<u32>>,
}

/// As text, the recipe can gain keys and a line can gain fields without a new version of the file.
#[derive(Serialize, Deserialize)]
struct Stored<S = State> {
    config: RunConfig,
    recipe: String,
    lines: Vec<String>,
    state: S,
}

impl Checkpoint {
    /// That of the run in the directory `path`.
    pub fn of_run(path: &Path) -> Result<Self, Error> {
        let checkpoint = RunDirectory::new(path).checkpoint();
        if !checkpoint.exists() {
            return Err(Error::NotARun(path.to_owned()));
        }
        Ok(Self::load(&checkpoint)?)
    }

    pub fn load(path: &Path) -> Result<Self, FileError> {
        let read = || {
            let contents = montano_store::unpack(File::open(path)?, Kind::Checkpoint)?;
            let version = contents.version();
            let stored = match version {
                1 => contents.decode::<version_1::Stored>()?.upgraded(),
                2 => Some(contents.decode::<Stored<version_2::State>>()?.upgraded()),
                _ => Some(contents.decode::<Stored>()?),
            };
            let senseless = || Cause::Damaged("its contents make no sense".to_owned());
            stored.ok_or_else(senseless)?.checked(version)?.ok_or_else(senseless)
        };
        read().map_err(|cause| FileError::new(path, cause))
    }

    pub fn is_of_own_network(&self) -> bool {
        self.state == State::default()
    }

    /// Writes it, with this history and state in place of its own.
    pub fn save(
        &self,
        path: &Path,
        history: &[Generation],
        state: &State,
    ) -> Result<(), FileError> {
        let line = |generation: &Generation| {
            let numbers = [generation.generation - 1, generation.generation];
            let fingerprints = numbers.map(|number| self.fingerprints.get(&number).copied());
            let shards = self.shards.get(&generation.generation).cloned();
            let line = Line { generation: generation.clone(), fingerprints, shards };
            serde_json::to_string(&line).expect("a line is plain data")
        };
        let stored = Stored {
            config: self.config,
            recipe: self.recipe.to_toml(),
            lines: history.iter().map(line).collect(),
            state,
        };
        montano_store::save(path, Kind::Checkpoint, &stored, Existing::Replace)
    }
}

impl Stored {
    /// The checkpoint, if its parts agree.
    fn checked(self, version: u32) -> Result<Option<Checkpoint>, Cause> {
        let mut keys = Overrides::default();
        let recipe = keys
            .parse(&self.recipe, Path::new("its recipe"))
            .and_then(|()| keys.apply(&Recipe::of_version_1(), self.config.rules))
            .map_err(|error| Cause::Damaged(error.to_string()))?;
        let (mut fingerprints, mut shards) = (BTreeMap::new(), BTreeMap::new());
        let read = |(before, line): (u64, &String)| {
            let line: Line = serde_json::from_str(line).ok()?;
            let known = (before..).zip(line.fingerprints);
            fingerprints.extend(known.filter_map(|(number, known)| Some((number, known?))));
            shards.extend(line.shards.map(|hashes| (before + 1, hashes)));
            Some(line.generation)
        };
        let history: Option<Vec<Generation>> = (0..).zip(&self.lines).map(read).collect();
        let in_order = |history: &Vec<Generation>| {
            (1..).zip(history).all(|(number, line)| {
                line.generation == number && line.anchor < number && line.best <= number
            })
        };
        let Self { config, state, .. } = self;
        let history = history
            .filter(in_order)
            .filter(|_| state.fits(&recipe.network) || state == State::default());
        Ok(history.map(|history| Checkpoint {
            version,
            config,
            recipe,
            history,
            fingerprints,
            shards,
            state,
        }))
    }
}
