use montano_mcts::{ParseLevelError, ParseStrategyError};

use crate::limits::LimitError;

/// Text that is not a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct SpecError(Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(
        "a player is montano[:OPTIONS], level:N, random, flips, corners, edges, mobility, tempo, \
         anchor:N, gtp:COMMAND or nboard:COMMAND"
    )]
    UnknownPlayer,
    #[error(transparent)]
    Strategy(#[from] ParseStrategyError),
    #[error(transparent)]
    Level(#[from] ParseLevelError),
    #[error(
        "the options are model, level, book, sims, move-time, game-time, exact, threads, memory \
         and seed"
    )]
    UnknownOption,
    #[error("{0}: {1}")]
    InOption(String, Box<SpecError>),
    #[error(transparent)]
    Limit(#[from] LimitError),
    #[error("expected a file")]
    NoFile,
    #[error("expected a number")]
    NoNumber,
    /// What the search's constants say of a name or a value.
    #[error("{0}")]
    Tuning(String),
    #[error("a level decides how it searches, so it takes a model but no {0}")]
    BesideLevel(String),
    #[error("give only one of sims, move-time and game-time")]
    SeveralBudgets,
    #[error("the engine's command is missing")]
    NoCommand,
    #[error("the engine's command has a {0}")]
    Quoting(shell_words::ParseError),
    #[error("only a server has generations and engines by name; give a model's file or a command")]
    NeedsServer,
}

impl SpecError {
    pub(crate) fn in_option(self, option: &str) -> Self {
        Cause::InOption(option.to_owned(), Box::new(self)).into()
    }
}

impl<T: Into<Cause>> From<T> for SpecError {
    fn from(cause: T) -> Self {
        Self(cause.into())
    }
}
