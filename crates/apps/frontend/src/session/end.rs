use montano_core::Color;
use montano_formats::{Ending, GameResult, Outcome};
use serde::{Deserialize, Serialize};

use crate::results::Side;

/// How a game ended, if not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    /// This side gave up.
    Resignation(Side),
    /// This side's flag fell.
    Timeout(Side),
    /// With a result from outside the game, such as its file's.
    Declared(crate::results::GameResult),
    /// Without a result.
    Cancelled,
}

impl End {
    pub(crate) fn result(self) -> Option<GameResult> {
        let lost = |loser: Side, ending| {
            Some(GameResult { outcome: Outcome::Winner(!Color::from(loser)), ending })
        };
        match self {
            Self::Resignation(loser) => lost(loser, Ending::Resignation),
            Self::Timeout(loser) => lost(loser, Ending::Timeout),
            Self::Declared(result) => Some(result.into()),
            Self::Cancelled => None,
        }
    }
}
