//! The checkpoint file: the one record of where a run stands. `docs/formats.md` has the layout.

mod version_1;

use std::{collections::BTreeMap, fs::File, path::Path};

use montano_net::{
    shape::Shape,
    weights::{Layer, fit},
};
use montano_recipe::{Overrides, Recipe};
use montano_store::{Cause, Existing, FileError, Kind};
use serde::{Deserialize, Serialize};

use super::{Generation, options::Terms};
use crate::fast::{Matrix, Moments, Parameters, Table, Trainer};

pub(super) struct Checkpoint {
    pub terms: Terms,
    pub recipe: Recipe,
    pub history: Vec<Generation>,
    /// Of each generation's model, but for those that an earlier release made.
    pub fingerprints: BTreeMap<u64, u32>,
    pub trainer: Trainer,
}

/// A line of the history as it is stored.
#[derive(Serialize, Deserialize)]
struct Line {
    #[serde(flatten)]
    generation: Generation,
    /// Of the last generation's model, and of this one's.
    #[serde(default)]
    fingerprints: [Option<u32>; 2],
}

/// As text, the recipe can gain keys and a line can gain fields without a new version of the file.
#[derive(Serialize, Deserialize)]
struct Stored {
    terms: Terms,
    recipe: String,
    lines: Vec<String>,
    weights: StoredWeights,
    average: StoredWeights,
    row_moments: Vec<f32>,
    /// For each head: its steps, its first moments and its second ones.
    moments: Vec<(u64, Vec<Layer>, Vec<Layer>)>,
    steps: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredWeights {
    #[serde(with = "serde_bytes")]
    table: Vec<u8>,
    heads: Vec<Vec<Layer>>,
}

impl Checkpoint {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let read = || {
            let contents = montano_store::unpack(File::open(path)?, Kind::Checkpoint)?;
            let stored = match contents.version() {
                1 => contents.decode::<version_1::Stored>()?.upgraded(),
                _ => Some(contents.decode::<Stored>()?),
            };
            let senseless = || Cause::Damaged("its contents make no sense".to_owned());
            stored.ok_or_else(senseless)?.checked()?.ok_or_else(senseless)
        };
        read().map_err(|cause| FileError::new(path, cause))
    }

    /// Writes it, with this history and trainer in place of its own.
    pub fn save(
        &self,
        path: &Path,
        history: &[Generation],
        trainer: &Trainer,
    ) -> Result<(), FileError> {
        let of_head = |head: &Vec<Moments>| {
            let layers = head.iter().map(|layer| (layer.first.to_layer(), layer.second.to_layer()));
            let (first, second) = layers.unzip();
            (head[0].steps, first, second)
        };
        let line = |generation: &Generation| {
            let numbers = [generation.generation - 1, generation.generation];
            let fingerprints = numbers.map(|number| self.fingerprints.get(&number).copied());
            let line = Line { generation: generation.clone(), fingerprints };
            serde_json::to_string(&line).expect("a line is plain data")
        };
        let stored = Stored {
            terms: self.terms,
            recipe: self.recipe.to_toml(),
            lines: history.iter().map(line).collect(),
            weights: StoredWeights::new(&trainer.weights),
            average: StoredWeights::new(&trainer.average),
            row_moments: trainer.row_moments.clone(),
            moments: trainer.moments.iter().map(of_head).collect(),
            steps: trainer.steps,
        };
        montano_store::save(path, Kind::Checkpoint, &stored, Existing::Replace)
    }
}

impl Stored {
    /// The checkpoint, if its parts agree.
    fn checked(self) -> Result<Option<Checkpoint>, Cause> {
        let mut keys = Overrides::default();
        let recipe = keys
            .parse(&self.recipe, Path::new("its recipe"))
            .and_then(|()| keys.apply(&Recipe::of_version_1(), self.terms.rules))
            .map_err(|error| Cause::Damaged(error.to_string()))?;
        let mut fingerprints = BTreeMap::new();
        let read = |(before, line): (u64, &String)| {
            let line: Line = serde_json::from_str(line).ok()?;
            let known = (before..).zip(line.fingerprints);
            fingerprints.extend(known.filter_map(|(number, known)| Some((number, known?))));
            Some(line.generation)
        };
        let history: Option<Vec<Generation>> = (0..).zip(&self.lines).map(read).collect();
        let in_order = |history: &Vec<Generation>| {
            (1..).zip(history).all(|(number, line)| {
                line.generation == number && line.anchor < number && line.best <= number
            })
        };
        let terms = self.terms;
        let parts = history.filter(in_order).zip(self.into_trainer(&recipe.network));
        Ok(parts.map(|(history, trainer)| Checkpoint {
            terms,
            recipe,
            history,
            fingerprints,
            trainer,
        }))
    }

    fn into_trainer(self, shape: &Shape) -> Option<Trainer> {
        let Self { weights, average, row_moments, moments, steps, .. } = self;
        let (firsts, seconds): (Vec<_>, Vec<_>) =
            moments.iter().map(|(_, first, second)| (first.clone(), second.clone())).unzip();
        let table = row_moments.len() * shape.width;
        if !(fit(shape, table, &firsts) && fit(shape, table, &seconds)) {
            return None;
        }
        let of_head = |(steps, first, second): &(u64, Vec<Layer>, Vec<Layer>)| {
            let layers = first.iter().map(Matrix::new).zip(second.iter().map(Matrix::new));
            layers.map(|(first, second)| Moments { steps: *steps, first, second }).collect()
        };
        Some(Trainer {
            shape: shape.clone(),
            weights: weights.checked(shape)?,
            average: average.checked(shape)?,
            row_moments,
            moments: moments.iter().map(of_head).collect(),
            steps,
        })
    }
}

impl StoredWeights {
    fn new(parameters: &Parameters) -> Self {
        Self { table: parameters.table.to_bytes(), heads: parameters.layers() }
    }

    fn checked(self, shape: &Shape) -> Option<Parameters> {
        let table = Table::from_bytes(&self.table);
        fit(shape, table.len(), &self.heads).then(|| Parameters::new(table, &self.heads))
    }
}
