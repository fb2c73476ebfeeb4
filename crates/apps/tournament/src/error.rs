//! Why something cannot be done.

use std::fmt::Display;

use crate::limits::{MAX_BRIGHTWELL, MAX_GAMES, MAX_NAME_LEN, MAX_PLAYERS, MAX_ROUNDS, MIN_DISCS};

/// Something cannot be done.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{reason}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct TournamentError {
    reason: Reason,
    line: Option<usize>,
}

/// The reason for a [`TournamentError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum Reason {
    #[error("there is no player {0}")]
    NoSuchPlayer(usize),
    #[error("there is no game {0}")]
    NoSuchGame(usize),
    #[error("a name cannot be empty")]
    EmptyName,
    #[error("a name has at most {MAX_NAME_LEN} characters")]
    LongName,
    #[error("there is already a player called {0}")]
    NameTaken(String),

    #[error("a tournament has at most {MAX_PLAYERS} players")]
    TooManyPlayers,
    #[error("a tournament has at most {MAX_GAMES} games")]
    TooManyGames,
    #[error("a pairing has from 1 to {MAX_GAMES} games")]
    GamesOutOfRange,
    #[error("a Swiss has from 1 to {MAX_ROUNDS} rounds")]
    RoundsOutOfRange,
    #[error("the Brightwell constant is at most {MAX_BRIGHTWELL}")]
    BrightwellOutOfRange,
    #[error("expected round-robin, double-round-robin, gauntlet or swiss")]
    UnknownFormat,
    #[error("the rounds of a {0} follow from its players")]
    FixedRounds(&'static str),

    #[error("a round needs two players")]
    TooFewPlayers,
    #[error("a round needs a game")]
    EmptyRound,
    #[error("{0} cannot be paired here")]
    CannotPair(String),
    #[error("{0} rounds are paired already")]
    AlreadyPaired(usize),
    #[error("all rounds have been paired")]
    AllPaired,
    #[error("no round is paired")]
    NonePaired,
    #[error("round {0} still waits for a result")]
    RoundUnfinished(usize),
    #[error("the round has results; clear them first")]
    RoundHasResults,

    #[error("a result is Black's discs, then White's, as in 33-31")]
    UnreadableResult,
    #[error("a game ends with {MIN_DISCS} to 64 discs, not {0}-{1}")]
    ImpossibleResult(u8, u8),
    #[error("a side has at most 64 discs")]
    TooManyDiscs,
    #[error("the game has no result")]
    NoResult,
    #[error("the result is no count of discs")]
    NoDiscCount,

    #[error("not a Montano tournament")]
    NotAJournal,
    #[error("this tournament is from a newer Montano")]
    NewerJournal,
    #[error("the tournament has another number of players")]
    OtherPlayers,
    /// A mistake in a file or in moves, or a reason of the caller's.
    #[error("{0}")]
    Other(String),
}

impl TournamentError {
    /// Why.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }

    /// The line at fault, if a file was read.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn other(cause: impl Display) -> Self {
        cause.to_string().into()
    }
}

impl From<Reason> for TournamentError {
    fn from(reason: Reason) -> Self {
        Self { reason, line: None }
    }
}

impl From<String> for TournamentError {
    fn from(cause: String) -> Self {
        Reason::Other(cause).into()
    }
}

impl From<&str> for TournamentError {
    fn from(cause: &str) -> Self {
        Self::other(cause)
    }
}
