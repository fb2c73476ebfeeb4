use std::fmt;

use montano_core::{Color, Margin};
use serde::{Deserialize, Serialize};

/// How a game came out. It need not agree with the moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameResult {
    /// Who won, and by how much.
    pub outcome: Outcome,
    /// Why the game ended.
    pub ending: Ending,
}

/// Who won, and by how much.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// Black's lead in discs. It has a fraction in games with komi.
    Margin(f32),
    /// Only the winner is known.
    Winner(Color),
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// It was played out, or the record does not say.
    #[default]
    Normal,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// The players agreed on the result.
    Agreement,
    /// The loser broke a rule, or stopped answering.
    Forfeit,
}

impl Outcome {
    /// The winner, unless the game was drawn.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Winner(color) => Some(color),
            Self::Margin(0.0) => None,
            Self::Margin(lead) => Some(if lead > 0.0 { Color::Black } else { Color::White }),
        }
    }

    /// Black's and White's discs, with empty squares going to the winner, if the margin is one
    /// that a board can show.
    pub fn discs(self) -> Option<(u8, u8)> {
        let Self::Margin(lead) = self else { return None };
        let black = 32.0 + lead / 2.0;
        (black.fract() == 0.0 && (0.0..=64.0).contains(&black))
            .then(|| (black as u8, 64 - black as u8))
    }
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, ending: Ending::Normal }
    }
}

impl From<Margin> for GameResult {
    /// A game played out to this margin for Black.
    fn from(margin: Margin) -> Self {
        Outcome::Margin(margin.into()).into()
    }
}

impl fmt::Display for GameResult {
    /// `33-31` with Black first, or words.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.outcome.discs(), self.outcome) {
            (Some((black, white)), _) => write!(f, "{black}-{white}")?,
            (None, Outcome::Margin(lead)) => write!(f, "{lead:+} for Black")?,
            (None, Outcome::Winner(color)) => write!(f, "{color} wins")?,
        }
        f.write_str(match self.ending {
            Ending::Normal => "",
            Ending::Resignation => " by resignation",
            Ending::Timeout => " on time",
            Ending::Agreement => " by agreement",
            Ending::Forfeit => " by forfeit",
        })
    }
}

/// A finite number, such as a margin or a time.
pub(crate) fn number(text: &str) -> Option<f32> {
    text.trim().parse().ok().filter(|number: &f32| number.is_finite())
}

/// `1-0`, `0-1`, or each side's discs.
pub(crate) fn outcome_of_discs(black: u32, white: u32) -> Option<Outcome> {
    Some(match (black, white) {
        (1, 0) => Outcome::Winner(Color::Black),
        (0, 1) => Outcome::Winner(Color::White),
        _ => {
            let empty = 64_u32.checked_sub(black)?.checked_sub(white)? as i32;
            let lead = black as i32 - white as i32;
            Outcome::Margin((lead + lead.signum() * empty) as f32)
        }
    })
}
