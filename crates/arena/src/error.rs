/// Why a player could not start, or lost a game away from the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(pub(crate) String);

/// A match that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// The player with this index does not start.
    #[error("the {} player does not start: {}", ["first", "second"][*.0], .1)]
    Start(usize, Fault),
    /// GTP cannot tell an engine about a position that was set up.
    #[error("a GTP engine needs openings given as moves, not as boards")]
    SetUpOpening,
    /// The NBoard protocol has only the modern rules.
    #[error("an NBoard engine plays only by Othello rules")]
    ClassicRules,
}
