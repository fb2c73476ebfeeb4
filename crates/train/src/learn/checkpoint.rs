//! The checkpoint file: the one record of where a run stands. `docs/formats.md` has the layout.

use std::path::Path;

use montano_store::{Cause, Existing, FileError, Kind};

use super::{Generation, options::Terms};
use crate::trainer::Trainer;

pub(super) struct Checkpoint {
    pub terms: Terms,
    pub history: Vec<Generation>,
    pub trainer: Trainer,
}

impl Checkpoint {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let (terms, lines, trainer): (Terms, Vec<String>, Trainer) =
            montano_store::load(path, Kind::Checkpoint)?;
        let history: Option<Vec<Generation>> =
            lines.iter().map(|line| serde_json::from_str(line).ok()).collect();
        let in_order = |history: &Vec<Generation>| {
            (1..).zip(history).all(|(number, line)| {
                line.generation == number && line.anchor < number && line.best <= number
            })
        };
        match history.filter(in_order) {
            Some(history) if trainer.has_right_shape() => Ok(Self { terms, history, trainer }),
            _ => Err(FileError::new(path, Cause::Damaged("its contents make no sense".to_owned()))),
        }
    }
}

pub(super) fn save(
    path: &Path,
    terms: &Terms,
    history: &[Generation],
    trainer: &Trainer,
) -> Result<(), FileError> {
    // As JSON, a line can gain fields without a new version of the file.
    let lines: Vec<String> = history.iter().map(Generation::to_json).collect();
    montano_store::save(path, Kind::Checkpoint, &(terms, lines, trainer), Existing::Replace)
}
