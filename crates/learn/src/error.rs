use std::path::PathBuf;

use montano_arena::MatchError;
use montano_mcts::EvaluatorError;
use montano_selfplay::{ExternalError, recipe::RecipeError};
use montano_store::FileError;

/// Why a run stopped without its result.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// A recipe cannot be used, or differs from the one that its run began with.
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    /// Training failed.
    #[error(transparent)]
    Training(montano_train::Error),
    /// The caller's network has failed, or has given a number that is not finite.
    #[error(transparent)]
    Network(EvaluatorError),
    /// The run is of the pattern network and was given the caller's, or the other way round.
    #[error("{}: this is a run of {}; go on with that, or use a new directory", run.display(), if *is_own { "a program's own network" } else { "the pattern network" })]
    OtherNetwork {
        /// The run's directory.
        run: PathBuf,
        /// Whether the run is of a caller's network.
        is_own: bool,
    },
    /// An option is for the pattern network alone.
    #[error("a run of your own network cannot use {0}")]
    Unsupported(&'static str),
    /// These runs cannot be compared, for this reason.
    #[error("{}: {}", .0.display(), .1)]
    Incomparable(PathBuf, String),
    /// Games could not be played on other machines.
    #[error("{0}")]
    Remote(String),
    /// The system would not start more threads.
    #[error("threads could not be started: {0}")]
    Threads(String),
    /// The caller asked to stop.
    #[error("stopped before the end")]
    Stopped,
    /// The directory has other files in it, and no run.
    #[error("{}: not a run directory (it has no checkpoint)", .0.display())]
    NotARun(PathBuf),
    /// A file in the place of one of the run's models is another model.
    #[error("{}: this is not the model that the run made as generation {generation}; put that one back, or start a new run from this one", path.display())]
    ForeignModel {
        /// The file.
        path: PathBuf,
        /// The generation in whose place it is.
        generation: u64,
    },
    /// A file among a generation's shards holds other games.
    #[error("{}: these are not games that the run stored there for generation {generation}; put its own shard back, or delete this one", path.display())]
    ForeignShard {
        /// The file.
        path: PathBuf,
        /// The generation among whose shards it is.
        generation: u64,
    },
    /// An option contradicts the one that the run began with.
    #[error("{}: this run began with another {option}; leave it out, or use a new directory", run.display())]
    Conflict {
        /// The run's directory.
        run: PathBuf,
        /// The option.
        option: &'static str,
    },
}

impl From<montano_train::Error> for Error {
    fn from(error: montano_train::Error) -> Self {
        match error {
            montano_train::Error::File(error) => Self::File(error),
            montano_train::Error::Stopped => Self::Stopped,
            other => Self::Training(other),
        }
    }
}

impl From<ExternalError> for Error {
    fn from(error: ExternalError) -> Self {
        match error {
            ExternalError::File(error) => Self::File(error),
            ExternalError::Evaluator(error) => Self::Network(error),
            other => Self::Network(other.into()),
        }
    }
}

impl From<MatchError> for Error {
    fn from(error: MatchError) -> Self {
        Self::Network(error.into())
    }
}
