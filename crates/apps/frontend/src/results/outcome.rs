use montano_formats::{Ending, Outcome};
use serde::{Deserialize, Serialize};

use crate::results::side::{Both, Side};

/// No margin is wider than this, komi included.
const MAX_MARGIN: f32 = 128.0;

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Result"))]
pub struct GameResult {
    /// The winner, unless it is a draw.
    pub winner: Option<Side>,
    /// Black's lead in discs, if it is known.
    pub margin: Option<f32>,
    /// The discs, with empty squares going to the winner. They follow from the margin.
    #[serde(skip_deserializing)]
    pub score: Option<Both<u8>>,
    /// Why the game ended.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "String"))]
    pub ending: Ending,
}

impl From<montano_formats::GameResult> for GameResult {
    fn from(montano_formats::GameResult { outcome, ending }: montano_formats::GameResult) -> Self {
        Self {
            winner: outcome.winner().map(Side::from),
            margin: if let Outcome::Margin(lead) = outcome { Some(lead) } else { None },
            score: outcome.discs().map(|(black, white)| Both { black, white }),
            ending,
        }
    }
}

impl From<GameResult> for montano_formats::GameResult {
    fn from(GameResult { winner, margin, ending, .. }: GameResult) -> Self {
        let outcome = match (margin, winner) {
            (None, Some(winner)) => Outcome::Winner(winner.into()),
            _ => Outcome::Margin(margin.unwrap_or(0.0).clamp(-MAX_MARGIN, MAX_MARGIN)),
        };
        Self { outcome, ending }
    }
}
