use montano_core::{IllegalMove, ParseSquareError, Rules};

/// Why a player could not start, or lost a game away from the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Fault(pub(crate) Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("no command")]
    NoCommand,
    /// The program, and what the system said.
    #[error("cannot run {0}: {1}")]
    CannotRun(String, String),
    #[error(transparent)]
    Memory(montano_mcts::OutOfMemory),
    #[error("{0}")]
    Evaluator(String),
    #[error("the engine exited")]
    Exited,
    #[error("the engine did not answer in time")]
    Silent,
    #[error("the engine printed a line of {0} MiB")]
    LongLine(u64),
    #[error("the engine printed {0} lines and no answer")]
    ManyLines(usize),
    /// The request, and the engine's words.
    #[error("the engine refused `{0}`: {1:?}")]
    Refused(String, String),
    /// Why the game cannot be written in the engine's protocol.
    #[error("{0}")]
    Unwritable(String),
    #[error("the engine resigned")]
    Resigned,
    #[error("the engine's move {0}")]
    NoMove(ParseSquareError),
    #[error(transparent)]
    Illegal(IllegalMove),
    #[error("ran out of time")]
    OutOfTime,
    #[error("the match was stopped")]
    Stopped,
}

/// A match that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// The player with this index does not start.
    #[error("the {} player does not start: {}", ["first", "second"][*.0], .1)]
    Start(usize, Fault),
    /// A player's evaluator has failed, for this reason.
    #[error("{0}")]
    Evaluator(String),
    /// The players' models learned these different rules.
    #[error("the models learned the rules {0} and {1}")]
    MixedRules(Rules, Rules),
    /// The player's model learned these rules, and cannot be rated.
    #[error("this model learned the rules {0}, and the fixed scale is for Othello; use `match`")]
    OffTheScale(Rules),
    /// GTP cannot tell an engine about a position that was set up.
    #[error("a GTP engine needs openings given as moves, not as boards")]
    SetUpOpening,
    /// The NBoard protocol has only the modern rules.
    #[error("an NBoard engine plays only by Othello rules")]
    ClassicRules,
    /// A player's book is for other rules than the match.
    #[error(transparent)]
    Book(montano_mcts::OtherRules),
}
