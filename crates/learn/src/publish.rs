//! The files of a run that follow from its checkpoint.

use std::{fs, path::Path};

use montano_store::{Existing, FileError, RunDirectory, write_whole};

use super::{Generation, plot, tensorboard};

/// Brings them up to date with `history`.
pub(super) fn publish(run: &RunDirectory, history: &[Generation]) -> Result<(), FileError> {
    let best = run.model(history.last().map_or(0, |last| last.best));
    let lines: String = history.iter().map(|line| line.to_json() + "\n").collect();
    let replace = |path: &Path, bytes: &[u8]| write_whole(path, bytes, Existing::Replace);
    replace(&run.best_model(), &fs::read(&best).map_err(|error| FileError::new(&best, error))?)?;
    replace(&run.metrics(), lines.as_bytes())?;
    tensorboard::publish(&run.tensorboard(), history)?;
    replace(&run.plot(), plot::svg(history).as_bytes())
}
